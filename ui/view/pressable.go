package view

import (
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Pressable is anything that is pressed as a whole: a button, a link, a card or a switch.
// One whose action is nil is disabled.
type Pressable struct {
	composite
	control widget.Control

	look    Look
	padding layout.Point
	radius  float64
	height  float64 // the least
	round   bool    // it keeps its own size, in the middle of its room
	ringed  bool    // being chosen shows as a ring
	ownFace bool    // its content draws the surface and the focus

	style      theme.Type
	symbol     icon.Icon
	trailing   icon.Icon
	detail     string
	primary    bool
	startFocus bool
}

// newPressable makes a control. Its content is built once all its options have been set.
func newPressable(c widget.Control, content func(p *widget.Page, b *Pressable) Element) *Pressable {
	b := &Pressable{
		control: c,
		radius:  theme.Radius,
		height:  theme.MinTarget,
		style:   theme.Strong,
	}
	b.build = func(p *widget.Page) Element {
		inside := content(p, b)
		return AtLeast(theme.MinTarget, b.height, Padded(b.padding.X, b.padding.Y, inside))
	}
	return b
}

// Icon puts an icon before a button's label.
func (b *Pressable) Icon(symbol icon.Icon) *Pressable {
	b.symbol = symbol
	return b
}

// IconAfter puts an icon, such as an arrow, after a button's label.
func (b *Pressable) IconAfter(symbol icon.Icon) *Pressable {
	b.trailing = symbol
	return b
}

// Detail adds a quieter line under the label of a button or a switch.
func (b *Pressable) Detail(detail string) *Pressable {
	b.detail = detail
	return b
}

// Primary makes the control bright. The first such on a page starts with the focus.
func (b *Pressable) Primary() *Pressable {
	b.look = Bright
	b.primary = true
	return b
}

// Large suits a screen's main button.
func (b *Pressable) Large() *Pressable {
	b.height = theme.LargeHeight
	b.style = theme.Title
	b.radius = theme.Pad
	return b
}

// Pill makes the ends round, as suits a header.
func (b *Pressable) Pill() *Pressable {
	b.radius = theme.MinTarget
	return b
}

// Look sets the surface.
func (b *Pressable) Look(look Look) *Pressable {
	b.look = look
	switch look {
	case Bare:
		b.padding = layout.Point{}
	case Glass:
		b.radius = theme.PanelRadius
	default:
	}
	return b
}

// Padding sets the margin round the content: at the sides, and above and below.
func (b *Pressable) Padding(x, y float64) *Pressable {
	b.padding = layout.Point{X: x, Y: y}
	return b
}

// Chosen makes the control one of several to choose from, and rings it if it is the chosen one.
func (b *Pressable) Chosen(chosen bool) *Pressable {
	if b.control.Role == access.Button {
		b.control.Role = access.Radio
	}
	b.control.Chosen = chosen
	b.ringed = true
	return b
}

// On makes a button a switch, which is bright while it is on.
func (b *Pressable) On(on bool) *Pressable {
	b.control.Role = access.Switch
	b.control.Chosen = on
	if on {
		b.look = Bright
	}
	return b
}

// Enabled disables the control unless a condition holds.
func (b *Pressable) Enabled(enabled bool) *Pressable {
	b.control.Disabled = !enabled
	return b
}

// Value gives a screen reader the control's present value, such as "2 of 3 stars".
func (b *Pressable) Value(value string) *Pressable {
	b.control.Value = value
	return b
}

// Shortcut names the key that does the same, in a tip.
func (b *Pressable) Shortcut(key string) *Pressable {
	if key != "" {
		b.control.Tip = b.control.Name + "  ·  " + key
		b.control.Description = key
	}
	return b
}

// Repeats makes a double-click two presses, as suits Undo or Next.
func (b *Pressable) Repeats() *Pressable {
	b.control.Repeats = true
	return b
}

// StartFocus gives the control the focus when its screen opens, if a condition holds.
func (b *Pressable) StartFocus(condition bool) *Pressable {
	b.startFocus = condition
	return b
}

// OnKey offers keys to a function while the control has the focus. It reports whether it used one.
func (b *Pressable) OnKey(handle func(input.Event) bool) *Pressable {
	b.control.Key = handle
	return b
}

// OnPointer sends a press and all that follows until the release to a function, in place of the action.
func (b *Pressable) OnPointer(handle func(input.Event)) *Pressable {
	b.control.Pointer = handle
	return b
}

// pointerOnly hides a part of a larger control from the keyboard and from screen readers.
func (b *Pressable) pointerOnly() *Pressable {
	b.control.Role = access.Unknown
	b.control.PointerOnly = true
	return b
}

func (b *Pressable) disabled() bool {
	return b.control.Disabled || b.control.Press == nil
}

// Draw is part of [Element].
func (b *Pressable) Draw(p *widget.Page, r layout.Rect) {
	if b.round {
		side := b.Width(p).Natural
		r = r.Middle(side, side)
	}
	control := b.control
	control.Rect = r
	control.Disabled = b.disabled()
	state := p.Control(control)
	isFirstPrimary := b.primary && p.Primary == ""
	if !control.Disabled && (b.startFocus || isFirstPrimary) {
		p.Primary = control.ID
	}

	content := func(p *widget.Page, inside layout.Rect) {
		p.Within(control.ID, func() { b.composite.Draw(p, inside) })
	}
	if b.ownFace {
		content(p, r)
		return
	}
	b.drawOnFace(p, r, state, content)
}

// drawOnFace draws the control's surface, its content on that, and its rings.
func (b *Pressable) drawOnFace(
	p *widget.Page, r layout.Rect, state widget.State, content func(*widget.Page, layout.Rect),
) {
	radius := min(b.radius, r.H/2)
	inside, palette := b.paintFace(p, r, radius, state)
	p.WithPalette(palette, func() { content(p, inside) })

	if b.ringed && b.control.Chosen {
		p.ChosenRing(r, radius)
	}
	p.FocusRing(state, r, radius)
}

func (b *Pressable) paintFace(
	p *widget.Page, r layout.Rect, radius float64, state widget.State,
) (layout.Rect, theme.Palette) {
	switch {
	case b.disabled() && p.Outlined: // faded text would lack contrast
		p.DashedOutline(r, theme.Border, p.Edge)
		return r, p.Palette
	case b.disabled():
		p.Fill(r, radius, theme.Fade(p.Raised, theme.DisabledOpacity))
		return r, p.WithInk(theme.Fade(p.Muted, theme.DisabledOpacity))
	case b.look == segment && b.control.Chosen:
		p.Fill(r, radius, p.Text)
		return r, p.WithInk(p.Ground)
	default:
		return b.look.paint(p, r, radius, state)
	}
}
