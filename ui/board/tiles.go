package board

import (
	"image/color"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// How bright a tile is, as a share of its picture's own brightness.
const (
	fullBrightness   = 1.0
	dimmedBrightness = 0.52
	fadedBrightness  = 0.36
)

// sides holds something for each side of a tile, indexed by the move that leads that way.
type sides [4]bool

var allSides = sides{game.Up: true, game.Down: true, game.Left: true, game.Right: true}

// tile is one tile as it is to be drawn.
type tile struct {
	number     int
	place      layout.Point
	joined     sides // where it has closed the seam with its neighbour
	brightness float64
	opacity    float64

	inFinishedRow bool
	looksAlike    bool // it could be taken for another
}

func newTile(number int, place layout.Point) tile {
	return tile{number: number, place: place, brightness: fullBrightness, opacity: 1}
}

func (t tile) isLoose() bool {
	return t.joined == sides{}
}

// Tiles draws each tile where its motion has brought it. Tiles at home close
// their seams with each other, so the picture grows as it is solved.
func (v View) Tiles(p *widget.Page, m *Motion) {
	const shadowPerSeam = 3
	if m.Moving(p.Now) {
		p.ChangesAt(p.Now)
	}
	v.outlineGap(p, m.Board)

	tiles := v.arrange(p, m)
	for _, t := range tiles {
		if t.isLoose() {
			p.Shadow(v.rectAt(p, t.place), v.radius(), shadowPerSeam*v.seam(p), theme.Shade)
		}
	}
	for _, t := range tiles {
		v.drawTile(p, t)
		v.outlineIfMovable(p, m.Board, t)
		v.drawFlash(p, m, t)
	}
}

// outlineGap is for the contrast theme, whose tray is as black as the page.
func (v View) outlineGap(p *widget.Page, b game.Board) {
	if p.Outlined {
		p.DashedOutline(v.rectAt(p, Place(b.Size(), b.GapCell())), theme.Border, p.Edge)
	}
}

// outlineIfMovable shows that a tile which has joined the picture can still slide.
func (v View) outlineIfMovable(p *widget.Page, b game.Board, t tile) {
	const opacity = 0.45
	if t.isLoose() || v.Numbers == NoTiles || v.Next != nil {
		return
	}
	_, count := b.Push(t.number - 1)
	if count > 0 {
		p.Outline(v.Grid.RectAt(t.place), 0, theme.Hairline, theme.Fade(theme.Shade, opacity))
	}
}

// drawFlash brightens a tile that has just come home.
func (v View) drawFlash(p *widget.Page, m *Motion, t tile) {
	const opacity = 0.38
	flash := m.flash(t.number, p.Now)
	if flash > 0 && !p.ReducedMotion {
		p.Fill(v.rectAt(p, t.place), v.radius(), theme.Fade(theme.White, opacity*flash))
		p.ChangesAt(p.Now)
	}
}

// arrange lists the tiles from back to front.
func (v View) arrange(p *widget.Page, m *Motion) []tile {
	size := v.Grid.Size
	tiles := make([]tile, 0, size.Cells())
	filled := make([]bool, size.Cells()) // with its own tile, at rest
	for cell := range size.Cells() {
		number := m.Board.Tile(cell)
		if number == game.Gap {
			continue
		}
		t := newTile(number, m.Place(cell, p.Now, p.ReducedMotion))
		t.brightness = v.brightnessOf(number, cell)
		t.looksAlike = v.Art.LooksAlike(m.Board, number-1)
		filled[number-1] = t.place == Place(size, number-1) && v.mayJoin(p, number)
		tiles = append(tiles, t)
	}

	finishedRows := slices.Index(filled, false) / size.Cols // the gap's home is never filled
	for i := range tiles {
		home := tiles[i].number - 1
		tiles[i].joined = joinedSides(size, home, filled)
		tiles[i].inFinishedRow = home < finishedRows*size.Cols
	}
	return withInFront(tiles, m.Carried(p.Now))
}

// mayJoin reports whether a tile that is home closes its seams. In the contrast
// theme none does, as each keeps its outline.
func (v View) mayJoin(p *widget.Page, number int) bool {
	if v.Next != nil && !slices.Contains(v.Next.Finished, number-1) {
		return false // it is home by luck, and the next carry may move it
	}
	return !p.Outlined && v.Goal.Has(number) && !v.isAdvised(number)
}

func joinedSides(size game.Size, home int, filled []bool) sides {
	var joined sides
	for _, way := range game.AllMoves() {
		neighbour, onBoard := size.Neighbour(home, way)
		joined[way] = filled[home] && onBoard && filled[neighbour]
	}
	return joined
}

// withInFront moves the tile with a number, if there is one, to the end of the list.
func withInFront(tiles []tile, number int) []tile {
	at := slices.IndexFunc(tiles, func(t tile) bool { return t.number == number })
	if at < 0 {
		return tiles
	}
	front := tiles[at]
	return append(slices.Delete(tiles, at, at+1), front)
}

func (v View) isAdvised(number int) bool {
	return v.Advice != nil && (number == v.Advice.Tile || number == v.Advice.Partner)
}

func (v View) brightnessOf(number, cell int) float64 {
	switch {
	case v.isAdvised(number) || slices.Contains(v.Lit, number):
		return fullBrightness
	case !v.Goal.Has(number):
		return fadedBrightness
	case v.Lit != nil:
		return dimmedBrightness
	case v.Advice == nil || slices.Contains(v.Advice.Finished, cell):
		return fullBrightness
	case v.Advice.Step.Kind == method.FillGap && number == cell+1:
		return fullBrightness
	default:
		return dimmedBrightness
	}
}

// shape is a tile's rectangle, which reaches each neighbour that it is joined
// to, and the corners that are square for that.
func (v View) shape(p *widget.Page, t tile) (r layout.Rect, square paint.Corners) {
	r = v.Grid.RectAt(t.place)
	seam := v.seam(p)
	if t.joined[game.Up] {
		square |= paint.TopLeft | paint.TopRight
	} else {
		r.CutTop(seam, 0)
	}
	if t.joined[game.Down] {
		square |= paint.BottomLeft | paint.BottomRight
	} else {
		r.CutBottom(seam, 0)
	}
	if t.joined[game.Left] {
		square |= paint.TopLeft | paint.BottomLeft
	} else {
		r.CutLeft(seam, 0)
	}
	if t.joined[game.Right] {
		square |= paint.TopRight | paint.BottomRight
	} else {
		r.CutRight(seam, 0)
	}
	return r, square
}

// tint darkens a colour as far as the tile is dimmed.
func (t tile) tint(ink color.NRGBA) color.NRGBA {
	return theme.Fade(theme.Mix(theme.Dark.Tray, ink, t.brightness), t.opacity)
}

func (v View) drawTile(p *widget.Page, t tile) {
	const waitingOpacity = 0.1
	r, square := v.shape(p, t)
	face := paint.Mark{Rect: r, Radius: v.radius(), Square: square}

	switch {
	case !v.Art.Ready:
		p.Fill(r, v.radius(), theme.Fade(theme.White, waitingOpacity))
	case v.Art.Image == nil:
		v.drawPlainFace(p, t, face)
		v.drawEdge(p, t, r)
	default:
		v.drawPictureFace(p, t, face)
		v.drawEdge(p, t, r)
		if v.showsNumber(t) {
			v.drawBadge(p, t)
		}
	}
}

// drawPlainFace draws a tile of the Numbers set, in the colour of its row.
func (v View) drawPlainFace(p *widget.Page, t tile, face paint.Mark) {
	const topWhiteness = 0.22
	_, row := v.Grid.Size.ColRow(t.number - 1)
	face.Kind = paint.Fill
	face.Color = t.tint(theme.Mix(theme.Bright[row], theme.White, topWhiteness))
	face.Foot = t.tint(theme.Bright[row])
	ink := theme.Fade(theme.OnAccent, t.opacity)

	// A dark number on a dimmed colour would be too hard to read.
	if p.Outlined && t.brightness < fullBrightness {
		face.Color = p.Ground
		face.Foot = p.Ground
		ink = p.Text
	}
	p.Add(face)
	v.writeInMiddle(p, face.Rect, t.number, ink)
}

func (v View) drawPictureFace(p *widget.Page, t tile, face paint.Mark) {
	homeInPicture := v.Grid.CellRect(t.number - 1).Min().Sub(v.Grid.Origin)
	faceInCell := face.Rect.Min().Sub(v.Grid.RectAt(t.place).Min())

	face.Kind = paint.Picture
	face.Color = t.tint(theme.White)
	face.Image = v.Art.Image
	face.Whole = v.Grid.Area().Size()
	face.Offset = homeInPicture.Add(faceInCell)
	p.Add(face)
}

// drawEdge makes a loose tile look raised, by a rim that is light above and dark below.
func (v View) drawEdge(p *widget.Page, t tile, r layout.Rect) {
	const thickness, opacity = 1.5, 0.6
	switch {
	case !t.isLoose(): // it is part of the picture
	case p.Outlined:
		p.Outline(r, v.radius(), theme.Border, p.Edge)
	default:
		p.Add(paint.Mark{
			Kind:      paint.Outline,
			Rect:      r,
			Radius:    v.radius(),
			Thickness: thickness,
			Color:     theme.Fade(theme.White, opacity*t.brightness),
			Foot:      theme.Fade(theme.Shade, opacity),
		})
	}
}
