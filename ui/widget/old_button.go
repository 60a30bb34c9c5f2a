package widget

import (
	"image/color"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// Look is how much a button stands out.
type Look int

// The looks. A screen has one Primary button at most.
const (
	Plain Look = iota
	Primary
	Link
)

// Button is a control with a word, an icon or both. One with neither Press nor
// Pointer is disabled.
type Button struct {
	ID, Label string
	Icon      icon.Icon
	Key       string // that does the same, for the tooltip
	Note      string // a detail after the label, where there is room
	Look      Look
	On        bool // shown as switched on
	Repeats   bool // see Control
	Press     func()
	Pointer   func(input.Event)
}

// buttonControl adds a button's control. The first primary one on a page starts with the focus.
func (p *Page) buttonControl(r layout.Rect, b Button, tip string) (state State, enabled bool) {
	if b.Press == nil && b.Pointer == nil {
		return State{}, false
	}
	if b.Look == Primary && p.Primary == "" {
		p.Primary = b.ID
	}
	if b.Key != "" {
		tip = b.Label + "  ·  " + b.Key
	}
	return p.Control(Control{
		ID: b.ID, Role: access.Button, Name: b.Label, Rect: r, Tip: tip,
		Press: b.Press, Pointer: b.Pointer, Repeats: b.Repeats,
	}), true
}

// buttonFace draws a button with nothing on it, and returns the room and the ink for that.
func (p *Page) buttonFace(
	r layout.Rect, radius float64, b Button, state State, enabled bool,
) (layout.Rect, color.NRGBA) {
	p.FocusRing(state, r, radius)
	pressed := state.Held && state.Hovered
	switch {
	case !enabled:
		p.Fill(r, radius, theme.Fade(p.Raised, 0.5))
		return r, theme.Fade(p.Muted, 0.55)
	case b.Look == Primary || b.On:
		return p.BrightFace(r, radius, state), theme.OnAccent
	case b.Look == Link:
		p.Fill(r, radius, pick(state.Hovered, p.Raised, color.NRGBA{}))
		return r, p.Link
	case pressed:
		r = r.Inset(1, 1)
	}
	p.Glass(r, radius, pick(state.Hovered, p.Hovered, p.Raised))
	return r, p.Text
}

func pick(first bool, a, b color.NRGBA) color.NRGBA {
	if first {
		return a
	}
	return b
}

// Button adds a button with its icon and label side by side.
func (p *Page) Button(r layout.Rect, b Button) {
	state, enabled := p.buttonControl(r, b, "")
	r, ink := p.buttonFace(r, min(16, r.H*0.3), b, state, enabled)
	style := theme.Strong
	switch {
	case b.Look == Link:
		style = theme.Type{Size: 15, Weight: theme.Medium}
	case b.Label == "":
		style.Size = r.H * 0.55
	case b.Look == Primary && r.H >= 60:
		style = theme.Title
	case b.Look == Primary && r.H > theme.ButtonHeight:
		style = theme.Heading
	}
	const gap = 8
	room, labelWidth := r.Inset(gap, 0), p.Ruler.Width(b.Label, style)
	iconWidth, noteWidth := style.Size*1.35+gap, p.Ruler.Width(b.Note, theme.Small)+gap+2
	if b.Icon == "" || iconWidth+labelWidth > room.W && b.Label != "" {
		iconWidth = 0
	}
	if b.Note == "" || iconWidth+labelWidth+noteWidth > room.W {
		noteWidth = 0
	}
	line := room.Middle(iconWidth+labelWidth+noteWidth, room.H)
	if iconWidth > 0 {
		p.Icon(line.CutLeft(iconWidth-gap, gap), b.Icon, ink)
	}
	if noteWidth > 0 {
		p.Label(line.CutRight(noteWidth, 0), b.Note, theme.Small, ink, Right)
	}
	p.Label(line, b.Label, style, ink, Centre)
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

// IconButton adds a round button whose label is its tooltip.
func (p *Page) IconButton(r layout.Rect, b Button) {
	state, enabled := p.buttonControl(r.Fit(1), b, b.Label)
	p.disc(r.Fit(1), b, state, enabled)
}

func (p *Page) disc(r layout.Rect, b Button, state State, enabled bool) {
	face, ink := p.buttonFace(r, r.H/2, b, state, enabled)
	p.Icon(face.Middle(r.H*0.52, r.H*0.52), b.Icon, ink)
}

// Tools adds a row of round buttons, each with its label under it.
func (p *Page) Tools(r layout.Rect, buttons ...Button) {
	for i, cell := range r.Split(len(buttons), 1, 2) {
		b := buttons[i]
		state, enabled := p.buttonControl(cell, b, "")
		p.Label(cell.CutBottom(20, 5), b.Label, theme.Caption, pick(enabled, p.Text, p.Muted), Centre)
		p.disc(cell.Inset(3, 0).Fit(1), b, state, enabled)
	}
}
