package screen

import (
	"math"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/paint"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const trayPad = 10.0

// boardView is how to draw a board.
type boardView struct {
	grid    layout.Grid
	art     *gallery.Art
	numbers bool
	plain   bool // no numbers even on tiles that look alike
}

// viewTray draws the tray that fits in room, and returns the view of a board in it.
func viewTray(p *widget.Page, room layout.Rect, size game.Size, art *gallery.Art, numbers bool) boardView {
	pad := min(trayPad, min(room.W, room.H)/36)
	grid := layout.FitGrid(room.Inset(pad, pad), size, art.Aspect(), p.Scale)
	p.Fill(grid.Area().Inset(-pad, -pad), pad*1.8, p.Tray)
	return boardView{grid: grid, art: art, numbers: numbers}
}

func (v boardView) side() float64 { return min(v.grid.Cell.X, v.grid.Cell.Y) }

func (v boardView) radius() float64 { return min(theme.Radius, v.side()*0.08) }

// seam is the margin of a tile in its cell: whole pixels, so that all seams look alike.
func (v boardView) seam(p *widget.Page, share float64) float64 {
	return math.Round(min(2, max(1, v.side()/70))*p.Scale*share) / p.Scale
}

// tileRect is where the tile at a place is drawn.
func (v boardView) tileRect(p *widget.Page, place layout.Point) layout.Rect {
	return v.grid.RectAt(place).Inset(v.seam(p, 1), v.seam(p, 1))
}

// viewTiles draws each tile where its motion has brought it.
func (v boardView) viewTiles(p *widget.Page, m *motion) {
	if m.moving(p.Now) {
		p.ChangesAt(p.Now)
	}
	for cell := range v.grid.Size.Cells() {
		if tile := m.board.Tile(cell); tile != game.Gap {
			v.viewTile(p, tile, m.place(cell, p.Now, p.Calm), 1, 1)
		}
	}
}

// viewWhole draws the solved board with the missing tile at an opacity, and
// the seams at a share of their width.
func (v boardView) viewWhole(p *widget.Page, gapHome int, missing, seams float64) {
	if seams == 0 && v.art.Image != nil {
		p.Picture(v.grid.Area(), v.radius(), v.art.Image)
		return
	}
	for cell := range v.grid.Size.Cells() {
		opacity := 1.0
		if cell == gapHome {
			opacity = missing
		}
		v.viewTile(p, cell+1, layout.Place(v.grid.Size, cell), opacity, seams)
	}
}

func (v boardView) viewTile(p *widget.Page, tile int, place layout.Point, opacity, seams float64) {
	home := tile - 1
	if v.art.Image == nil {
		r, ink := v.tileRect(p, place), theme.Bright[home/v.grid.Size.Cols]
		if !v.art.Ready {
			p.Fill(r, v.radius(), p.Raised)
			return
		}
		p.Fill(r, v.radius(), theme.Fade(ink, opacity))
		style := theme.Type{Size: math.Round(v.side() * 0.42), Weight: theme.Bold}
		p.Label(r, strconv.Itoa(tile), style, theme.Fade(theme.OnAccent, opacity), widget.Centre)
		return
	}
	seam := v.seam(p, seams)
	r := v.grid.RectAt(place).Inset(seam, seam)
	p.Add(paint.Mark{
		Kind: paint.Picture, Rect: r, Radius: v.radius() * seams, Color: theme.Fade(theme.White, opacity),
		Image: v.art.Image, Whole: v.grid.Area().Size(), Offset: v.grid.CellRect(home).Inset(seam, seam).Min().Sub(v.grid.Origin),
	})
	if v.numbers || v.art.LooksAlike(home) && !v.plain {
		v.viewNumber(p, r, strconv.Itoa(tile), opacity*seams)
	}
}

func (v boardView) viewNumber(p *widget.Page, tile layout.Rect, number string, opacity float64) {
	style := theme.Type{Size: math.Round(min(18, max(11, v.side()*0.13))), Weight: theme.Bold}
	inset, height := min(7, v.side()*0.045), math.Round(style.Size*1.4)
	badge := layout.Rect{X: tile.X + inset, Y: tile.Y + inset, W: max(height, p.Ruler.Width(number, style)+style.Size*0.6), H: height}
	p.Fill(badge, height*0.3, theme.Fade(theme.Badge, opacity))
	p.Label(badge, number, style, theme.Fade(theme.White, opacity), widget.Centre)
}

// viewArrow shows the way that the tile in r can go, on its leading edge.
func (v boardView) viewArrow(p *widget.Page, r layout.Rect, m game.Move) {
	size, way := min(38, max(16, v.side()*0.28)), input.Direction(m)
	reach := math.Abs(r.Size().Dot(way))/2 - size*0.7
	disc := layout.Around(r.Centre().Add(way.Mul(reach)), size, size)
	p.Fill(disc.Inset(-1.5, -1.5), size, theme.Badge)
	p.Fill(disc, size, p.Accent)
	p.Arrowhead(disc.Centre(), way, size*0.45, theme.OnAccent)
}

// viewAdvice marks the tile that a move would slide.
func (v boardView) viewAdvice(p *widget.Page, m *motion, move game.Move) {
	if cell, ok := m.board.Source(move); ok {
		r := v.tileRect(p, m.place(cell, p.Now, p.Calm))
		p.Outline(r.Inset(3, 3), v.radius(), 2.5, theme.Badge)
		p.Outline(r, v.radius(), 4, p.Accent)
		v.viewArrow(p, r, move)
	}
}

// viewSign writes on a cell, in short if the cell is small.
func (v boardView) viewSign(p *widget.Page, cell int, text, short string) {
	const pad = 8
	r, style := v.grid.CellRect(cell), theme.Strong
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
	closeStart, closeTime = fadeStart + fadeTime, 300 * time.Millisecond
)

// viewFinish fades the missing tile in and closes the seams.
func (v boardView) viewFinish(p *widget.Page, m *motion, wonAt time.Time) {
	if p.Calm {
		v.viewWhole(p, m.board.GapHome(), 1, 0)
		return
	}
	missing, closed := p.Progress(wonAt.Add(fadeStart), fadeTime), p.Progress(wonAt.Add(closeStart), closeTime)
	if m.moving(p.Now) {
		v.viewTiles(p, m)
		return
	}
	v.viewWhole(p, m.board.GapHome(), missing, 1-widget.EaseOut(closed))
}
