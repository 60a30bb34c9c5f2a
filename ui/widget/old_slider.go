package widget

import (
	"math"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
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
	p.Fill(layout.Rect{X: track.X, Y: track.Y, W: xOf(s.Value) - track.X, H: track.H}, 3, p.Star)
	for _, notch := range s.Notches {
		p.Fill(layout.Around(layout.Point{X: xOf(notch), Y: track.Y - 9}, 2, 9), 0, p.Warning)
	}
	handle := layout.Around(layout.Point{X: xOf(s.Value), Y: track.Centre().Y}, knob, knob)
	p.Fill(handle, knob/2, pick(state.Hovered || state.Held, p.Link, p.Text))
	p.FocusRing(state, handle, knob/2)
}
