package view

import (
	"math"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Scale is the whole numbers that a slider can pick, and the one that it has.
type Scale struct {
	Min, Max, Now int
	Step          int   // 1 if it is left out
	Notches       []int // values to mark above the track
}

// Slider picks a number by a click on its track, by dragging, by the buttons at
// its ends or by the arrow keys. The value is the number in words, such as "40%".
func Slider(id, name, value string, scale Scale, set func(int)) Element {
	const valueWidth = 44 // so that the track keeps still as the value changes
	s := newSlider(id, name, value, scale, set)
	row := Row(
		stepButton(id+":less", icon.Minus, func() { s.step(-1) }),
		Grow(s),
		stepButton(id+":more", icon.Add, func() { s.step(1) }),
		Width(valueWidth, partOf(id, Text(value).Muted().Right())),
	)
	return row.Gap(theme.Tight).NoStack()
}

// Track is a Slider with no buttons and no value beside it, for a screen that has its own.
func Track(id, name, value string, scale Scale, set func(int)) Element {
	return newSlider(id, name, value, scale, set)
}

// partOf makes a screen reader take an element for a part of a control.
func partOf(id string, e Element) Element {
	return decorated{Element: e, draw: func(p *widget.Page, r layout.Rect) {
		p.Within(id, func() { e.Draw(p, r) })
	}}
}

func stepButton(id string, symbol icon.Icon, press func()) Element {
	return IconButton(id, "", symbol, press).Repeats().pointerOnly()
}

// stepByArrows calls step with -1 for the left arrow key and 1 for the right.
func stepByArrows(step func(int)) func(input.Event) bool {
	return func(e input.Event) bool {
		way, _ := e.Arrow()
		if e.Kind != input.KeyDown || way.X == 0 {
			return false
		}
		step(int(way.X))
		return true
	}
}

type slider struct {
	control widget.Control
	scale   Scale
	set     func(int)
}

func newSlider(id, name, value string, scale Scale, set func(int)) *slider {
	scale.Step = max(1, scale.Step)
	s := &slider{scale: scale, set: set}
	s.control = widget.Control{
		ID:    id,
		Role:  access.Slider,
		Name:  name,
		Value: value,
		Range: access.Range{Min: float64(scale.Min), Max: float64(scale.Max), Now: float64(scale.Now)},
		Key:   stepByArrows(s.step),
	}
	return s
}

func (s *slider) step(steps int) {
	s.pick(s.scale.Now + steps*s.scale.Step)
}

func (s *slider) pick(value int) {
	s.set(min(s.scale.Max, max(s.scale.Min, value)))
}

func (s *slider) length() float64 {
	return float64(max(1, s.scale.Max-s.scale.Min))
}

func (s *slider) Width(*widget.Page) layout.Span {
	return layout.Span{Least: theme.SliderWidth, Natural: 2 * theme.SliderWidth}
}

func (s *slider) Height(*widget.Page, float64) layout.Span {
	return layout.Exactly(theme.MinTarget)
}

func (s *slider) Draw(p *widget.Page, r layout.Rect) {
	knobSide := enlarged(p, theme.KnobSide)
	track := r.Middle(r.W-knobSide, enlarged(p, theme.TrackHeight))
	control := s.control
	control.Rect = r
	control.Pointer = func(e input.Event) {
		along := (e.At.X - track.X) / track.W * s.length()
		steps := int(math.Round(along / float64(s.scale.Step)))
		s.pick(s.scale.Min + steps*s.scale.Step)
	}
	state := p.Control(control)

	placeOf := func(value int) layout.Point {
		share := float64(value-s.scale.Min) / s.length()
		return layout.Point{X: track.X + track.W*share, Y: track.Centre().Y}
	}
	drawBar(p, track, float64(s.scale.Now-s.scale.Min)/s.length())
	for _, notch := range s.scale.Notches {
		above := placeOf(notch).Sub(layout.Point{Y: knobSide / 2})
		p.Fill(layout.Around(above, theme.Border, theme.Gap), 0, p.Warning)
	}

	knob := layout.Around(placeOf(s.scale.Now), knobSide, knobSide)
	ink := p.Text
	if state.Hovered || state.Held {
		ink = p.Link
	}
	p.Fill(knob, knobSide/2, ink)
	p.FocusRing(state, knob, knobSide/2)
}

// Stepper shows a value between two arrows, which call step with -1 and 1. So do the arrow keys.
func Stepper(id, name, value string, step func(int)) Element {
	row := Row(
		stepButton(id+":less", icon.Less, func() { step(-1) }),
		Grow(Padded(theme.Gap, 0, Text(value).Style(theme.Strong).Centre())),
		stepButton(id+":more", icon.More, func() { step(1) }),
	)
	content := Padded(theme.Tight, theme.Tight, row.Gap(0).NoStack())

	return decorated{Element: content, draw: func(p *widget.Page, r layout.Rect) {
		r = r.Middle(r.W, content.Height(p, r.W).Natural)
		state := p.Control(widget.Control{
			ID:    id,
			Role:  access.Slider,
			Name:  name,
			Value: value,
			Rect:  r,
			Key:   stepByArrows(step),
		})
		radius := min(r.H/2, theme.MinTarget)
		Sunken.paint(p, r, radius, state)
		partOf(id, content).Draw(p, r)
		p.FocusRing(state, r, radius)
	}}
}
