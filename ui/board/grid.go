// Package board is a board as it is drawn and handled: where its cells lie, how
// its tiles move, and what is drawn on them.
package board

import (
	"math"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
)

// Grid places a board's cells. Drawing and clicking both go through it.
type Grid struct {
	Origin layout.Point
	Cell   layout.Point // the size of one cell
	Size   game.Size
}

// FitGrid returns the largest grid of a width-to-height ratio in the middle of
// area. Every cell covers whole pixels, at scale pixels a point, so that tiles
// are sharp and all of one size.
func FitGrid(area layout.Rect, size game.Size, aspect, scale float64) Grid {
	fit := area.Fit(aspect)
	whole := func(points float64) float64 { return max(1, math.Floor(points*scale+1e-6)) / scale }
	cell := layout.Point{X: whole(fit.W / float64(size.Cols)), Y: whole(fit.H / float64(size.Rows))}
	corner := layout.Around(area.Centre(), cell.X*float64(size.Cols), cell.Y*float64(size.Rows)).Min()
	return Grid{layout.Point{X: math.Round(corner.X*scale) / scale, Y: math.Round(corner.Y*scale) / scale}, cell, size}
}

// GridOver is the inverse of [Grid.Area].
func GridOver(area layout.Rect, size game.Size) Grid {
	return Grid{area.Min(), layout.Point{X: area.W / float64(size.Cols), Y: area.H / float64(size.Rows)}, size}
}

// Area is what the cells cover together.
func (g Grid) Area() layout.Rect {
	return layout.Rect{X: g.Origin.X, Y: g.Origin.Y, W: g.Cell.X * float64(g.Size.Cols), H: g.Cell.Y * float64(g.Size.Rows)}
}

// Place gives a cell's column and row as a point, the unit that tiles move in.
func Place(size game.Size, cell int) layout.Point {
	col, row := size.ColRow(cell)
	return layout.Point{X: float64(col), Y: float64(row)}
}

// RectAt is where a tile lies at a place, which may be between cells.
func (g Grid) RectAt(place layout.Point) layout.Rect {
	return layout.Rect{X: g.Origin.X + place.X*g.Cell.X, Y: g.Origin.Y + place.Y*g.Cell.Y, W: g.Cell.X, H: g.Cell.Y}
}

// CellRect is where a cell lies.
func (g Grid) CellRect(cell int) layout.Rect { return g.RectAt(Place(g.Size, cell)) }

// CellAt is the cell under a point. It reports false off the board.
func (g Grid) CellAt(p layout.Point) (cell int, ok bool) {
	if !g.Area().Contains(p) {
		return 0, false
	}
	return g.Size.Cell(int((p.X-g.Origin.X)/g.Cell.X), int((p.Y-g.Origin.Y)/g.Cell.Y))
}

// Direction is a move's direction as a unit vector.
func Direction(m game.Move) layout.Point {
	cols, rows := m.Offset()
	return layout.Point{X: float64(cols), Y: float64(rows)}
}

// MoveTowards is the inverse of [Direction].
func MoveTowards(way layout.Point) game.Move {
	moves := game.AllMoves()
	return moves[slices.IndexFunc(moves[:], func(m game.Move) bool { return Direction(m) == way })]
}
