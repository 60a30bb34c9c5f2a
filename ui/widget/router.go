package widget

import (
	"math"
	"slices"
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// Router sends input to a page's controls, and remembers from one page to the
// next which has the focus and which the pointer.
type Router struct {
	focus      string
	covered    []string // the focus on each page under this one
	byKeyboard bool     // the focus shows only to those who use it
	hovered    string
	held       Control
	pointer    layout.Point
	pointing   bool
	aimed      bool // the pointer has moved on this page, and so is where it is on purpose
	down       bool
	pressedAt  layout.Point
	lastClick  click
}

type click struct {
	id   string
	at   layout.Point
	when time.Time
}

// isDoubledBy reports whether a press is only the second half of a double-click,
// which would undo the first or land on whatever the first has put under the pointer.
func (c click) isDoubledBy(under *Control, at layout.Point, now time.Time) bool {
	const doubleClickTime, slack = 600 * time.Millisecond, 10
	meant := under.ID == c.id && under.Repeats
	return !meant && now.Sub(c.when) < doubleClickTime && layout.Around(c.at, slack, slack).Contains(at)
}

// Focused is the ID of the control with the focus.
func (r *Router) Focused() string { return r.focus }

// PointerAt is where the pointer was last seen.
func (r *Router) PointerAt() layout.Point { return r.pointer }

// Blur sends the focus back to the page's primary control.
func (r *Router) Blur(p *Page) { r.setFocus(p, "") }

// Push lets go of a page that is about to be covered, and remembers its focus.
func (r *Router) Push(p *Page) {
	r.covered = append(r.covered, r.focus)
	r.Blur(p)
	r.held, r.aimed = Control{}, false
}

// Pop lets go of a page that is about to close, and restores the focus under it.
func (r *Router) Pop(p *Page) {
	r.Blur(p)
	r.held, r.aimed = Control{}, false
	if len(r.covered) > 0 {
		r.focus, r.covered = r.covered[len(r.covered)-1], r.covered[:len(r.covered)-1]
	}
}

// Forget makes this page and those under it start from their primary controls.
func (r *Router) Forget() {
	clear(r.covered)
	r.focus, r.held, r.aimed = "", Control{}, false
}

// Adopt fits the focus and the hover to a new page. It reports whether either
// moved, in which case the page is out of date.
func (r *Router) Adopt(p *Page) bool {
	focus, hovered := r.focus, ""
	if p.Find(focus) == nil {
		focus = p.Primary
	}
	if c := p.controlAt(r.pointer); c != nil && r.pointing && (r.held.ID == "" || r.held.ID == c.ID) {
		hovered = c.ID
	}
	moved := focus != r.focus || hovered != r.hovered
	r.focus, r.hovered = focus, hovered
	return moved
}

// Find returns the control with an ID, or nil.
func (p *Page) Find(id string) *Control {
	if i := slices.IndexFunc(p.Controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return &p.Controls[i]
	}
	return nil
}

// IsOver reports whether a control is the topmost at a point.
func (p *Page) IsOver(at layout.Point, id string) bool {
	c := p.controlAt(at)
	return c != nil && c.ID == id
}

func (p *Page) controlAt(at layout.Point) *Control {
	for i, c := range slices.Backward(p.Controls) {
		if c.Rect.Contains(at) && c.clip.Contains(at) {
			return &p.Controls[i]
		}
	}
	return nil
}

// Pointer routes a pointer's or the wheel's event.
func (r *Router) Pointer(p *Page, e input.Event) {
	moved := e.At.Sub(r.pointer)
	r.pointer, r.pointing = e.At, true
	under := p.controlAt(e.At)
	switch e.Kind {
	case input.Wheel:
		for _, area := range p.wheels {
			if area.rect.Contains(e.At) {
				area.turn(e)
			}
		}
		return
	case input.PointerDown:
		if under != nil && r.lastClick.isDoubledBy(under, e.At, p.Now) {
			return
		}
		r.byKeyboard, r.held, r.pressedAt, r.down = false, Control{}, e.At, true
		if under == nil || under.PointerOnly {
			r.setFocus(p, "")
		} else {
			r.setFocus(p, under.ID)
		}
		if under != nil {
			r.held = *under
		}
	case input.PointerMove:
		r.aimed = true
		if r.down && r.held.Pointer == nil {
			r.scrollByDrag(p, moved.Y)
		}
	default:
	}
	held := r.held
	if e.Kind == input.PointerUp {
		r.held, r.down = Control{}, false
	}
	if held.Pointer != nil {
		held.Pointer(e)
	} else if e.Kind == input.PointerUp && under != nil && under.ID == held.ID && under.Press != nil {
		r.lastClick = click{under.ID, e.At, p.Now}
		under.Press()
	}
}

// scrollByDrag drags the list under the pointer, which then presses nothing.
func (r *Router) scrollByDrag(p *Page, distance float64) {
	const slack = 8
	for _, area := range p.wheels {
		if area.drag != nil && area.rect.Contains(r.pressedAt) && (r.held.ID == "" || math.Abs(r.pointer.Y-r.pressedAt.Y) > slack) {
			r.held = Control{}
			area.drag(distance)
		}
	}
}

// FocusedKey offers a key or typing to the control with the focus.
func (r *Router) FocusedKey(p *Page, e input.Event) bool {
	c := p.Find(r.focus)
	return c != nil && c.Key != nil && c.Key(e)
}

// Navigate moves the focus or presses its control, or turns the page of a list.
func (r *Router) Navigate(p *Page, e input.Event) {
	current := p.Find(r.focus)
	var next *Control
	switch way, isArrow := e.Arrow(); {
	case e.Key == input.Enter || e.Key == input.Space:
		if !r.byKeyboard { // a focus that does not show must not take the press
			r.setFocus(p, p.Primary)
			current = p.Find(p.Primary)
		}
		r.byKeyboard = true
		if current != nil && current.Press != nil && !e.Repeat {
			current.Press()
		}
		return
	case e.Key == input.Tab || isArrow && current == nil:
		next = p.tabStop(current, e.Shift)
	case isArrow:
		if next = p.neighbour(current, way); next == nil {
			p.scrollBy(-way.Y) // to read what lies beyond the last control
		}
	default:
		for _, area := range p.wheels {
			if area.page != nil && area.page(e.Key) {
				break
			}
		}
		return
	}
	r.byKeyboard = true
	if next != nil {
		r.setFocus(p, next.ID)
		if next.reveal != nil {
			next.reveal(next.Rect)
		}
	}
}

func (r *Router) setFocus(p *Page, id string) {
	old := p.Find(r.focus)
	r.focus = id
	if old != nil && old.ID != id && old.Blur != nil {
		old.Blur()
	}
}
