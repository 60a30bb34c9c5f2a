package widget

import (
	"math"
	"time"

	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
)

// Slider picks a whole number from Min to Max.
type Slider struct {
	ID                    string
	Value, Min, Max, Step int
	Notches               []int // values to mark above the track
	Set                   func(int)
}

// Slider adds a slider, which the pointer drags and the left and right keys step.
func (p *Page) Slider(r layout.Rect, s Slider) {
	const knob = 20
	track, span := r.Middle(r.W-knob, 6), float64(max(1, s.Max-s.Min))
	set := func(value int) { s.Set(min(s.Max, max(s.Min, value))) }
	xOf := func(value int) float64 { return track.X + track.W*float64(value-s.Min)/span }
	state := p.Control(Control{
		ID: s.ID, Rect: r,
		Pointer: func(e input.Event) {
			set(s.Min + s.Step*int(math.Round((e.At.X-track.X)/track.W*span/float64(s.Step))))
		},
		Key: func(e input.Event) bool {
			way, isArrow := e.Arrow()
			if e.Kind != input.KeyDown || !isArrow || way.X == 0 {
				return false
			}
			set(s.Value + s.Step*int(way.X))
			return true
		},
	})
	p.Fill(track, 3, p.Hovered)
	p.Fill(layout.Rect{X: track.X, Y: track.Y, W: xOf(s.Value) - track.X, H: track.H}, 3, p.Link)
	for _, notch := range s.Notches {
		p.Fill(layout.Around(layout.Point{X: xOf(notch), Y: track.Y - 9}, 2, 9), 0, p.Warning)
	}
	handle := layout.Around(layout.Point{X: xOf(s.Value), Y: track.Centre().Y}, knob, knob)
	p.Fill(handle, knob/2, pick(state.Hovered || state.Held, p.Link, p.Text))
	p.FocusRing(state, handle, knob/2)
}

// Switch draws an on-off switch at the right of r. The knob's side and a tick
// show its state as well as the colour does.
func (p *Page) Switch(r layout.Rect, on bool) {
	track := r.CutRight(50, 0).Middle(50, 28)
	p.Fill(track, 14, pick(on, p.Accent, p.Hovered))
	if !on {
		p.Fill(track.CutLeft(28, 0).Inset(4, 4), 10, p.Muted)
		return
	}
	p.Fill(track.CutRight(28, 0).Inset(4, 4), 10, theme.OnAccent)
	foot := track.Centre().Add(layout.Point{X: 1, Y: 4})
	p.Line(foot.Add(layout.Point{X: -4, Y: -4}), foot, 2, theme.OnAccent)
	p.Line(foot, foot.Add(layout.Point{X: 6, Y: -8}), 2, theme.OnAccent)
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
