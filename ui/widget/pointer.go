package widget

import (
	"math"
	"time"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// drift is how far, in points, an unsteady hand may move between pressing and letting go.
const drift = 24

type click struct {
	id   string
	at   layout.Point
	when time.Time
}

// isDoubledBy reports whether a press is only the second half of a double-click,
// which would undo the first or land on whatever the first has put under the pointer.
func (c click) isDoubledBy(under *Control, at layout.Point, now time.Time) bool {
	const doubleClickTime = 600 * time.Millisecond
	const sameSpot = 10
	if under.ID == c.id && under.Repeats {
		return false
	}
	return now.Sub(c.when) < doubleClickTime && layout.Around(c.at, sameSpot, sameSpot).Contains(at)
}

// Pointer routes a pointer's or the wheel's event.
func (r *Router) Pointer(p *Page, e input.Event) {
	moved := e.At.Sub(r.pointer)
	r.pointer = e.At
	r.pointing = true

	switch e.Kind {
	case input.Wheel:
		p.turnWheel(e)
	case input.PointerDown:
		r.pointerDown(p, e)
	case input.PointerMove:
		r.pointerMove(p, e, moved)
	case input.PointerUp:
		r.pointerUp(p, e)
	default:
	}
}

func (p *Page) turnWheel(e input.Event) {
	for _, area := range p.wheels {
		if area.rect.Contains(e.At) {
			area.turn(e)
			return
		}
	}
	if v := p.viewportAt(e.At); v != nil {
		v.GlideBy(-e.Scroll * scrollStep)
	}
}

func (r *Router) pointerDown(p *Page, e input.Event) {
	under := p.controlAt(e.At)
	if under != nil && r.lastClick.isDoubledBy(under, e.At, p.Now) {
		return
	}
	r.byKeyboard = false
	r.down = true
	r.pressedAt = e.At
	r.held = Control{}
	if under != nil {
		r.held = *under
	}

	if r.held.PointerOnly {
		r.Blur(p)
	} else {
		r.setFocus(p, r.held.ID)
	}
	if r.held.Pointer != nil {
		r.held.Pointer(e)
	}
}

func (r *Router) pointerMove(p *Page, e input.Event, moved layout.Point) {
	r.aimed = true
	if r.held.Pointer != nil {
		r.held.Pointer(e)
		return
	}

	v := p.viewportAt(r.pressedAt)
	if !r.down || v == nil {
		return
	}
	// Dragging a list scrolls it, and then presses nothing.
	if r.held.ID == "" || math.Abs(e.At.Y-r.pressedAt.Y) > drift {
		r.held = Control{}
		v.JumpTo(v.target() - moved.Y)
	}
}

func (r *Router) pointerUp(p *Page, e input.Event) {
	held := r.held
	r.held = Control{}
	r.down = false
	if held.Pointer != nil {
		held.Pointer(e)
		return
	}

	c := p.Find(held.ID)
	if c == nil || c.Press == nil {
		return
	}
	onlyDrifted := e.At.Sub(r.pressedAt).Length() <= drift
	if onlyDrifted || p.IsOver(e.At, c.ID) {
		r.lastClick = click{id: c.ID, at: e.At, when: p.Now}
		c.Press()
	}
}
