// Package board is a board as it is drawn and handled: where its cells lie, how
// its tiles move, what is drawn on them, and how the pointer works them.
//
// A screen makes a [View] for each page with [Fit], and keeps a [Motion] and a
// [Hand] or a [Picker] from one page to the next.
package board

import (
	"math"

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
	cols := float64(size.Cols)
	rows := float64(size.Rows)
	cell := layout.Point{
		X: wholePixels(fit.W/cols, scale),
		Y: wholePixels(fit.H/rows, scale),
	}

	corner := layout.Around(area.Centre(), cell.X*cols, cell.Y*rows).Min()
	origin := layout.Point{
		X: math.Round(corner.X*scale) / scale,
		Y: math.Round(corner.Y*scale) / scale,
	}
	return Grid{Origin: origin, Cell: cell, Size: size}
}

// wholePixels rounds a length in points down to whole pixels, and to one at least.
func wholePixels(points, scale float64) float64 {
	const roundingError = 1e-6
	return max(1, math.Floor(points*scale+roundingError)) / scale
}

// GridOver is the inverse of [Grid.Area].
func GridOver(area layout.Rect, size game.Size) Grid {
	cell := layout.Point{X: area.W / float64(size.Cols), Y: area.H / float64(size.Rows)}
	return Grid{Origin: area.Min(), Cell: cell, Size: size}
}

// Area is what the cells cover together.
func (g Grid) Area() layout.Rect {
	return layout.Rect{
		X: g.Origin.X,
		Y: g.Origin.Y,
		W: g.Cell.X * float64(g.Size.Cols),
		H: g.Cell.Y * float64(g.Size.Rows),
	}
}

// Place gives a cell's column and row as a point, the unit that tiles move in.
func Place(size game.Size, cell int) layout.Point {
	col, row := size.ColRow(cell)
	return layout.Point{X: float64(col), Y: float64(row)}
}

// RectAt is where a tile lies at a place, which may be between cells.
func (g Grid) RectAt(place layout.Point) layout.Rect {
	return layout.Rect{
		X: g.Origin.X + place.X*g.Cell.X,
		Y: g.Origin.Y + place.Y*g.Cell.Y,
		W: g.Cell.X,
		H: g.Cell.Y,
	}
}

// CellRect is where a cell lies.
func (g Grid) CellRect(cell int) layout.Rect {
	return g.RectAt(Place(g.Size, cell))
}

// CellAt is the cell under a point. It reports false off the board.
func (g Grid) CellAt(p layout.Point) (cell int, ok bool) {
	if !g.Area().Contains(p) {
		return 0, false
	}
	col := int((p.X - g.Origin.X) / g.Cell.X)
	row := int((p.Y - g.Origin.Y) / g.Cell.Y)
	return g.Size.Cell(col, row)
}

// Direction is a move's direction as a unit vector.
func Direction(m game.Move) layout.Point {
	cols, rows := m.Offset()
	return layout.Point{X: float64(cols), Y: float64(rows)}
}

// MoveTowards is the inverse of [Direction].
func MoveTowards(way layout.Point) game.Move {
	switch {
	case way.Y < 0:
		return game.Up
	case way.Y > 0:
		return game.Down
	case way.X < 0:
		return game.Left
	default:
		return game.Right
	}
}
