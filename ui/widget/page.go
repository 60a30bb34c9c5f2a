// Package widget is the handful of controls that the screens need.
//
// A screen describes itself on a fresh [Page] whenever anything may have
// changed. The page holds the marks to draw and the controls to click, so the
// two cannot disagree; a [Router] sends input to those controls.
package widget

import (
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// Ruler measures text.
type Ruler interface {
	Width(text string, style theme.Type) float64
}

// Page is one frame of the window.
type Page struct {
	paint.Canvas
	theme.Palette
	Bounds        layout.Rect
	Scale         float64 // pixels a point
	Now           time.Time
	Ruler         Ruler
	Router        *Router
	ReducedMotion bool

	Controls []Control
	// Primary is the control that has the focus until the player moves it.
	Primary string
	// Caret is where typing goes; it is empty unless a field has the focus.
	Caret layout.Rect
	// Next is when the page will look different without any input; zero if never.
	Next time.Time
	// Hand is set when the pointer is over something that a click would act on.
	Hand bool
	// Shortened lists the texts that did not fit and were cut.
	Shortened []string

	reveal func(layout.Rect)
	wheels []wheelArea
}

// Control is a part of the page that takes input. Only ID and Rect are required.
type Control struct {
	ID   string // the same from one page to the next
	Rect layout.Rect
	Tip  string // shown while the pointer or the keyboard is on it
	// Group makes controls one stop for Tab; the arrows move among them.
	Group       string
	PointerOnly bool
	// Repeats makes a double-click two presses, and not one.
	Repeats bool

	Press func()
	// Pointer gets a press on the control and all that follows until the release.
	Pointer func(input.Event)
	// Key gets keys and typing while the control has the focus, and reports whether it used them.
	Key func(input.Event) bool
	// Blur is called when the focus leaves.
	Blur func()
	// Editor is a text field's, for copying and pasting.
	Editor *Editor

	clip   layout.Rect
	reveal func(layout.Rect)
}

type wheelArea struct {
	rect layout.Rect
	turn func(input.Event)
	drag func(distance float64)
	page func(key string) bool
}

// State is how a control should look.
type State struct{ Hovered, Held, Focused bool }

// Control adds a control on top of the earlier ones.
func (p *Page) Control(c Control) State {
	c.clip, c.reveal = p.Clip, p.reveal
	p.Controls = append(p.Controls, c)
	r := p.Router
	p.Hand = p.Hand || r.hovered == c.ID && c.Press != nil
	return State{Hovered: r.hovered == c.ID, Held: r.held.ID == c.ID, Focused: r.byKeyboard && r.focus == c.ID}
}

// OnWheel sends the wheel to turn while the pointer is over r.
func (p *Page) OnWheel(r layout.Rect, turn func(input.Event)) {
	p.wheels = append(p.wheels, wheelArea{rect: r, turn: turn})
}

// Cover dims what is on the page so far and puts it out of reach, for a dialog.
func (p *Page) Cover() {
	p.Controls, p.wheels, p.Primary, p.Caret = p.Controls[:0], nil, "", layout.Rect{}
	p.Fill(p.Bounds, 0, theme.Fade(theme.Shade, 0.8))
}

// FocusRing marks the control that the keyboard is on.
func (p *Page) FocusRing(state State, r layout.Rect, radius float64) {
	const offset = 4
	if state.Focused {
		p.Outline(r.Inset(-offset, -offset), radius+offset, 2, p.Text)
	}
}

// Wide reports whether a panel fits beside the board better than around it.
func (p *Page) Wide() bool { return p.Bounds.W >= 760 && p.Bounds.W >= p.Bounds.H*1.15 }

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
	return max(0, float64(passed)) / max(1, float64(length))
}

// EaseOut makes a share start fast and land softly.
func EaseOut(share float64) float64 { return 1 - (1-share)*(1-share)*(1-share) }
