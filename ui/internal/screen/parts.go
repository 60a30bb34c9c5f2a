package screen

import (
	"slices"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// This file holds the parts that several screens share.

var mainSizes = []game.Size{game.Square(3), game.Square(4), game.Square(5)}

func chosenSize(p *profile.Profile) game.Size { return settings.Size.In(p.Settings) }

// chosenDeal is free play on a size, with the picture that has been chosen.
func chosenDeal(p *profile.Profile, size game.Size) mode.Mode {
	return mode.Deal(p.Settings, size, settings.Picture.In(p.Settings))
}

// bestLabel tells of the top of a size's leaderboard, once the scores have been read.
func (p page) bestLabel(from *profile.Profile, size game.Size, withTime bool) string {
	ranking := from.Ranking(size, scores.ByMoves)
	switch {
	case from.Revision() == 0:
		return ""
	case len(ranking) == 0:
		return p.Say("home.not_solved")
	case withTime:
		return p.Say("home.best", strconv.Itoa(ranking[0].Moves)+" · "+scores.Clock(ranking[0].Time))
	}
	return p.Say("home.best", strconv.Itoa(ranking[0].Moves))
}

func pictureTitle(l words.Language, g *gallery.Gallery, id string) string {
	if own, ok := g.Find(id); ok && own.Title != "" {
		return scores.Printable(own.Title)
	}
	if gallery.IsBuiltIn(id) {
		return l.Say("picture." + id)
	}
	return l.Say("picture.own")
}

func playerName(l words.Language, name string) string {
	if name == "" {
		return l.Say("scores.anonymous")
	}
	return scores.Printable(name)
}

func margin(p page) float64 {
	if min(p.Bounds.W, p.Bounds.H) < 660 {
		return 16
	}
	return theme.Margin
}

// viewHeader starts a screen with Back and a title. It returns the room beside
// the title and the room below, which is at most width wide.
func viewHeader(p page, title string, width float64, back func()) (beside, body layout.Rect) {
	body = p.Bounds.Inset(margin(p)+2, margin(p)).Middle(width, p.Bounds.H)
	beside = body.CutTop(theme.ButtonHeight, theme.Pad)
	p.Button(beside.CutLeft(112, theme.Pad), widget.Button{ID: "back", Label: p.Say("common.back"), Note: "Esc", Press: back})
	p.Label(beside.CutLeft(p.Ruler.Width(title, theme.Title), theme.Pad), title, theme.Title, p.Text, widget.Left)
	return beside, body
}

// besideBoard splits a wide page into room for a board of some aspect and a
// panel on its right, centred as a pair.
func besideBoard(p page, aspect float64) (room, panel layout.Rect) {
	all := p.Bounds.Inset(margin(p), margin(p))
	boardWidth := max(all.H*0.6, (all.H-2*board.TrayPad)*aspect+2*board.TrayPad)
	room = all.Middle(boardWidth+margin(p)+theme.PanelWidth, all.H)
	panel = room.CutRight(theme.PanelWidth, margin(p))
	return room, panel.Middle(panel.W, max(672, room.Fit(aspect).H))
}

// panelSpare runs from 0 for the lowest panel that besideBoard gives to 1 for a full one.
func panelSpare(panel layout.Rect) float64 { return min(1, max(0, (panel.H-532)/140)) }

// viewSizeChoice shows a tab for each size.
func viewSizeChoice(p page, r layout.Rect, sizes []game.Size, chosen game.Size, choose func(game.Size)) {
	labels := make([]string, len(sizes))
	for i, size := range sizes {
		labels[i] = p.Size(size)
	}
	p.Tabs(r, "size", labels, slices.Index(sizes, chosen), func(i int) { choose(sizes[i]) })
}

// viewFigure shows a large number under its caption, with a note beside that.
func viewFigure(p page, r layout.Rect, caption, figure, note string) {
	p.Fill(r, theme.Radius, p.Panel)
	inside, style := r.Inset(theme.Pad-2, r.H*0.09), theme.Figure
	if r.H < 80 {
		style = theme.Title
	}
	head := inside.CutTop(20, 0)
	p.Label(head.CutLeft(min(head.W, p.Ruler.Width(caption, theme.Caption)), 6), caption, theme.Caption, p.Muted, widget.Left)
	p.Label(head, note, theme.Small, p.Muted, widget.Right)
	p.Label(inside, figure, style, p.Text, widget.Left)
}

// viewMovesAndTime shows the two figures of a game side by side.
func viewMovesAndTime(p page, r layout.Rect, moves, note, time string) {
	viewFigure(p, r.CutLeft(r.W*0.57, theme.Gap), p.Say("common.moves"), moves, note)
	viewFigure(p, r, p.Say("common.time"), time, "")
}

// viewMessage shows a heading and a few lines on a card at the top of r, or
// the lines alone where r is too low for that.
func viewMessage(p page, r layout.Rect, heading, text string) {
	const headingHeight = 22
	if text == "" {
		return
	}
	if r.H < 84 {
		p.Paragraph(r.Middle(r.W, p.HeightOf(text, theme.Body, r.W)), text, theme.Body, p.Text, widget.Centre)
		return
	}
	r.H = min(r.H, p.HeightOf(text, theme.Body, r.W-2*theme.Pad)+headingHeight+2*theme.Gap)
	p.Fill(r, theme.Radius, p.Panel)
	inside := r.Inset(theme.Pad, theme.Gap)
	p.Label(inside.CutTop(headingHeight, 0), heading, theme.Caption, p.Link, widget.Left)
	p.Paragraph(inside, text, theme.Body, p.Text, widget.Left)
}

// viewThumbnail shows a picture of the gallery in a square.
func viewThumbnail(p page, g *gallery.Gallery, r layout.Rect, id string) {
	const radius = theme.Radius - 3
	if id == gallery.Numbers {
		for i, cell := range r.Split(2, 2, r.W/24)[:3] {
			p.Fill(cell, r.W/10, theme.Bright[i])
			p.Label(cell, strconv.Itoa(i+1), theme.Type{Size: float64(int(cell.H * 0.6)), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
		}
	} else if img := g.Thumbnail(id); img != nil {
		p.Picture(r, radius, img)
	} else {
		p.Fill(r, radius, p.Raised)
	}
}
