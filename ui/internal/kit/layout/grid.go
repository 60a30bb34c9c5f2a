package layout

import (
	"math"

	"slidepuzzle/game"
)

// Grid places a board's cells. Drawing and clicking both go through it.
type Grid struct {
	Origin Point
	Cell   Point // the size of one cell
	Size   game.Size
}

// FitGrid returns the largest grid of a width-to-height ratio in the middle of
// area. Every cell covers whole pixels, at scale pixels a point, so that tiles
// are sharp and all of one size.
func FitGrid(area Rect, size game.Size, aspect, scale float64) Grid {
	fit := area.Fit(aspect)
	whole := func(points float64) float64 { return max(1, math.Floor(points*scale+1e-6)) / scale }
	cell := Point{whole(fit.W / float64(size.Cols)), whole(fit.H / float64(size.Rows))}
	corner := Around(area.Centre(), cell.X*float64(size.Cols), cell.Y*float64(size.Rows)).Min()
	return Grid{Point{math.Round(corner.X*scale) / scale, math.Round(corner.Y*scale) / scale}, cell, size}
}

// GridOver is the inverse of [Grid.Area].
func GridOver(area Rect, size game.Size) Grid {
	return Grid{area.Min(), Point{area.W / float64(size.Cols), area.H / float64(size.Rows)}, size}
}

// Area is what the cells cover together.
func (g Grid) Area() Rect {
	return Rect{g.Origin.X, g.Origin.Y, g.Cell.X * float64(g.Size.Cols), g.Cell.Y * float64(g.Size.Rows)}
}

// Place gives a cell's column and row as a point, the unit that tiles move in.
func Place(size game.Size, cell int) Point {
	col, row := size.ColRow(cell)
	return Point{float64(col), float64(row)}
}

// RectAt is where a tile lies at a place, which may be between cells.
func (g Grid) RectAt(place Point) Rect {
	return Rect{g.Origin.X + place.X*g.Cell.X, g.Origin.Y + place.Y*g.Cell.Y, g.Cell.X, g.Cell.Y}
}

// CellRect is where a cell lies.
func (g Grid) CellRect(cell int) Rect { return g.RectAt(Place(g.Size, cell)) }

// CellAt is the cell under a point. It reports false off the board.
func (g Grid) CellAt(p Point) (cell int, ok bool) {
	if !g.Area().Contains(p) {
		return 0, false
	}
	return g.Size.Cell(int((p.X-g.Origin.X)/g.Cell.X), int((p.Y-g.Origin.Y)/g.Cell.Y))
}
