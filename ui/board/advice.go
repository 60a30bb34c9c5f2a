package board

import (
	"math"
	"slices"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Hint draws the view's advice over its tiles: the tile being placed is lit,
// its place is outlined, the gap's route is dotted, and an arrow marks the tile to slide.
func (v View) Hint(p *widget.Page, m *Motion) {
	a := v.Advice
	if a == nil {
		return
	}
	cell, _ := m.Board.CellOf(a.Tile)
	lit := v.TileRect(p, m.Place(cell, p.Now, p.ReducedMotion))
	p.Outline(lit.Inset(-5, -5), v.radius()+5, 4, theme.Fade(theme.Accent, 0.3))
	p.Outline(lit.Inset(-2, -2), v.radius()+2, 4, theme.AccentLit)

	route := a.Route
	if len(route) > 1 && route[len(route)-1] == cell {
		route = route[:len(route)-1] // it ends in front of the tile
	}
	mover, _ := m.Board.CellOf(a.Mover)
	if cell != a.Target {
		v.viewPlace(p, a.Target, a.Tile, a.Target == mover || len(route) > 1 && slices.Contains(route, a.Target))
	}
	v.viewRoute(p, route)
	v.Arrow(p, m, a.Move)
}

// Places outlines the home of each tile of a partial goal that is not there yet.
func (v View) Places(p *widget.Page, b game.Board) {
	if v.Goal.IsWhole() || v.Advice != nil {
		return
	}
	for _, number := range v.Goal.Tiles(b) {
		if b.Tile(number-1) != number {
			v.viewPlace(p, number-1, number, true)
		}
	}
}

// numbersInMiddle is true of tiles with no picture, whose middles a hint must leave clear.
func (v View) numbersInMiddle() bool { return v.Art.Image == nil }

// viewPlace outlines where a tile is going. Its number keeps to the foot if the middle is taken.
func (v View) viewPlace(p *widget.Page, cell, number int, atFoot bool) {
	r := v.Grid.CellRect(cell).Inset(v.side()*0.045, v.side()*0.045)
	p.DashedOutline(r, min(4, max(2, v.side()/40)), theme.AccentLit)
	if atFoot || v.numbersInMiddle() {
		// It has an icon, so as not to be taken for the number of the tile that is there.
		style, symbol := v.badgeType(), icon.Home
		if cell != number-1 {
			symbol = icon.Park
		}
		height, corner := math.Round(style.Size*1.5), r.Inset(4, 4)
		badge := corner.CutBottom(height, 0)
		badge.W = height + p.Ruler.Width(strconv.Itoa(number), style) + 7
		p.Fill(badge, height/2, theme.AccentLit)
		p.Icon(badge.CutLeft(height, 0).Inset(3, 3), symbol, theme.OnAccent)
		p.Label(badge, strconv.Itoa(number), style, theme.OnAccent, widget.Left)
		return
	}
	style := theme.Type{Size: math.Round(v.side() * 0.3), Weight: theme.Bold}
	p.Fill(r.Middle(style.Size*1.7, style.Size*1.7), style.Size, theme.Badge)
	p.Label(r, strconv.Itoa(number), style, theme.AccentLit, widget.Centre)
}

func (v View) viewRoute(p *widget.Page, route []int) {
	const dotsPerCell, clearance = 7, 2 // the dots left out round a number
	dot := min(10, max(4, v.side()/15))
	for i := 1; i < len(route); i++ {
		from, to := v.Grid.CellRect(route[i-1]).Centre(), v.Grid.CellRect(route[i]).Centre()
		for step := range dotsPerCell {
			if overNumber := v.numbersInMiddle() && (step < clearance || step > dotsPerCell-clearance); !overNumber {
				p.Fill(layout.Around(from.Add(to.Sub(from).Mul(float64(step)/dotsPerCell)), dot, dot), dot, theme.White)
			}
		}
		if i == len(route)-1 && i > 1 {
			way := Place(v.Grid.Size, route[i]).Sub(Place(v.Grid.Size, route[i-1])).Mul(dot * 2.2)
			if v.numbersInMiddle() {
				to = to.Add(from.Sub(to).Mul(float64(clearance) / dotsPerCell))
			}
			for _, barb := range []layout.Point{{X: way.Y, Y: way.X}, {X: -way.Y, Y: -way.X}} {
				p.Line(to.Sub(way.Mul(0.6)).Add(barb), to.Add(way.Mul(0.4)), dot*0.8, theme.White)
			}
			p.Fill(layout.Around(to.Add(way.Mul(0.4)), dot*0.8, dot*0.8), dot, theme.White)
		}
	}
}

var arrows = [...]icon.Icon{game.Up: icon.Up, game.Down: icon.Down, game.Left: icon.Back, game.Right: icon.Forward}

// Arrow marks the tile that a move would slide, if there is one, with the way that it goes.
func (v View) Arrow(p *widget.Page, m *Motion, move game.Move) {
	if r, ok := v.discFor(p, m, move); ok {
		p.Icon(p.BrightFace(r, r.H/2, widget.State{}).Inset(r.W*0.2, r.W*0.2), arrows[move], theme.OnAccent)
	}
}

// Cross marks the tile that a move would slide as the wrong one.
func (v View) Cross(p *widget.Page, m *Motion, move game.Move) {
	if r, ok := v.discFor(p, m, move); ok {
		p.Fill(r, r.H/2, theme.Badge)
		p.Outline(r, r.H/2, 2, theme.White)
		p.Icon(r.Inset(r.W*0.2, r.W*0.2), icon.Close, theme.White)
	}
}

func (v View) discFor(p *widget.Page, m *Motion, move game.Move) (layout.Rect, bool) {
	cell, ok := m.Board.Source(move)
	centre, side := v.Grid.RectAt(m.Place(cell, p.Now, p.ReducedMotion)).Centre(), max(20, min(v.side()*0.33, 36+v.side()*0.12))
	if v.numbersInMiddle() {
		side *= 0.8
		centre = centre.Add(Direction(move).Mul(v.side() * 0.36))
	}
	return layout.Around(centre, side, side), ok
}
