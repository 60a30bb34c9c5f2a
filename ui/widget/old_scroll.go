package widget

import (
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// Scroll shows content of a height in r, with a bar if it is taller. The
// content is described within the rectangle that it is given.
func (p *Page) Scroll(r layout.Rect, id string, s *Scroller, height float64, content func(layout.Rect)) {
	const barWidth = 14
	v := p.ScrollArea(r, s, height, content)
	if v.Most == 0 {
		return
	}
	track := layout.Rect{X: r.Right() + 2, Y: r.Y, W: barWidth, H: r.H}
	p.scrollBar(track, id, v.Offset/v.Most, r.H/height, func(share float64) { v.JumpTo(share * v.Most) })
}

func (p *Page) scrollBar(track layout.Rect, id string, position, visible float64, moveTo func(share float64)) {
	thumb := track.Inset(4, 0)
	thumb.H = max(36, track.H*visible)
	thumb.Y += (track.H - thumb.H) * position
	state := p.Control(Control{ID: id + ":bar", Rect: track, PointerOnly: true, Pointer: func(e input.Event) {
		moveTo((e.At.Y - track.Y - thumb.H/2) / max(1, track.H-thumb.H))
	}})
	p.Fill(track.Inset(4, 0), 3, p.Raised)
	p.Fill(thumb, 3, pick(state.Hovered || state.Held, p.Link, p.Muted))
}

// List is a scrolling grid of equal items.
type List struct {
	ID             string
	Scroller       *Scroller
	Count, Columns int
	Height, Gap    float64 // of an item, and between items
	Item           func(index int, r layout.Rect)
}

// List describes only the items in view, and a row on either side for the
// arrow keys to move to, so that its length costs nothing.
func (p *Page) List(r layout.Rect, l List) {
	rows, pitch := (l.Count+l.Columns-1)/l.Columns, l.Height+l.Gap
	p.Scroll(r, l.ID, l.Scroller, float64(rows)*pitch-l.Gap, func(content layout.Rect) {
		first := max(0, int((r.Y-content.Y)/pitch)-1)
		for row := first; row < min(rows, first+int(r.H/pitch)+4); row++ {
			strip := layout.Rect{X: r.X, Y: content.Y + float64(row)*pitch, W: r.W, H: l.Height}
			for col, cell := range strip.Split(l.Columns, 1, l.Gap) {
				if index := row*l.Columns + col; index < l.Count {
					l.Item(index, cell)
				}
			}
		}
	})
}
