package view

import (
	"slices"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// leastScrollHeight is the least that is worth scrolling in, at a text size of 100%.
const leastScrollHeight = 110

// Scroll shows a column of elements, and scrolls it where it is too tall. If
// this is itself in something that scrolls, it takes its full height instead.
// The ID tells it from the screen's other scrolling parts.
func Scroll(id string, children ...Element) Element {
	return &scroll{id: id, child: filling(children)}
}

type scroll struct {
	id    string
	child Element
	least float64 // height, if more than usual
}

func (s *scroll) Width(p *widget.Page) layout.Span {
	return s.child.Width(p)
}

func (s *scroll) Height(p *widget.Page, width float64) layout.Span {
	span := s.child.Height(p, width)
	span.Least = min(span.Least, max(s.least, leastScrollHeight*p.TextScale()))
	return span
}

func (s *scroll) Draw(p *widget.Page, r layout.Rect) {
	if s.child.Height(p, r.W).Least <= r.H+tolerance {
		s.child.Draw(p, r)
		return
	}

	margin := p.Bounds.Right() - r.Right()
	if margin <= theme.Margin+tolerance {
		r.W += margin - theme.Tight // the bar lies in the window's margin
	}
	width := r.W - theme.MinTarget - theme.Tight
	// The bar narrows the content, which makes pictures lower and so may leave nothing to scroll.
	height := max(r.H, s.child.Height(p, width).Natural)

	before := len(p.Controls)
	viewport := p.ScrollArea(r, &p.Memory(s.id).Scroller, height, func(content layout.Rect) {
		content.W = width
		s.child.Draw(p, content)
	})
	if viewport.Most == 0 {
		return
	}
	takesFocus := func(c widget.Control) bool { return !c.PointerOnly }
	bar := scrollBar{
		id:        s.id,
		viewport:  viewport,
		focusable: !slices.ContainsFunc(p.Controls[before:], takesFocus),
	}
	bar.draw(p, r.CutRight(theme.MinTarget, 0))
}

// scrollBar scrolls by clicks alone: on a button at either end, or on the track between.
type scrollBar struct {
	id       string
	viewport *widget.Viewport
	// focusable is true beside plain text, which the keyboard has no other way into.
	focusable bool
}

func (b scrollBar) draw(p *widget.Page, r layout.Rect) {
	up := r.CutTop(theme.MinTarget, 0)
	down := r.CutBottom(theme.MinTarget, 0)
	b.drawButton(p, up, b.id+":up", icon.Collapse, -1)
	b.drawButton(p, down, b.id+":down", icon.Expand, 1)
	if r.H >= theme.MinTarget {
		b.drawTrack(p, r)
	}
}

func (b scrollBar) drawButton(p *widget.Page, r layout.Rect, id string, symbol icon.Icon, direction float64) {
	state := p.Control(widget.Control{
		ID:          id,
		Rect:        r,
		PointerOnly: true,
		Repeats:     true,
		Press:       func() { b.viewport.TurnPage(direction) },
	})
	face := r.Inset(theme.Tight, theme.Tight)
	if b.viewport.CanMove(direction) {
		Raised.paint(p, face, face.H/2, state)
	}
	p.Icon(face.Inset(theme.Tight, theme.Tight), symbol, p.Muted)
}

func (b scrollBar) drawTrack(p *widget.Page, r layout.Rect) {
	v := b.viewport
	track := r.Middle(theme.TrackHeight, r.H)
	thumb := track
	thumb.H = max(theme.Margin, track.H*v.Rect.H/(v.Rect.H+v.Most))
	travel := max(1, track.H-thumb.H)
	thumb.Y += travel * v.Offset / v.Most

	control := widget.Control{
		ID:          b.id + ":bar",
		Rect:        r,
		PointerOnly: !b.focusable,
		Pointer:     func(e input.Event) { v.JumpTo(v.Most * (e.At.Y - track.Y - thumb.H/2) / travel) },
		Key:         b.handleKey,
	}
	if b.focusable {
		control.Role = access.Slider
		control.Name = p.Title
		control.Range = access.Range{Max: v.Most, Now: v.Offset}
	}
	state := p.Control(control)

	ink := p.Muted
	if state.Hovered || state.Held {
		ink = p.Link
	}
	if p.Outlined {
		p.Fill(track.Middle(theme.Hairline, track.H), 0, p.Edge)
	} else {
		p.Fill(track, track.W/2, p.Hovered)
	}
	p.Fill(thumb, track.W/2, ink)
	p.FocusRing(state, thumb, track.W/2)
}

func (b scrollBar) handleKey(e input.Event) bool {
	const shareOfPage = 0.5
	way, _ := e.Arrow()
	if e.Kind != input.KeyDown || !b.viewport.CanMove(way.Y) {
		return false
	}
	b.viewport.TurnPage(way.Y * shareOfPage)
	return true
}
