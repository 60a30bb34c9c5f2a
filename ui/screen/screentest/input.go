package screentest

import (
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// Press presses keys and lets them go, one after another.
func (p *Driver) Press(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key})
		p.Handle(input.Event{Kind: input.KeyUp, Key: key})
		if key == input.Enter { // what it presses may read the disk
			p.Flush()
		}
	}
}

// Ctrl presses keys with Ctrl held.
func (p *Driver) Ctrl(keys ...string) {
	for _, key := range keys {
		p.Handle(input.Event{Kind: input.KeyDown, Key: key, Ctrl: true})
		p.Flush()
	}
}

// Pointer sends one event of the pointer.
func (p *Driver) Pointer(kind input.Kind, at layout.Point) {
	p.Handle(input.Event{Kind: kind, At: at})
}

// ClickAt clicks at a point.
func (p *Driver) ClickAt(at layout.Point) {
	p.Pointer(input.PointerDown, at)
	p.Pointer(input.PointerUp, at)
}

// Click clicks the middle of controls, one after another.
func (p *Driver) Click(ids ...string) {
	p.T.Helper()
	for _, id := range ids {
		p.ClickAt(p.Rect(id).Centre())
		p.Flush()
	}
}
