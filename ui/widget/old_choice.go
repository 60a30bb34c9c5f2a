package widget

import (
	"image/color"
	"strconv"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// Card adds a control for the caller to write or draw on, marked if it is the
// chosen one of several.
func (p *Page) Card(c Control, chosen bool) {
	state := p.Control(c)
	p.Glass(c.Rect, theme.Radius, pick(state.Hovered, p.Hovered, p.Raised))
	p.Choice(c.Rect, theme.Radius, state, chosen)
}

// Tile adds a panel that can be pressed as a whole.
func (p *Page) Tile(c Control, chosen bool) State {
	radius := min(theme.PanelRadius, c.Rect.H/4)
	state := p.Control(c)
	p.Glass(c.Rect, radius, p.Panel)
	p.Fill(c.Rect, radius, pick(state.Hovered, p.Raised, color.NRGBA{}))
	p.Choice(c.Rect, radius, state, chosen)
	return state
}

// Choice rings a control if it is chosen, and if the keyboard is on it.
func (p *Page) Choice(r layout.Rect, radius float64, state State, chosen bool) {
	if chosen {
		r, radius = r.Inset(-2, -2), radius+2
		p.Outline(r, radius, 3, p.Star)
	}
	p.FocusRing(state, r.Inset(1, 1), radius)
}

// Tabs adds a row of choices, of which chosen (an index, or -1) is marked.
func (p *Page) Tabs(r layout.Rect, id string, labels []string, chosen int, choose func(int)) {
	const inset = 3
	p.Fill(r, theme.Radius, p.Raised)
	for i, cell := range r.Inset(inset, inset).Split(len(labels), 1, 2) {
		state := p.Control(Control{ID: id + ":" + strconv.Itoa(i), Rect: cell, Press: func() { choose(i) }})
		ink := pick(state.Hovered, p.Text, p.Muted)
		if i == chosen {
			ink = p.Ground
			p.Fill(cell, theme.Radius-inset, p.Text)
		}
		p.FocusRing(state, cell, theme.Radius-inset)
		p.Label(cell.Inset(4, 0), labels[i], theme.Strong, ink, Centre)
	}
}

// Stepper adds a value between two arrows, which call step with -1 and 1.
func (p *Page) Stepper(r layout.Rect, id, value string, step func(int)) {
	p.Fill(r, r.H/2, p.Raised)
	less := Button{ID: id + ":less", Icon: icon.Less, Repeats: true, Press: func() { step(-1) }}
	more := Button{ID: id + ":more", Icon: icon.More, Repeats: true, Press: func() { step(1) }}
	p.IconButton(r.CutLeft(r.H, 4).Inset(3, 3), less)
	p.IconButton(r.CutRight(r.H, 4).Inset(3, 3), more)
	p.Label(r, value, theme.Strong, p.Text, Centre)
}

// Switch draws an on-off switch at the right of r. The knob's side and a tick
// show its state as well as the colour does.
func (p *Page) Switch(r layout.Rect, on bool) {
	track := r.CutRight(50, 0).Middle(50, 28)
	p.Fill(track, 14, pick(on, theme.Accent, p.Hovered))
	if !on {
		p.Fill(track.CutLeft(28, 0).Inset(4, 4), 10, p.Muted)
		return
	}
	knob := track.CutRight(28, 0).Inset(3, 3)
	p.Fill(knob, 11, theme.OnAccent)
	p.Icon(knob.Inset(3, 3), icon.Check, theme.Accent)
}
