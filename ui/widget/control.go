package widget

import (
	"slices"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// Control is a part of the page that takes input.
type Control struct {
	ID   string // the same from one page to the next
	Rect layout.Rect

	// What a screen reader says. Only a control that is PointerOnly may do without a role and a name.
	Role        access.Role
	Name        string
	Value       string
	Description string
	Range       access.Range
	// Chosen is true of a switch that is on, and of the chosen one of several.
	Chosen bool
	// Disabled controls are described, but take no input.
	Disabled bool

	// Tip is shown while the pointer or the keyboard is on the control.
	Tip string
	// Group makes controls one stop for Tab; the arrows move among them.
	Group string
	// PointerOnly controls never have the focus, as the keyboard has another way to do the same.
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

	clip     layout.Rect
	viewport *Viewport
	item     int // of a list, counted from 1; 0 outside any
}

func (c *Control) visible() bool {
	return !c.Rect.Intersect(c.clip).Empty()
}

// State is how a control should look.
type State struct {
	Hovered bool
	Held    bool
	Focused bool
}

// Pressed reports whether letting go now would press the control.
func (s State) Pressed() bool {
	return s.Held && s.Hovered
}

// Control adds a control on top of the earlier ones.
func (p *Page) Control(c Control) State {
	if c.Role != access.Unknown || !c.PointerOnly {
		p.Describe(c.node())
	}
	if c.Disabled {
		return State{}
	}

	c.clip = p.Clip
	c.viewport = p.scope.viewport
	if p.scope.list != "" {
		c.Group = p.scope.list
		c.item = p.scope.item
	}
	p.Controls = append(p.Controls, c)

	state := p.StateOf(c.ID)
	if state.Hovered && c.Press != nil {
		p.Hand = true
	}
	return state
}

// StateOf tells how the control with an ID should look.
func (p *Page) StateOf(id string) State {
	r := p.Router
	return State{
		Hovered: r.hovered == id,
		Held:    r.held.ID == id,
		Focused: r.byKeyboard && r.focus == id,
	}
}

// AsListItem describes one item of a list. Tab visits the controls of one
// item and then leaves the list; the arrows lead to the other items.
func (p *Page) AsListItem(list string, index int, describe func()) {
	outer := p.scope
	p.scope.list = list
	p.scope.item = index + 1
	describe()
	p.scope = outer
}

// Find returns the control with an ID, or nil.
func (p *Page) Find(id string) *Control {
	for i := range p.Controls {
		if p.Controls[i].ID == id {
			return &p.Controls[i]
		}
	}
	return nil
}

// IsOver reports whether a control is the topmost at a point.
func (p *Page) IsOver(at layout.Point, id string) bool {
	c := p.controlAt(at)
	return c != nil && c.ID == id
}

func (p *Page) controlAt(at layout.Point) *Control {
	for i := range slices.Backward(p.Controls) {
		c := &p.Controls[i]
		if c.Rect.Contains(at) && c.clip.Contains(at) {
			return c
		}
	}
	return nil
}

type wheelArea struct {
	rect layout.Rect
	turn func(input.Event)
}

// OnWheel sends the wheel to turn while the pointer is over r.
func (p *Page) OnWheel(r layout.Rect, turn func(input.Event)) {
	p.wheels = append(p.wheels, wheelArea{rect: r, turn: turn})
}
