package screen

import (
	"slices"
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// This file holds the parts that several screens share.

// noKeys is embedded in a screen that has no keys of its own.
type noKeys struct{}

func (noKeys) handle(input.Event) bool { return false }

var mainSizes = []game.Size{game.Square(3), game.Square(4), game.Square(5)}

func (a *App) chosenSize() game.Size { return settings.Size.In(a.profile.Settings) }

func (a *App) order() scores.Order {
	if settings.RankBy.In(a.profile.Settings) == "time" {
		return scores.ByTime
	}
	return scores.ByMoves
}

// bestLabel tells of the top of a size's leaderboard, once the scores have been read.
func (a *App) bestLabel(size game.Size, withTime bool) string {
	ranking := a.profile.Ranking(size, scores.ByMoves)
	switch {
	case a.profile.Revision() == 0:
		return ""
	case len(ranking) == 0:
		return a.Say("home.not_solved")
	case withTime:
		return a.Say("home.best", strconv.Itoa(ranking[0].Moves)+" · "+scores.Clock(ranking[0].Time))
	}
	return a.Say("home.best", strconv.Itoa(ranking[0].Moves))
}

func (a *App) pictureTitle(id string) string {
	if own, ok := a.gallery.Find(id); ok && own.Title != "" {
		return scores.Printable(own.Title)
	}
	if gallery.IsBuiltIn(id) {
		return a.Say("picture." + id)
	}
	return a.Say("picture.own")
}

func (a *App) playerName(name string) string {
	if name == "" {
		return a.Say("scores.anonymous")
	}
	return scores.Printable(name)
}

// keyLabel is the key of an action as a keycap shows it.
func (a *App) keyLabel(action settings.Action) string {
	key := a.profile.Settings.KeyOf(action)
	if key == input.Space {
		return a.Say("common.space")
	}
	return scores.Printable(key)
}

func margin(p *widget.Page) float64 {
	if min(p.Bounds.W, p.Bounds.H) < 660 {
		return 16
	}
	return theme.Margin
}

// viewHeader starts a screen with Back and a title. It returns the room beside
// the title and the room below, which is at most width wide.
func (a *App) viewHeader(p *widget.Page, title string, width float64) (beside, body layout.Rect) {
	body = p.Bounds.Inset(margin(p)+2, margin(p)).Middle(width, p.Bounds.H)
	beside = body.CutTop(theme.ButtonHeight, theme.Pad)
	p.Button(beside.CutLeft(112, theme.Pad), widget.Button{ID: "back", Label: a.Say("common.back"), Note: "Esc", Press: a.back})
	p.Label(beside.CutLeft(p.Ruler.Width(title, theme.Title), theme.Pad), title, theme.Title, p.Text, widget.Left)
	return beside, body
}

// besideBoard splits a wide page into room for a board of some aspect and a
// panel on its right, centred as a pair.
func besideBoard(p *widget.Page, aspect float64) (board, panel layout.Rect) {
	all := p.Bounds.Inset(margin(p), margin(p))
	boardWidth := max(all.H*0.6, (all.H-2*trayPad)*aspect+2*trayPad)
	board = all.Middle(boardWidth+margin(p)+theme.PanelWidth, all.H)
	panel = board.CutRight(theme.PanelWidth, margin(p))
	return board, panel.Middle(panel.W, max(672, board.Fit(aspect).H))
}

// panelSpare runs from 0 for the lowest panel that besideBoard gives to 1 for a full one.
func panelSpare(panel layout.Rect) float64 { return min(1, max(0, (panel.H-532)/140)) }

// viewSizeChoice shows a tab for each size.
func (a *App) viewSizeChoice(p *widget.Page, r layout.Rect, sizes []game.Size, chosen game.Size, choose func(game.Size)) {
	labels := make([]string, len(sizes))
	for i, size := range sizes {
		labels[i] = a.Size(size)
	}
	p.Tabs(r, "size", labels, slices.Index(sizes, chosen), func(i int) { choose(sizes[i]) })
}

// viewFigure shows a large number under its caption, with a note beside that.
func viewFigure(p *widget.Page, r layout.Rect, caption, figure, note string) {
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
func (a *App) viewMovesAndTime(p *widget.Page, r layout.Rect, moves, note, time string) {
	viewFigure(p, r.CutLeft(r.W*0.57, theme.Gap), a.Say("common.moves"), moves, note)
	viewFigure(p, r, a.Say("common.time"), time, "")
}

// viewMessage shows a heading and a few lines on a card at the top of r, or
// the lines alone where r is too low for that.
func viewMessage(p *widget.Page, r layout.Rect, heading, text string) {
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
func (a *App) viewThumbnail(p *widget.Page, r layout.Rect, id string) {
	const radius = theme.Radius - 3
	if id == gallery.Numbers {
		for i, cell := range r.Split(2, 2, r.W/24)[:3] {
			p.Fill(cell, r.W/10, theme.Bright[i])
			p.Label(cell, strconv.Itoa(i+1), theme.Type{Size: float64(int(cell.H * 0.6)), Weight: theme.Bold}, theme.OnAccent, widget.Centre)
		}
	} else if img := a.gallery.Thumbnail(id); img != nil {
		p.Picture(r, radius, img)
	} else {
		p.Fill(r, radius, p.Raised)
	}
}
