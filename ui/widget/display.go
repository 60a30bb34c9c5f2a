package widget

import (
	"image/color"
	"math"
	"time"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// Glass draws a translucent surface whose top edge catches the light.
func (p *Page) Glass(r layout.Rect, radius float64, ink color.NRGBA) {
	p.Fill(r, radius, ink)
	p.Add(paint.Mark{Kind: paint.Outline, Rect: r, Radius: radius, Thickness: 1, Color: p.Edge, Foot: theme.Fade(p.Edge, 0.1)})
}

// Surface draws a panel, and returns the room inside its margins.
func (p *Page) Surface(r layout.Rect) layout.Rect {
	p.Glass(r, theme.PanelRadius, p.Panel)
	return r.Inset(theme.Pad, theme.Pad-4)
}

// OnDark describes something that lies on a tray or a badge, which are dark in either theme.
func (p *Page) OnDark(view func()) {
	own := p.Palette
	p.Palette = theme.Dark
	view()
	p.Palette = own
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

// Busy draws a mark that turns while something is being worked out.
func (p *Page) Busy(centre layout.Point) {
	const dots, tick = 8, 100 * time.Millisecond
	lead := int(p.Now.UnixMilli() / tick.Milliseconds() % dots)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(lead-i) / dots)
		dot := layout.Around(centre.Add(layout.Point{X: cos, Y: sin}.Mul(9)), 5, 5)
		p.Fill(dot, 2.5, theme.Fade(p.Link, 1-float64(i)/dots))
	}
	p.ChangesAt(p.Now.Add(tick))
}

// Tooltip names the control under the pointer, or else the one that the
// keyboard is on. Call it last.
func (p *Page) Tooltip() {
	const height, pad = 28, 10
	var c *Control
	if p.Router.aimed {
		c = p.Find(p.Router.hovered)
	}
	if c == nil && p.Router.byKeyboard {
		c = p.Find(p.Router.focus)
	}
	if c == nil || c.Tip == "" || p.Router.down {
		return
	}
	box := layout.Around(c.Rect.Centre(), p.Ruler.Width(c.Tip, theme.Caption)+2*pad, height)
	box.X = max(4, min(box.X, p.Bounds.W-box.W-4))
	if box.Y = c.Rect.Y - height - 8; box.Y < 4 {
		box.Y = c.Rect.Bottom() + 8
	}
	p.Fill(box, 8, p.Text)
	p.Label(box, c.Tip, theme.Caption, p.Ground, Centre)
}

// Arrive eases the marks from an index on into place, as a screen that has just
// opened does. Their controls are in place already.
func (p *Page) Arrive(first int, since time.Time) {
	const length, rise = 170 * time.Millisecond, 14
	if p.ReducedMotion {
		return
	}
	if share := EaseOut(p.Progress(since, length)); share < 1 {
		for i := first; i < len(p.Marks); i++ {
			p.Marks[i].Shift(layout.Point{Y: rise * (1 - share)}, 0.3+0.7*share)
		}
	}
}
