package board

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// TrayPad is the width of a full-sized tray's rim.
const TrayPad = 14.0

// Numbering is which tiles of a picture show their numbers.
type Numbering int

// The numberings.
const (
	LookAlikes Numbering = iota // only those that could be taken for another
	Unfinished                  // all but the rows that are finished
	AllTiles
	Bare // none, by the player's choice
	NoTiles
)

// View is how to draw a board. Set its fields, then call Tray and what lies in it.
type View struct {
	Grid    Grid
	Art     *gallery.Art
	Numbers Numbering
	Fringe  bool           // flat tiles are coloured by fringe, and not by row
	Goal    method.Goal    // other tiles are faded
	Advice  *method.Advice // if set, only its tiles and the finished ones are lit

	pad float64
}

// Fit returns the view of the largest board that fits in room with its tray.
func Fit(p *widget.Page, room layout.Rect, size game.Size, art *gallery.Art) View {
	pad := math.Round(min(TrayPad, min(room.W, room.H)/34))
	return View{Grid: FitGrid(room.Inset(pad, pad), size, art.Aspect(), p.Scale), Art: art, pad: pad}
}

// Tray draws what the tiles lie in.
func (v View) Tray(p *widget.Page) { v.frame(p, p.Tray) }

func (v View) frame(p *widget.Page, ink color.NRGBA) {
	r, radius := v.Grid.Area().Inset(-v.pad, -v.pad), v.pad*1.6
	p.Shadow(r, radius, 2.4*v.pad, theme.Fade(theme.Shade, 0.45))
	p.Fill(r, radius, ink)
	// Sunk into the table, it catches the light at its foot.
	p.Add(paint.Mark{Kind: paint.Outline, Rect: r, Radius: radius, Thickness: 1, Color: theme.Fade(theme.White, 0.02), Foot: theme.Fade(theme.White, 0.16)})
}

func (v View) side() float64 { return min(v.Grid.Cell.X, v.Grid.Cell.Y) }

func (v View) radius() float64 { return min(11, v.side()*0.075) }

// seam is the margin of a tile in its cell: whole pixels, so that all seams look alike.
func (v View) seam(p *widget.Page) float64 {
	return max(1, math.Round(min(2.4, v.side()/64)*p.Scale)) / p.Scale
}

// TileRect is where a loose tile at a place is drawn.
func (v View) TileRect(p *widget.Page, place layout.Point) layout.Rect {
	return v.Grid.RectAt(place).Inset(v.seam(p), v.seam(p))
}

// tile is one tile as it is to be drawn.
type tile struct {
	number  int
	place   layout.Point
	joined  [4]bool // with the neighbour that each move would lead to
	light   float64 // 1 unless it is faded
	opacity float64
	settled bool // it and every tile before it are home, so it needs no number
	twin    bool // it could be taken for another
}

func (t tile) loose() bool { return t.joined == [4]bool{} }

// Tiles draws each tile where its motion has brought it. Tiles at home close
// their seams with each other, so the picture grows as it is solved.
func (v View) Tiles(p *widget.Page, m *Motion) {
	if m.Moving(p.Now) {
		p.ChangesAt(p.Now)
	}
	tiles := v.lay(p, m)
	for _, t := range tiles {
		if t.loose() {
			p.Shadow(v.TileRect(p, t.place), v.radius(), 3*v.seam(p), theme.Shade)
		}
	}
	for _, t := range tiles {
		v.viewTile(p, t)
		cell, _ := m.Board.CellOf(t.number)
		if _, reach := m.Board.Push(cell); reach > 0 && !t.loose() && v.Numbers != NoTiles {
			// A hairline shows that it can still slide.
			p.Outline(v.Grid.RectAt(t.place), 0, 1, theme.Fade(theme.Shade, 0.45))
		}
		if glow := m.flourish(t.number, p.Now); glow > 0 && !p.ReducedMotion {
			p.Fill(v.TileRect(p, t.place), v.radius(), theme.Fade(theme.White, 0.38*glow))
			p.ChangesAt(p.Now)
		}
	}
}

func (v View) lay(p *widget.Page, m *Motion) []tile {
	size := v.Grid.Size
	tiles, atHome := make([]tile, 0, size.Cells()), make([]bool, size.Cells())
	for cell := range size.Cells() {
		if number := m.Board.Tile(cell); number != game.Gap {
			t := tile{number: number, place: m.Place(cell, p.Now, p.ReducedMotion), light: v.lightOn(number, cell), opacity: 1}
			atHome[number-1] = t.place == Place(size, number-1) && v.Goal.Has(number) && !v.isAdvised(number)
			t.twin = v.Art.LooksAlike(m.Board, number-1)
			tiles = append(tiles, t)
		}
	}
	firstAstray := max(0, slices.Index(atHome, false))
	for i, t := range tiles {
		col, row := size.ColRow(t.number - 1)
		for _, way := range game.AllMoves() {
			cols, rows := way.Offset()
			neighbour, onBoard := size.Cell(col+cols, row+rows)
			tiles[i].joined[way] = atHome[t.number-1] && onBoard && atHome[neighbour]
		}
		tiles[i].settled = t.number <= firstAstray/size.Cols*size.Cols
	}
	return tiles
}

func (v View) isAdvised(number int) bool {
	return v.Advice != nil && (number == v.Advice.Tile || number == v.Advice.Partner)
}

func (v View) lightOn(number, cell int) float64 {
	const dimmed, faded = 0.52, 0.36
	switch {
	case v.isAdvised(number):
		return 1
	case !v.Goal.Has(number):
		return faded
	case v.Advice != nil && v.Advice.Step.Kind == method.FillGap && number == cell+1:
		return 1
	case v.Advice != nil && !slices.Contains(v.Advice.Finished, cell):
		return dimmed
	}
	return 1
}

// shape is a tile's rectangle, which reaches each neighbour that it is joined
// to, and the corners that are square for that.
func (v View) shape(p *widget.Page, t tile) (r layout.Rect, square paint.Corners) {
	r = v.Grid.RectAt(t.place)
	cuts := [4]func(length, gap float64) layout.Rect{game.Up: r.CutTop, game.Down: r.CutBottom, game.Left: r.CutLeft, game.Right: r.CutRight}
	corners := [4]paint.Corners{
		game.Up: paint.TopLeft | paint.TopRight, game.Down: paint.BottomLeft | paint.BottomRight,
		game.Left: paint.TopLeft | paint.BottomLeft, game.Right: paint.TopRight | paint.BottomRight,
	}
	for way, joined := range t.joined {
		if joined {
			square |= corners[way]
		} else {
			cuts[way](v.seam(p), 0)
		}
	}
	return r, square
}

func (v View) viewTile(p *widget.Page, t tile) {
	r, square := v.shape(p, t)
	mark, home := paint.Mark{Rect: r, Radius: v.radius(), Square: square}, t.number-1
	lit := func(ink color.NRGBA) color.NRGBA {
		return theme.Fade(theme.Mix(theme.Dark.Tray, ink, t.light), t.opacity)
	}
	switch {
	case !v.Art.Ready:
		p.Fill(r, v.radius(), theme.Fade(theme.White, 0.1))
		return
	case v.Art.Image == nil:
		ink := theme.Bright[home/v.Grid.Size.Cols]
		mark.Kind, mark.Color, mark.Foot = paint.Fill, lit(theme.Mix(ink, theme.White, 0.22)), lit(ink)
	default:
		mark.Kind, mark.Color, mark.Image, mark.Whole = paint.Picture, lit(theme.White), v.Art.Image, v.Grid.Area().Size()
		mark.Offset = v.Grid.CellRect(home).Min().Sub(v.Grid.Origin).Add(r.Min().Sub(v.Grid.RectAt(t.place).Min()))
	}
	p.Add(mark)
	if t.loose() {
		p.Add(paint.Mark{Kind: paint.Outline, Rect: r, Radius: v.radius(), Thickness: 1.5, Color: theme.Fade(theme.White, 0.6*t.light), Foot: theme.Fade(theme.Shade, 0.6)})
	}
	switch number := strconv.Itoa(t.number); {
	case v.Art.Image == nil:
		p.Label(r, number, theme.Type{Size: math.Round(v.side() * 0.42), Weight: theme.Bold}, theme.Fade(theme.OnAccent, t.opacity), widget.Centre)
	case v.Numbers == AllTiles, v.Numbers == Unfinished && !t.settled, t.twin && (v.Numbers == LookAlikes || v.Numbers == Unfinished):
		v.viewNumber(p, v.TileRect(p, t.place), number, theme.Mix(theme.Dark.Tray, theme.White, 0.55+0.45*t.light))
	}
}

func (v View) badgeType() theme.Type {
	return theme.Type{Size: math.Round(min(19, max(11, v.side()*0.12))), Weight: theme.Bold}
}

// viewNumber writes a tile's number in its top left corner.
func (v View) viewNumber(p *widget.Page, r layout.Rect, number string, ink color.NRGBA) {
	style := v.badgeType()
	inset, height := min(7, v.side()*0.045), math.Round(style.Size*1.5)
	badge := layout.Rect{X: r.X + inset, Y: r.Y + inset, W: max(height, p.Ruler.Width(number, style)+style.Size*0.6), H: height}
	p.Fill(badge, height*0.32, theme.Badge)
	p.Label(badge, number, style, ink, widget.Centre)
}

// Whole draws the solved picture.
func (v View) Whole(p *widget.Page) {
	if v.Art.Image != nil {
		p.Picture(v.Grid.Area(), v.radius(), v.Art.Image)
		return
	}
	for cell := range v.Grid.Size.Cells() {
		v.viewTile(p, tile{number: cell + 1, place: Place(v.Grid.Size, cell), light: 1, opacity: 1})
	}
}

// Cover draws a board one move from solved, as the lid of the box would show it.
func (v View) Cover(p *widget.Page) {
	tiles, _ := game.Solved(v.Grid.Size, v.Grid.Size.LastCell()).Slide(game.Right)
	v.Tray(p)
	v.Tiles(p, &Motion{Board: tiles})
}
