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
	displayScales := []float64{1, 1.5, 2}
	for range 3000 {
		width := float64(480 + random.IntN(3400))
		height := float64(480 + random.IntN(1700))
		zoom := layout.Zoom(width, height)
		scale := zoom * displayScales[random.IntN(len(displayScales))]
		area := layout.Rect{W: width / zoom, H: height / zoom}.Inset(24, 24)

		size := game.Size{Cols: 2 + random.IntN(9), Rows: 2 + random.IntN(9)}
		aspects := []float64{1, 273.0 / 300, 16.0 / 9, float64(size.Cols) / float64(size.Rows)}
		grid := FitGrid(area, size, aspects[random.IntN(len(aspects))], scale)

		checkFit(t, grid, area, scale)
		checkCells(t, grid, scale)
	}
}

const roundingError = 1e-6

func checkFit(t *testing.T, grid Grid, area layout.Rect, scale float64) {
	t.Helper()
	slack := 0.5/scale + roundingError
	inside := grid.Area().Inset(slack, slack)
	if !area.Contains(inside.Min()) || inside.Right() > area.Right() || inside.Bottom() > area.Bottom() {
		t.Fatalf("%v spills out of %v", grid, area)
	}
	pixels := grid.Cell.X * scale
	if math.Abs(pixels-math.Round(pixels)) > roundingError {
		t.Fatalf("a cell is %v pixels wide", pixels)
	}
}

func checkCells(t *testing.T, grid Grid, scale float64) {
	t.Helper()
	halfPixel := 0.5 / scale
	for cell := range grid.Size.Cells() {
		for _, corner := range cornersOf(grid.CellRect(cell).Inset(halfPixel, halfPixel)) {
			got, ok := grid.CellAt(corner)
			if got != cell || !ok {
				t.Fatalf("%v: a corner pixel of cell %d is in cell %d, %v", grid, cell, got, ok)
			}
		}
	}
	for _, outside := range cornersOf(grid.Area().Inset(-halfPixel, halfPixel)) {
		cell, ok := grid.CellAt(outside)
		if ok {
			t.Fatalf("%v: %v is off the board but in cell %d", grid, outside, cell)
		}
	}
}

func cornersOf(r layout.Rect) []layout.Point {
	return []layout.Point{r.Min(), {X: r.Right(), Y: r.Y}, {X: r.X, Y: r.Bottom()}, {X: r.Right(), Y: r.Bottom()}}
}
