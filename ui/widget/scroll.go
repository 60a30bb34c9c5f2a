package widget

import (
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

const (
	wheelNotch = 72.0
	scrollTime = 140 * time.Millisecond
	barWidth   = 14.0
	ringRoom   = 6.0 // around the content, for focus rings
)

// Scroller is how far a list has been scrolled.
type Scroller struct {
	from, to float64
	since    time.Time
}

// JumpTo puts a distance from the list's top at the top of the view.
func (s *Scroller) JumpTo(offset float64) { *s = Scroller{to: offset} }

// Scroll shows content of a height in r, with a bar if it is taller. The
// content is described within the rectangle that it is given.
func (p *Page) Scroll(r layout.Rect, id string, s *Scroller, height float64, content func(layout.Rect)) {
	most := max(0, height-r.H)
	clamp := func(offset float64) float64 { return min(most, max(0, offset)) }
	target, now := clamp(s.to), p.Now
	offset := target
	if !p.ReducedMotion {
		offset = clamp(s.from + (target-s.from)*EaseOut(p.Progress(s.since, scrollTime)))
	}
	glideTo := func(to float64) { *s = Scroller{offset, clamp(to), now} }

	outerClip, outerReveal := p.Clip, p.reveal
	p.Clip = outerClip.Intersect(r.Inset(-ringRoom, -ringRoom))
	p.reveal = func(c layout.Rect) {
		s.JumpTo(clamp(offset + min(0, c.Y-r.Y) + max(0, c.Bottom()-r.Bottom())))
	}
	content(layout.Rect{X: r.X, Y: r.Y - offset, W: r.W, H: height})
	p.Clip, p.reveal = outerClip, outerReveal
	if most == 0 {
		return
	}

	p.wheels = append(p.wheels, wheelArea{
		rect: r.Inset(-barWidth, 0),
		turn: func(e input.Event) { glideTo(target - e.Scroll*wheelNotch) },
		drag: func(distance float64) { s.JumpTo(clamp(target - distance)) },
		page: func(key string) bool {
			to, known := map[string]float64{
				input.PageUp: target - r.H*0.9, input.PageDown: target + r.H*0.9, input.Home: 0, input.End: most,
			}[key]
			if known {
				glideTo(to)
			}
			return known
		},
	})
	p.scrollBar(layout.Rect{X: r.Right() + 2, Y: r.Y, W: barWidth, H: r.H}, id, offset/most, r.H/height,
		func(share float64) { s.JumpTo(clamp(share * most)) })
}

// scrollBy turns the wheel on whatever scrolls on the page.
func (p *Page) scrollBy(notches float64) {
	for _, area := range p.wheels {
		if area.drag != nil {
			area.turn(input.Event{Kind: input.Wheel, Scroll: notches})
		}
	}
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
