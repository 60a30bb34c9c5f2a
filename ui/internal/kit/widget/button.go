package widget

import (
	"image/color"
	"strconv"

	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
)

// Look is how much a button stands out.
type Look int

// The looks.
const (
	Plain Look = iota
	Primary
	Link
	Quiet
)

// NoNote lines a button's label up with those of neighbours that have notes.
const NoNote = " "

// Button is a labelled control. One with neither Press nor Pointer is disabled.
type Button struct {
	ID, Label string
	Note      string // a key or a detail, at the right where there is room
	Look      Look
	On        bool // shown as switched on
	Repeats   bool // see Control
	Press     func()
	Pointer   func(input.Event)
}

// Button adds a button. The first primary one on a page starts with the focus.
func (p *Page) Button(r layout.Rect, b Button) {
	var state State
	enabled := b.Press != nil || b.Pointer != nil
	if enabled {
		state = p.Control(Control{ID: b.ID, Rect: r, Press: b.Press, Pointer: b.Pointer, Repeats: b.Repeats})
	}
	if enabled && b.Look == Primary && p.Primary == "" {
		p.Primary = b.ID
	}
	surface, ink, noteInk := p.buttonColors(b.Look, state, enabled)
	p.FocusRing(state, r, theme.Radius)
	if state.Held && state.Hovered {
		r = r.Inset(1, 1)
	}
	p.Fill(r, theme.Radius, surface)
	if b.On {
		p.Outline(r, theme.Radius, 2, p.Link)
	}
	style, inside := theme.Strong, r.Inset(theme.Pad, 0)
	if b.Look == Primary && r.H > theme.ButtonHeight {
		style = theme.Heading
	} else if b.Look == Link {
		style = theme.Caption
	}
	if b.Note == "" || p.Ruler.Width(b.Label, style)+p.Ruler.Width(b.Note, theme.Small)+6 > inside.W {
		p.Label(r.Inset(6, 0), b.Label, style, ink, Centre)
		return
	}
	p.Label(inside, b.Label, style, ink, Left)
	p.Label(inside, b.Note, theme.Small, noteInk, Right)
}

func (p *Page) buttonColors(look Look, state State, enabled bool) (surface, ink, note color.NRGBA) {
	switch {
	case !enabled:
		return theme.Fade(p.Raised, 0.4), p.Muted, p.Muted
	case look == Primary:
		return pick(state.Hovered, p.AccentHovered, p.Accent), theme.OnAccent, theme.OnAccent
	case look == Link:
		return pick(state.Hovered, p.Raised, color.NRGBA{}), p.Link, p.Muted
	case look == Quiet:
		return pick(state.Hovered, p.Raised, color.NRGBA{}), pick(state.Hovered, p.Text, p.Muted), p.Muted
	}
	return pick(state.Hovered, p.Hovered, p.Raised), p.Text, p.Muted
}

func pick(first bool, a, b color.NRGBA) color.NRGBA {
	if first {
		return a
	}
	return b
}

// Buttons lays buttons out in r, so many to a row. The last row's share its width.
func (p *Page) Buttons(r layout.Rect, perRow int, gap float64, buttons ...Button) {
	for _, row := range r.Split(1, (len(buttons)+perRow-1)/perRow, gap) {
		count := min(perRow, len(buttons))
		for i, cell := range row.Split(count, 1, gap) {
			p.Button(cell, buttons[i])
		}
		buttons = buttons[count:]
	}
}

// Card adds one of several choices, for the caller to write or draw on.
func (p *Page) Card(c Control, chosen bool) {
	state := p.Control(c)
	p.Fill(c.Rect, theme.Radius, pick(state.Hovered || chosen, p.Raised, p.Panel))
	if chosen {
		p.Outline(c.Rect, theme.Radius, 2, p.Link)
	}
	p.FocusRing(state, c.Rect, theme.Radius)
}

// Tabs adds a row of choices, of which chosen (an index, or -1) is marked.
func (p *Page) Tabs(r layout.Rect, id string, labels []string, chosen int, choose func(int)) {
	for i, cell := range r.Split(len(labels), 1, 6) {
		p.Card(Control{ID: id + ":" + strconv.Itoa(i), Rect: cell, Press: func() { choose(i) }}, i == chosen)
		p.Label(cell.Inset(5, 0), labels[i], theme.Strong, pick(i == chosen, p.Text, p.Muted), Centre)
	}
}

// Arrow adds a button that shows a direction.
func (p *Page) Arrow(r layout.Rect, id string, direction layout.Point, press func()) {
	p.Button(r, Button{ID: id, Press: press, Repeats: true})
	p.Arrowhead(r.Centre(), direction, 13, p.Text)
}

// Stepper adds a value between two arrows, which call step with -1 and 1.
func (p *Page) Stepper(r layout.Rect, id, value string, step func(int)) {
	p.Fill(r, theme.Radius, p.Panel)
	p.Arrow(r.CutLeft(r.H, 4), id+":less", layout.Point{X: -1}, func() { step(-1) })
	p.Arrow(r.CutRight(r.H, 4), id+":more", layout.Point{X: 1}, func() { step(1) })
	p.Label(r, value, theme.Strong, p.Text, Centre)
}
