package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
)

func TestPixelsAndCellsRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		width, height := float64(480+random.IntN(3400)), float64(480+random.IntN(1700))
		zoom := layout.Zoom(width, height)
		scale := zoom * []float64{1, 1.5, 2}[random.IntN(3)]
		area := layout.Rect{W: width / zoom, H: height / zoom}.Inset(24, 24)
		size := game.Size{Cols: 2 + random.IntN(9), Rows: 2 + random.IntN(9)}
		aspect := []float64{1, 273.0 / 300, 16.0 / 9, float64(size.Cols) / float64(size.Rows)}[random.IntN(4)]
		grid, halfPixel := FitGrid(area, size, aspect, scale), 0.5/scale

		if spill := grid.Area().Inset(halfPixel+1e-6, halfPixel+1e-6); !area.Contains(spill.Min()) || spill.Right() > area.Right() || spill.Bottom() > area.Bottom() {
			t.Fatalf("%v spills out of %v", grid, area)
		}
		if pixels := grid.Cell.X * scale; math.Abs(pixels-math.Round(pixels)) > 1e-6 {
			t.Fatalf("a cell is %v pixels wide", pixels)
		}
		for cell := range size.Cells() {
			for _, corner := range cornersOf(grid.CellRect(cell).Inset(halfPixel, halfPixel)) {
				if got, ok := grid.CellAt(corner); got != cell || !ok {
					t.Fatalf("%v: a corner pixel of cell %d is in cell %d, %v", grid, cell, got, ok)
				}
			}
		}
		for _, outside := range cornersOf(grid.Area().Inset(-halfPixel, halfPixel)) {
			if cell, ok := grid.CellAt(outside); ok {
				t.Fatalf("%v: %v is off the board but in cell %d", grid, outside, cell)
			}
		}
	}
}

func cornersOf(r layout.Rect) []layout.Point {
	return []layout.Point{r.Min(), {X: r.Right(), Y: r.Y}, {X: r.X, Y: r.Bottom()}, {X: r.Right(), Y: r.Bottom()}}
}
