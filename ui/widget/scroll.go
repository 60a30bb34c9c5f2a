package widget

import (
	"slices"
	"time"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

const (
	scrollStep = 72.0 // for a notch of the wheel, or an arrow key
	glideTime  = 140 * time.Millisecond
)

// Scroller is how far something has been scrolled, and where it is gliding to.
type Scroller struct {
	from  float64
	to    float64
	since time.Time
}

// JumpTo puts a distance from the content's top at the top of the view.
func (s *Scroller) JumpTo(offset float64) {
	*s = Scroller{to: offset}
}

// Viewport is a part of one page that shows some of a taller content.
type Viewport struct {
	Rect   layout.Rect
	Offset float64 // how much of the content is above Rect
	Most   float64 // the largest offset

	content  layout.Rect
	scroller *Scroller
	now      time.Time
}

// ScrollArea shows content of a height in r, where the wheel, dragging and the
// keys scroll it. The content is described within the rectangle that it is given.
func (p *Page) ScrollArea(r layout.Rect, s *Scroller, height float64, content func(layout.Rect)) *Viewport {
	v := &Viewport{
		Rect:     r,
		Most:     max(0, height-r.H),
		scroller: s,
		now:      p.Now,
	}
	v.Offset = v.target()
	if !p.ReducedMotion {
		glided := EaseOut(p.Progress(s.since, glideTime))
		v.Offset = v.clamp(s.from + (v.target()-s.from)*glided)
	}
	v.content = layout.Rect{X: r.X, Y: r.Y - v.Offset, W: r.W, H: height}

	outerClip := p.Clip
	outerViewport := p.scope.viewport
	p.Clip = outerClip.Intersect(r.Inset(-theme.RingRoom, -theme.RingRoom))
	p.scope.viewport = v
	content(v.content)
	p.Clip = outerClip
	p.scope.viewport = outerViewport

	if v.Most > 0 {
		p.viewports = append(p.viewports, v)
	}
	return v
}

func (p *Page) viewportAt(at layout.Point) *Viewport {
	for _, v := range slices.Backward(p.viewports) {
		if v.Rect.Inset(-theme.Pad, 0).Contains(at) {
			return v
		}
	}
	return nil
}

func (v *Viewport) clamp(offset float64) float64 {
	return min(v.Most, max(0, offset))
}

func (v *Viewport) target() float64 {
	return v.clamp(v.scroller.to)
}

// CanMove reports whether there is more to see below, for a positive direction, or above.
func (v *Viewport) CanMove(direction float64) bool {
	return v.clamp(v.target()+direction) != v.target()
}

// JumpTo scrolls to an offset at once.
func (v *Viewport) JumpTo(offset float64) {
	v.scroller.JumpTo(v.clamp(offset))
}

// GlideBy scrolls smoothly, down for a positive distance.
func (v *Viewport) GlideBy(distance float64) {
	*v.scroller = Scroller{
		from:  v.Offset,
		to:    v.clamp(v.target() + distance),
		since: v.now,
	}
}

// TurnPage scrolls by a little less than is in view, down for a direction of 1 and up for -1.
func (v *Viewport) TurnPage(direction float64) {
	const share = 0.8
	v.GlideBy(direction * share * v.Rect.H)
}

// reveal scrolls as little as brings r into view. Of something too tall, it shows the top.
func (v *Viewport) reveal(r layout.Rect) {
	below := max(0, r.Bottom()-v.Rect.Bottom())
	v.JumpTo(v.Offset + min(below, r.Y-v.Rect.Y))
}

// isNear reports whether a control, which may be nil, is in view or less than half a view away.
func (v *Viewport) isNear(c *Control) bool {
	if c == nil || c.viewport != v {
		return false
	}
	return !c.Rect.Intersect(v.Rect.Inset(0, -v.Rect.H/2)).Empty()
}
