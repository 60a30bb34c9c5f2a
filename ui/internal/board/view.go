package board

import (
	"math"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/paint"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const TrayPad = 10.0

// View is how to draw a board.
type View struct {
	Grid    Grid
	art     *gallery.Art
	numbers bool
	Plain   bool // no numbers even on tiles that look alike
}

// Tray draws the tray that fits in room, and returns the view of a board in it.
func Tray(p *widget.Page, room layout.Rect, size game.Size, art *gallery.Art, numbers bool) View {
	pad := min(TrayPad, min(room.W, room.H)/36)
	grid := FitGrid(room.Inset(pad, pad), size, art.Aspect(), p.Scale)
	p.Fill(grid.Area().Inset(-pad, -pad), pad*1.8, p.Tray)
	return View{Grid: grid, art: art, numbers: numbers}
}

func (v View) side() float64 { return min(v.Grid.Cell.X, v.Grid.Cell.Y) }

func (v View) Radius() float64 { return min(theme.Radius, v.side()*0.08) }

// seam is the margin of a tile in its cell: whole pixels, so that all seams look alike.
func (v View) seam(p *widget.Page, share float64) float64 {
	return math.Round(min(2, max(1, v.side()/70))*p.Scale*share) / p.Scale
}

// TileRect is where the tile at a place is drawn.
func (v View) TileRect(p *widget.Page, place layout.Point) layout.Rect {
	return v.Grid.RectAt(place).Inset(v.seam(p, 1), v.seam(p, 1))
}

// Tiles draws each tile where its motion has brought it.
func (v View) Tiles(p *widget.Page, m *Motion) {
	if m.Moving(p.Now) {
		p.ChangesAt(p.Now)
	}
	for cell := range v.Grid.Size.Cells() {
		if tile := m.Board.Tile(cell); tile != game.Gap {
			v.viewTile(p, tile, m.Place(cell, p.Now, p.ReducedMotion), 1, 1)
		}
	}
}

// Whole draws the solved board with the missing tile at an opacity, and
// the seams at a share of their width.
func (v View) Whole(p *widget.Page, gapHome int, missing, seams float64) {
	if seams == 0 && v.art.Image != nil {
		p.Picture(v.Grid.Area(), v.Radius(), v.art.Image)
		return
	}
	for cell := range v.Grid.Size.Cells() {
		opacity := 1.0
		if cell == gapHome {
			opacity = missing
		}
		v.viewTile(p, cell+1, Place(v.Grid.Size, cell), opacity, seams)
	}
}

func (v View) viewTile(p *widget.Page, tile int, place layout.Point, opacity, seams float64) {
	home := tile - 1
	if v.art.Image == nil {
		r, ink := v.TileRect(p, place), theme.Bright[home/v.Grid.Size.Cols]
		if !v.art.Ready {
			p.Fill(r, v.Radius(), p.Raised)
			return
		}
		p.Fill(r, v.Radius(), theme.Fade(ink, opacity))
		style := theme.Type{Size: math.Round(v.side() * 0.42), Weight: theme.Bold}
		p.Label(r, strconv.Itoa(tile), style, theme.Fade(theme.OnAccent, opacity), widget.Centre)
		return
	}
	seam := v.seam(p, seams)
	r := v.Grid.RectAt(place).Inset(seam, seam)
	p.Add(paint.Mark{
		Kind: paint.Picture, Rect: r, Radius: v.Radius() * seams, Color: theme.Fade(theme.White, opacity),
		Image: v.art.Image, Whole: v.Grid.Area().Size(), Offset: v.Grid.CellRect(home).Inset(seam, seam).Min().Sub(v.Grid.Origin),
	})
	if v.numbers || v.art.LooksAlike(home) && !v.Plain {
		v.viewNumber(p, r, strconv.Itoa(tile), opacity*seams)
	}
}

func (v View) viewNumber(p *widget.Page, tile layout.Rect, number string, opacity float64) {
	style := theme.Type{Size: math.Round(min(18, max(11, v.side()*0.13))), Weight: theme.Bold}
	inset, height := min(7, v.side()*0.045), math.Round(style.Size*1.4)
	badge := layout.Rect{X: tile.X + inset, Y: tile.Y + inset, W: max(height, p.Ruler.Width(number, style)+style.Size*0.6), H: height}
	p.Fill(badge, height*0.3, theme.Fade(theme.Badge, opacity))
	p.Label(badge, number, style, theme.Fade(theme.White, opacity), widget.Centre)
}

// Arrow shows the way that the tile in r can go, on its leading edge.
func (v View) Arrow(p *widget.Page, r layout.Rect, m game.Move) {
	size, way := min(38, max(16, v.side()*0.28)), Direction(m)
	reach := math.Abs(r.Size().Dot(way))/2 - size*0.7
	disc := layout.Around(r.Centre().Add(way.Mul(reach)), size, size)
	p.Fill(disc.Inset(-1.5, -1.5), size, theme.Badge)
	p.Fill(disc, size, p.Accent)
	p.Arrowhead(disc.Centre(), way, size*0.45, theme.OnAccent)
}

// Advice marks the tile that a move would slide.
func (v View) Advice(p *widget.Page, m *Motion, move game.Move) {
	if cell, ok := m.Board.Source(move); ok {
		r := v.TileRect(p, m.Place(cell, p.Now, p.ReducedMotion))
		p.Outline(r.Inset(3, 3), v.Radius(), 2.5, theme.Badge)
		p.Outline(r, v.Radius(), 4, p.Accent)
		v.Arrow(p, r, move)
	}
}

// Sign writes on a cell, in short if the cell is small.
func (v View) Sign(p *widget.Page, cell int, text, short string) {
	const pad = 8
	r, style := v.Grid.CellRect(cell), theme.Strong
	if p.Ruler.Width(text, style)+2*pad > r.W-6 {
		style = theme.Caption
	}
	if p.Ruler.Width(text, style)+2*pad > r.W-4 {
		text = short
	}
	sign := r.Inset(2, 2).Middle(max(30, p.Ruler.Width(text, style)+2*pad), 30)
	p.Fill(sign, sign.H, theme.Badge)
	p.Outline(sign, sign.H, 1.5, theme.White)
	p.Label(sign, text, style, theme.White, widget.Centre)
}

// Beats of the finish, from the winning move.
const (
	fadeStart, fadeTime   = 120 * time.Millisecond, 330 * time.Millisecond
	CloseStart, closeTime = fadeStart + fadeTime, 300 * time.Millisecond
)

// Finish fades the missing tile in and closes the seams.
func (v View) Finish(p *widget.Page, m *Motion, wonAt time.Time) {
	if p.ReducedMotion {
		v.Whole(p, m.Board.GapHome(), 1, 0)
		return
	}
	missing, closed := p.Progress(wonAt.Add(fadeStart), fadeTime), p.Progress(wonAt.Add(CloseStart), closeTime)
	if m.Moving(p.Now) {
		v.Tiles(p, m)
		return
	}
	v.Whole(p, m.Board.GapHome(), missing, 1-widget.EaseOut(closed))
}
