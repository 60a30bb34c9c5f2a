package board

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Hint draws the view's advice over its tiles: the tile being placed is ringed,
// its place is marked, the gap's route is dotted, and one arrow marks the tile to slide.
func (v View) Hint(p *widget.Page, m *Motion) {
	advice := v.Advice
	if advice == nil {
		return
	}
	v.Ring(p, m, advice.Tile)

	cell, _ := m.Board.CellOf(advice.Tile)
	route := advice.Route
	if len(route) > 1 && route[len(route)-1] == cell {
		route = route[:len(route)-1] // the dots stop in front of the tile
	}
	v.drawRoute(p, route)

	mover, _ := m.Board.CellOf(advice.Mover)
	onRoute := len(route) > 1 && slices.Contains(route, advice.Target)
	middleTaken := advice.Target == mover || onRoute
	switch advice.Target {
	case cell: // the tile is there already
	case advice.Tile - 1: // its home
		v.markHome(p, advice.Tile, middleTaken)
	default:
		v.markWaiting(p, advice.Target, advice.Tile, middleTaken)
	}

	v.Arrow(p, m, advice.Move)
}

// Places marks the home of each tile of a partial goal that is not there yet.
func (v View) Places(p *widget.Page, b game.Board) {
	if v.Goal.IsWhole() || v.Advice != nil {
		return
	}
	for _, number := range v.Goal.Tiles(b) {
		if b.Tile(number-1) != number {
			v.markHome(p, number, true)
		}
	}
}

// drawRoute dots the way from the middle of each cell to that of the next.
func (v View) drawRoute(p *widget.Page, route []int) {
	const (
		dotsPerCell = 7
		clearDots   = 2 // are left out on each side of a number
		smallestDot = 4
		largestDot  = 10
		dotShare    = 1.0 / 15
	)
	side := min(largestDot, max(smallestDot, v.side()*dotShare))
	for i := 1; i < len(route); i++ {
		from := v.routePoint(route[i-1])
		way := v.routePoint(route[i]).Sub(from)
		for step := 1; step <= dotsPerCell; step++ {
			nearMiddle := step < clearDots || step > dotsPerCell-clearDots
			if nearMiddle && v.numbersInMiddle() {
				continue
			}
			dot := layout.Around(from.Add(way.Mul(float64(step)/dotsPerCell)), side, side)
			p.Fill(dot.Inset(-theme.Hairline, -theme.Hairline), side, p.Badge)
			p.Fill(dot, side, theme.White)
		}
	}
}

// routePoint is where a route passes through a cell: in its middle, or clear of a large number in its corner.
func (v View) routePoint(cell int) layout.Point {
	const asideShare = 0.25
	point := v.Grid.CellRect(cell).Centre()
	if v.LargeNumbers && !v.numbersInMiddle() {
		return point.Add(v.Grid.Cell.Mul(asideShare))
	}
	return point
}
