package widget

import (
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// Surface draws a panel, and returns the room inside its margins.
func (p *Page) Surface(r layout.Rect) layout.Rect {
	p.Glass(r, theme.PanelRadius, p.Panel)
	return r.Inset(theme.Pad, theme.Pad-4)
}

// Bar shows how much of something is done, from 0 to 1.
func (p *Page) Bar(r layout.Rect, share float64) {
	p.Fill(r, r.H/2, p.Hovered)
	if share > 0 {
		r.W = max(r.H, r.W*min(1, share))
		p.Fill(r, r.H/2, p.Star)
	}
}

// Rating draws three stars side by side, as tall as r, of which some are lit.
func (p *Page) Rating(r layout.Rect, lit int, align Align) {
	const most = 3
	width := min(r.W, most*r.H)
	row := layout.Rect{X: r.X + (r.W-width)*float64(align), Y: r.Y, W: width, H: r.H}
	for i, star := range row.Split(most, 1, 0) {
		p.Icon(star, icon.Star, pick(i < lit, p.Star, theme.Fade(p.Muted, 0.3)))
	}
}

// Placeholder fills a place that has nothing in it with what to do about that,
// and a button for it unless action is nil.
func (p *Page) Placeholder(r layout.Rect, symbol icon.Icon, title, text string, action *Button) {
	const width, titleHeight, gap = 400, 40, 14
	textHeight, actionHeight := p.HeightOf(text, theme.Body, min(width, r.W)), 0.0
	if action != nil {
		actionHeight = 76
	}
	side := min(92, r.H-textHeight-titleHeight-actionHeight-2*gap)
	if side < 36 {
		side = -gap
	}
	r = r.Middle(width, side+gap+titleHeight+textHeight+actionHeight)
	if disc := r.CutTop(side, gap).Fit(1); side > 0 {
		p.Glass(disc, side/2, p.Raised)
		p.Icon(disc.Inset(side/4, side/4), symbol, p.Link)
	}
	p.Label(r.CutTop(titleHeight, 0), title, theme.Title, p.Text, Centre)
	if action != nil {
		p.Button(r.CutBottom(56, actionHeight-56).Middle(240, 56), *action)
	}
	p.Paragraph(r, text, theme.Body, p.Muted, Centre)
}
