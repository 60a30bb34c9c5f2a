package screen

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// ViewHeader starts a screen with Back and a title. It returns the room beside
// the title and the room below, which is at most width wide.
func ViewHeader(p Page, title string, width float64, back func()) (beside, body layout.Rect) {
	body = p.Inside().Middle(width, p.Bounds.H)
	beside = body.CutTop(HeaderHeight, p.Gap())
	p.IconButton(beside.CutLeft(HeaderHeight, theme.Pad), widget.Button{ID: "back", Label: p.Say("common.back"), Icon: icon.Back, Key: "Esc", Press: back})
	p.Label(beside.CutLeft(min(beside.W, p.Ruler.Width(title, HeaderType)), theme.Pad), title, HeaderType, p.Text, widget.Left)
	return beside, body
}

// ViewSizeChoice shows a tab for each size.
func ViewSizeChoice(p Page, r layout.Rect, sizes []game.Size, chosen game.Size, choose func(game.Size)) {
	labels := make([]string, len(sizes))
	for i, size := range sizes {
		labels[i] = p.Size(size)
	}
	p.Tabs(r, "size", labels, slices.Index(sizes, chosen), func(i int) { choose(sizes[i]) })
}

// Figure is a number and what it counts.
type Figure struct{ Caption, Value string }

// ViewFigure shows a large number under its caption, in the middle of r's height.
func ViewFigure(p Page, r layout.Rect, f Figure, align widget.Align) {
	style := theme.Type{Size: min(40, math.Round((r.H-18)*0.72)), Weight: theme.Bold}
	r = r.Middle(r.W, 18+style.Size*1.2)
	p.Label(r.CutTop(18, 0), f.Caption, theme.Small, p.Muted, align)
	p.Label(r, f.Value, style, p.Text, align)
}

// ViewFigures shows some side by side.
func ViewFigures(p Page, r layout.Rect, figures ...Figure) {
	for i, cell := range r.Split(len(figures), 1, 4) {
		ViewFigure(p, cell, figures[i], widget.Centre)
	}
}

// ViewThumbnail shows a picture of the gallery in r, cropped to fit.
func ViewThumbnail(p Page, g *gallery.Gallery, r layout.Rect, id string) {
	radius := min(theme.Radius, r.W/6)
	if id == gallery.Numbers {
		p.Fill(r, radius, p.Tray)
		r = r.Fit(1)
		for i, cell := range r.Inset(r.W/14, r.W/14).Split(2, 2, r.W/24)[:3] {
			p.Fill(cell, r.W/12, theme.Bright[i/2])
			p.Label(cell, strconv.Itoa(i+1), theme.Type{Size: math.Floor(cell.H * 0.6), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
		}
	} else if img := g.Thumbnail(id); img != nil {
		p.Picture(r, radius, img)
	} else {
		p.Fill(r, radius, p.Raised)
	}
}

// ViewUnknownPicture stands for a picture that has yet to be uncovered.
func ViewUnknownPicture(p Page, r layout.Rect) {
	p.Glass(r, min(theme.Radius, r.W/6), p.Raised)
	p.Icon(r.Middle(r.W*0.42, r.W*0.42), icon.Help, p.Muted)
}

// ViewAvatar shows a player's initial on their colour.
func ViewAvatar(p Page, r layout.Rect, player *player.Player) {
	r = r.Fit(1)
	p.Fill(r, r.H/2, theme.Bright[player.Colour()])
	name := []rune(strings.ToUpper(scores.Printable(player.Name())))
	switch {
	case player.Young():
		p.Icon(r.Inset(r.W*0.14, r.W*0.14), icon.Child, theme.OnAccent)
	case len(name) == 0:
		p.Icon(r.Inset(r.W*0.18, r.W*0.18), icon.Player, theme.OnAccent)
	default:
		p.Label(r, string(name[0]), theme.Type{Size: math.Round(r.H * 0.48), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
	}
}

// ViewCards shows a scrolling grid of square pictures, about so wide, with room for a caption under each.
func ViewCards(p Page, r layout.Rect, s *widget.Scroller, count int, width, caption float64, card func(int, layout.Rect)) {
	columns := max(3, int(r.W/width))
	side := (r.W+theme.Gap)/float64(columns) - theme.Gap
	p.List(r, widget.List{ID: "cards", Scroller: s, Count: count, Columns: columns, Height: side + caption, Gap: theme.Gap, Item: card})
}

// ViewTick marks a daily puzzle as solved: in gold if that was on its day.
func ViewTick(p Page, r layout.Rect, onTime bool) {
	surface, ink := theme.Accent, theme.OnAccent
	if !onTime {
		surface, ink = theme.Badge, theme.White
	}
	p.Fill(r, r.H, surface)
	p.Icon(r.Inset(r.W*0.2, r.W*0.2), icon.Check, ink)
}

// ViewLink puts a link at the right of r.
func ViewLink(p Page, r layout.Rect, link widget.Button) {
	link.Look = widget.Link
	p.Button(r.CutRight(p.Ruler.Width(link.Label, theme.Strong)+16, 0).Move(layout.Point{X: 8}), link)
}

// ViewMosaic shows a chapter's picture in small, so far as it is uncovered.
func ViewMosaic(p Page, r layout.Rect, img *image.RGBA, chapter journey.Chapter, player *player.Player) {
	grid := board.FitGrid(r, LevelGrid, 1, p.Scale)
	for i, level := range chapter.Levels {
		if cell := grid.CellRect(i).Inset(1.5, 1.5); player.LevelStars(level.ID) == 0 {
			p.Glass(cell, min(8, cell.W/6), p.Hovered)
			if cell.W >= 26 {
				p.Label(cell, strconv.Itoa(level.Number), theme.Type{Size: math.Round(cell.H * 0.42), Weight: theme.Bold}, p.Muted, widget.Centre)
			}
		}
	}
	ViewPieces(p, grid, img, chapter, player)
}

// ViewPieces draws the ninths of a chapter's picture that a player has uncovered.
func ViewPieces(p Page, grid board.Grid, img *image.RGBA, chapter journey.Chapter, player *player.Player) {
	corners := map[int]paint.Corners{0: paint.TopLeft, 2: paint.TopRight, 6: paint.BottomLeft, 8: paint.BottomRight}
	for i, level := range chapter.Levels {
		if r := grid.CellRect(i); img != nil && player.LevelStars(level.ID) > 0 {
			p.Add(paint.Mark{
				Kind: paint.Picture, Rect: r, Radius: min(10, r.W/4), Square: ^corners[i], Color: theme.White,
				Image: img, Whole: grid.Area().Size(), Offset: r.Min().Sub(grid.Origin),
			})
		}
	}
}

func OwnPictureButton(p Page, im *Importer) widget.Button {
	return widget.Button{ID: "open", Label: p.Say("home.own"), Note: p.Say("home.own_tip") + "  ·  Ctrl+O", Icon: icon.AddPicture, Press: func() { im.Ask(p.Language) }}
}

// ViewAdder shows an empty place for pictures, which a press fills. The button's note is its tooltip.
func ViewAdder(p Page, r layout.Rect, b widget.Button) {
	state := p.Control(widget.Control{ID: b.ID, Rect: r, Tip: b.Note, Press: b.Press})
	if state.Hovered {
		p.Fill(r, 4, p.Raised)
	}
	p.DashedOutline(r, 2, theme.Fade(p.Muted, 0.6))
	p.FocusRing(state, r, 4)
	side := min(48, r.H*0.36)
	r = r.Middle(r.W-6, side+24)
	p.Icon(r.CutTop(side, 4), b.Icon, p.Text)
	p.Label(r, b.Label, theme.Caption, p.Text, widget.Centre)
}

// ViewSheet draws a titled box in the middle of room, and returns room of a height for its body.
func ViewSheet(p Page, room layout.Rect, title string, height float64) layout.Rect {
	const titleHeight = 44
	box := room.Inset(12, 12).Middle(DialogWidth+2*SheetPad, height+titleHeight+2*SheetPad)
	p.Control(widget.Control{ID: "sheet", Rect: box, PointerOnly: true})
	p.Shadow(box, theme.PanelRadius, 40, theme.Fade(theme.Shade, 0.7))
	p.Glass(box, theme.PanelRadius, p.Sheet)
	body := box.Inset(SheetPad, SheetPad)
	p.Label(body.CutTop(titleHeight-10, 10), title, theme.Title, p.Text, widget.Left)
	return body
}

// ViewDialog is viewSheet with room for a row of buttons too.
func ViewDialog(p Page, title string, height float64) (body, buttons layout.Rect) {
	const gap, buttonHeight = 20, 48
	body = ViewSheet(p, p.Bounds, title, height+gap+buttonHeight)
	buttons = body.CutBottom(buttonHeight, gap)
	return body, buttons
}

const DialogWidth, SheetPad = 420.0, 22.0 // inside its margins, and those
