package board

import (
	"math"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Ring lights one tile, wherever it is just now.
func (v View) Ring(p *widget.Page, m *Motion, number int) {
	v.drawRing(p, v.rectOf(p, m, number))
}

func (v View) drawRing(p *widget.Page, r layout.Rect) {
	const reach, haloOpacity = 2, 0.7
	thickness := v.lineThickness() + 1
	haloReach := reach + thickness - 1
	halo := theme.Fade(theme.Shade, haloOpacity) // so that the ring shows on a yellow picture too
	if p.Outlined {
		halo = p.Ground
	}
	p.Outline(r.Inset(-haloReach, -haloReach), v.radius()+haloReach, thickness, halo)
	p.Outline(r.Inset(-reach, -reach), v.radius()+reach, thickness, p.AccentLit)
}

func (v View) lineThickness() float64 {
	const thinnest, thickest, share = 2, 4, 1.0 / 40
	return min(thickest, max(thinnest, v.side()*share))
}

// numbersInMiddle is true of tiles with no picture, whose middles a mark must leave clear.
func (v View) numbersInMiddle() bool {
	return v.Art.Image == nil
}

// markRect is the part of a cell that a mark covers.
func (v View) markRect(cell int) layout.Rect {
	const insetShare = 0.045
	inset := v.side() * insetShare
	return v.Grid.CellRect(cell).Inset(inset, inset)
}

// markHome shows where a tile belongs: a square of dashes, with a house.
func (v View) markHome(p *widget.Page, number int, middleTaken bool) {
	r := v.markRect(number - 1)
	p.DashedOutline(r, v.lineThickness(), p.AccentLit)
	v.labelMark(p, r, number, icon.Home, middleTaken)
}

// markWaiting shows a cell in which a tile is only to wait: a circle of dots, with an hourglass.
func (v View) markWaiting(p *widget.Page, cell, number int, middleTaken bool) {
	const dots, shadeOpacity, dotPerThickness = 36, 0.55, 1.3
	r := v.markRect(cell)
	circle := r.Fit(1)
	if !middleTaken && !v.numbersInMiddle() && !v.LargeNumbers {
		p.Fill(circle, circle.W/2, theme.Fade(theme.Shade, shadeOpacity))
	}

	side := v.lineThickness() * dotPerThickness
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		at := circle.Centre().Add(layout.Point{X: cos, Y: sin}.Mul(circle.W / 2))
		dot := layout.Around(at, side, side)
		p.Fill(dot.Inset(-theme.Hairline, -theme.Hairline), side, p.Badge)
		p.Fill(dot, side, theme.White)
	}
	v.labelMark(p, r, number, icon.Wait, middleTaken)
}

// labelMark says whose place a cell is. The icon keeps the number from being
// taken for that of the tile which is there now.
func (v View) labelMark(p *widget.Page, r layout.Rect, number int, symbol icon.Icon, middleTaken bool) {
	const middleShare, iconInsetShare, marginShare = 0.18, 0.16, 0.28
	const leastLinesForMiddle = 4
	style := v.smallType(p)
	wouldHideNumber := v.numbersInMiddle() || v.LargeNumbers || v.side() < leastLinesForMiddle*style.Line()
	atFoot := middleTaken || wouldHideNumber
	if !atFoot {
		style = bold(max(style.Size, v.side()*middleShare))
	}

	text := strconv.Itoa(number)
	height := math.Round(style.Line())
	width := height*(1+marginShare) + p.Ruler.Width(text, style)
	label := layout.Around(r.Centre(), width, height)
	if atFoot {
		label.X = r.X + theme.Tight
		label.Y = r.Bottom() - theme.Tight - height
	}

	fill := p.AccentLit
	if symbol == icon.Wait {
		fill = theme.White
	}
	p.Fill(label, height/2, fill)
	inset := height * iconInsetShare
	p.Icon(label.CutLeft(height, 0).Inset(inset, inset), symbol, theme.OnAccent)
	p.Write(label, text, style, theme.OnAccent, widget.Left)
}

// discInsetShare is the margin round the icon on a disc.
const discInsetShare = 0.2

// Arrow marks the tile that a move would slide, if there is one, with the way that it goes.
func (v View) Arrow(p *widget.Page, m *Motion, move game.Move) {
	disc, ok := v.discOn(p, m, move)
	if !ok {
		return
	}
	if p.Outlined {
		p.Fill(disc.Inset(-theme.Border, -theme.Border), disc.H, p.Ground)
	}
	face := p.BrightFace(disc, disc.H/2, widget.State{})
	inset := disc.W * discInsetShare
	p.Icon(face.Inset(inset, inset), arrowOf(move), theme.OnAccent)
}

func arrowOf(move game.Move) icon.Icon {
	switch move {
	case game.Up:
		return icon.Up
	case game.Down:
		return icon.Down
	case game.Left:
		return icon.Back
	default:
		return icon.Forward
	}
}

// Cross marks the tile that a move would slide as the wrong one.
func (v View) Cross(p *widget.Page, m *Motion, move game.Move) {
	disc, ok := v.discOn(p, m, move)
	if ok {
		drawCross(p, disc)
	}
}

func drawCross(p *widget.Page, disc layout.Rect) {
	inset := disc.W * discInsetShare
	p.Fill(disc, disc.H/2, p.Badge)
	p.Outline(disc, disc.H/2, theme.Border, theme.White)
	p.Icon(disc.Inset(inset, inset), icon.Close, theme.White)
}

// discSide is the size of an arrow's or a cross's disc.
func (v View) discSide() float64 {
	const smallest, largest, share = 20, 64, 0.32
	return min(largest, max(smallest, v.side()*share))
}

// discOn finds room for a disc on the tile that a move would slide. It lies
// near the gap, and clear of the tile's number.
func (v View) discOn(p *widget.Page, m *Motion, move game.Move) (layout.Rect, bool) {
	const largeShare = 0.42
	cell, ok := m.Board.Source(move)
	if !ok {
		return layout.Rect{}, false
	}
	r := v.rectOf(p, m, m.Board.Tile(cell)).Inset(theme.Tight, theme.Tight)
	side := v.discSide()

	if v.LargeNumbers && !v.numbersInMiddle() {
		side = max(side, v.side()*largeShare)
		return layout.Rect{X: r.Right() - side, Y: r.Bottom() - side, W: side, H: side}, true
	}
	way := Direction(move)
	offset := layout.Point{X: way.X * (r.W - side) / 2, Y: way.Y * (r.H - side) / 2}
	if v.numbersInMiddle() {
		offset = offset.Add(way.Mul(side / 4))
	}
	return layout.Around(r.Centre().Add(offset), side, side), true
}

// MarkNext shows the place that is to be filled next, with a question mark.
func (v View) MarkNext(p *widget.Page, cell int) {
	const shadeOpacity, markShare = 0.62, 0.42
	r := v.rectAt(p, Place(v.Grid.Size, cell))
	p.Fill(r, v.radius(), theme.Fade(theme.Shade, shadeOpacity))
	v.drawRing(p, r)

	mark := r.Middle(v.side()*markShare, v.side()*markShare)
	if v.numbersInMiddle() || v.LargeNumbers { // the number of the tile that is there must still be read
		mark.X = r.Right() - mark.W
		mark.Y = r.Bottom() - mark.H
	}
	if p.Outlined {
		p.Fill(mark, mark.H/2, p.Ground)
	}
	p.Icon(mark, icon.Help, p.AccentLit)
}

// Spotlight rings one cell of the whole picture, and shades the rest a little.
func (v View) Spotlight(p *widget.Page, cell int) {
	const shadeOpacity = 0.3
	p.Fill(v.Grid.Area(), v.radius(), theme.Fade(theme.Shade, shadeOpacity))
	t := newTile(cell+1, Place(v.Grid.Size, cell))
	v.drawTile(p, t)
	v.drawRing(p, v.rectAt(p, t.place))
}

// Glow points out the tile to press. It pulses a few times from a moment on, and then stays lit.
func (v View) Glow(p *widget.Page, m *Motion, number int, since time.Time) {
	const pulses, length, mostWhiteness = 3, 2100 * time.Millisecond, 0.45
	r := v.rectOf(p, m, number)
	if !p.ReducedMotion {
		pulse := math.Abs(math.Sin(p.Progress(since, length) * pulses * math.Pi))
		p.Fill(r, v.radius(), theme.Fade(theme.White, mostWhiteness*pulse))
	}
	v.drawRing(p, r)

	side := v.discSide()
	disc := layout.Rect{X: r.Right() - side - theme.Tight, Y: r.Bottom() - side - theme.Tight, W: side, H: side}
	face := p.BrightFace(disc, side/2, widget.State{})
	p.Icon(face.Inset(side*discInsetShare, side*discInsetShare), icon.Touch, theme.OnAccent)
}
