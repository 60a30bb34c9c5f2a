package widget

import (
	"math"
	"time"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// ChangesAt asks for a new page at a time.
func (p *Page) ChangesAt(when time.Time) {
	if p.Next.IsZero() || when.Before(p.Next) {
		p.Next = when
	}
}

// Progress runs from 0 at start to 1 a length of time later, and asks for new
// pages until then.
func (p *Page) Progress(start time.Time, length time.Duration) float64 {
	share := Share(p.Now.Sub(start), length)
	if share < 1 {
		p.ChangesAt(start)
	}
	return share
}

// Share is how much of a length of time has passed, from 0 to 1.
func Share(passed, length time.Duration) float64 {
	if passed >= length {
		return 1
	}
	if passed <= 0 {
		return 0
	}
	return float64(passed) / float64(length)
}

// EaseOut makes a share start fast and land softly.
func EaseOut(share float64) float64 {
	left := 1 - share
	return 1 - left*left*left
}

// Arrive eases the marks from an index on into place, as a screen that has just
// opened does. Their controls are in place already.
func (p *Page) Arrive(first int, since time.Time) {
	const (
		length       = 170 * time.Millisecond
		rise         = 14
		firstOpacity = 0.3
	)
	if p.ReducedMotion {
		return
	}
	share := EaseOut(p.Progress(since, length))
	if share == 1 {
		return
	}
	below := layout.Point{Y: rise * (1 - share)}
	opacity := firstOpacity + (1-firstOpacity)*share
	for i := first; i < len(p.Marks); i++ {
		p.Marks[i].Shift(below, opacity)
	}
}

// Busy draws a ring of dots that turns while something is being worked out.
func (p *Page) Busy(centre layout.Point) {
	const (
		dots    = 8
		dotSide = 5
		radius  = 9
		tick    = 100 * time.Millisecond
	)
	lead := int(p.Now.UnixMilli() / tick.Milliseconds() % dots)
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(lead-i) / dots)
		at := centre.Add(layout.Point{X: cos, Y: sin}.Mul(radius))
		p.Fill(layout.Around(at, dotSide, dotSide), dotSide, theme.Fade(p.Link, 1-float64(i)/dots))
	}
	p.ChangesAt(p.Now.Add(tick))
}
