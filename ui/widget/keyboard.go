package widget

import (
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// FocusedKey offers a key or typing to the control with the focus.
func (r *Router) FocusedKey(p *Page, e input.Event) bool {
	c := p.Find(r.focus)
	return c != nil && c.Key != nil && c.Key(e)
}

// Navigate moves the focus or presses its control, or scrolls.
func (r *Router) Navigate(p *Page, e input.Event) {
	current := p.Find(r.focus)
	way, isArrow := e.Arrow()
	switch {
	case e.Key == input.Enter || e.Key == input.Space:
		r.pressFocused(p, e)
	case e.Key == input.Tab || (isArrow && current == nil):
		r.moveFocus(p, p.tabStop(current, e.Shift))
	case isArrow:
		r.followArrow(p, current, way)
	default:
		p.turnPage(current, e.Key)
	}
}

func (r *Router) pressFocused(p *Page, e input.Event) {
	if !r.byKeyboard { // a focus that does not show must not take the press
		r.setFocus(p, p.Primary)
	}
	r.byKeyboard = true

	c := p.Find(r.focus)
	if c != nil && c.Press != nil && !e.Repeat {
		c.Press()
	}
}

func (r *Router) moveFocus(p *Page, next *Control) {
	r.byKeyboard = true
	if next != nil {
		r.Focus(p, next.ID)
	}
}

// followArrow scrolls rather than jump over text that has not been in view.
func (r *Router) followArrow(p *Page, current *Control, way layout.Point) {
	r.byKeyboard = true
	next := p.neighbour(current, way)
	v := current.viewport
	if next == nil {
		v = p.viewportToMove(current, way.Y)
	}
	if v != nil && v.CanMove(way.Y) && !v.isNear(next) {
		v.GlideBy(way.Y * scrollStep)
		return
	}
	r.moveFocus(p, next)
}

func (p *Page) turnPage(current *Control, key string) {
	direction := 1.0
	if key == input.PageUp || key == input.Home {
		direction = -1
	}
	v := p.viewportToMove(current, direction)
	if v == nil {
		return
	}
	switch key {
	case input.PageUp, input.PageDown:
		v.TurnPage(direction)
	case input.Home, input.End:
		v.GlideBy(direction * v.Most)
	}
}

// viewportToMove finds something that can scroll in a direction: preferably what holds the focus.
func (p *Page) viewportToMove(current *Control, direction float64) *Viewport {
	if current != nil && current.viewport != nil && current.viewport.CanMove(direction) {
		return current.viewport
	}
	for _, v := range p.viewports {
		if v.CanMove(direction) {
			return v
		}
	}
	return nil
}
