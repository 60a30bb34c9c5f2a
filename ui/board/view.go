package board

import (
	"image/color"
	"math"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/carry"
	"slidepuzzle/game/method"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// TrayPad is the width of a full-sized tray's rim.
const TrayPad = 14.0

// View is how to draw a board. Set its fields, then call Tray and what lies in it.
type View struct {
	Grid         Grid
	Art          *gallery.Art
	Numbers      Numbering
	LargeNumbers bool
	Fringe       bool // flat tiles are coloured by fringe, and not by row

	// Any of these that is set says which tiles matter now.
	Goal   method.Goal    // tiles that are no part of it are faded
	Advice *method.Advice // all are dimmed but its tiles and the finished ones
	Lit    []int          // all are dimmed but these tiles
	Next   *carry.Place   // only the tiles that are finished before it join up

	pad float64
}

// Fit returns the view of the largest board that fits in room with its tray.
func Fit(p *widget.Page, room layout.Rect, size game.Size, art *gallery.Art) View {
	const padShare = 1.0 / 34
	pad := math.Round(min(TrayPad, min(room.W, room.H)*padShare))
	return View{
		Grid: FitGrid(room.Inset(pad, pad), size, art.Aspect(), p.Scale),
		Art:  art,
		pad:  pad,
	}
}

// Tray draws what the tiles lie in.
func (v View) Tray(p *widget.Page) {
	v.drawFrame(p, p.Tray)
}

func (v View) drawFrame(p *widget.Page, ink color.NRGBA) {
	const (
		radiusPerPad  = 1.6
		blurPerPad    = 2.4
		shadowOpacity = 0.45
		topOpacity    = 0.02
		footOpacity   = 0.16
	)
	r := v.Grid.Area().Inset(-v.pad, -v.pad)
	radius := v.pad * radiusPerPad
	p.Shadow(r, radius, v.pad*blurPerPad, theme.Fade(theme.Shade, shadowOpacity))
	p.Fill(r, radius, ink)

	// A rim that is brighter at the foot makes the tray look sunk into the table.
	p.Add(paint.Mark{
		Kind:      paint.Outline,
		Rect:      r,
		Radius:    radius,
		Thickness: theme.Hairline,
		Color:     theme.Fade(theme.White, topOpacity),
		Foot:      theme.Fade(theme.White, footOpacity),
	})
}

// side is the length of a cell's shorter side.
func (v View) side() float64 {
	return min(v.Grid.Cell.X, v.Grid.Cell.Y)
}

// radius is that of a tile's corners.
func (v View) radius() float64 {
	const largest, share = 11, 0.075
	return min(largest, v.side()*share)
}

// seam is the margin of a tile in its cell. It is whole pixels, so that all seams look alike.
func (v View) seam(p *widget.Page) float64 {
	const widest, share = 2.4, 1.0 / 64
	pixels := math.Round(min(widest, v.side()*share) * p.Scale)
	return max(1, pixels) / p.Scale
}

// rectAt is where a tile that is joined to no other is drawn, at a place.
func (v View) rectAt(p *widget.Page, place layout.Point) layout.Rect {
	return v.Grid.RectAt(place).Inset(v.seam(p), v.seam(p))
}

// rectOf is where a tile is drawn just now.
func (v View) rectOf(p *widget.Page, m *Motion, number int) layout.Rect {
	cell, _ := m.Board.CellOf(number)
	return v.rectAt(p, m.Place(cell, p.Now, p.ReducedMotion))
}

// Whole draws the solved picture.
func (v View) Whole(p *widget.Page) {
	if v.Art.Image != nil {
		p.Picture(v.Grid.Area(), v.radius(), v.Art.Image)
		return
	}
	for cell := range v.Grid.Size.Cells() {
		v.drawTile(p, newTile(cell+1, Place(v.Grid.Size, cell)))
	}
}

// Piece draws one tile by itself, as large as fits in r.
func (v View) Piece(p *widget.Page, r layout.Rect, number int) {
	r = r.Fit(v.Grid.Cell.X / v.Grid.Cell.Y)
	v.Grid.Origin = r.Min()
	v.Grid.Cell = r.Size()
	v.drawTile(p, newTile(number, layout.Point{}))
}

// Cover draws a board one move from solved, as the lid of the box would show it.
func (v View) Cover(p *widget.Page) {
	solved := game.Solved(v.Grid.Size, v.Grid.Size.LastCell())
	motion := Still(solved.After(game.Right))
	v.Tray(p)
	v.Tiles(p, &motion)
}
