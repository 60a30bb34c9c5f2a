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

// Retype clicks a field, and replaces its text.
func (p *Driver) Retype(field, text string) {
	p.T.Helper()
	p.Click(field)
	p.Ctrl("A")
	p.Press(input.Backspace)
	p.Handle(input.Event{Kind: input.Typed, Text: text})
}

// Rename replaces the text of the field that has the focus, and presses Enter.
func (p *Driver) Rename(name string) {
	p.Ctrl("A")
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	p.Press(input.Enter)
}

// Drop drops files on the window, and waits until the player need not.
func (p *Driver) Drop(paths ...string) {
	p.T.Helper()
	p.Handle(input.Event{Kind: input.Drop, Paths: paths})
	p.Await("the import", func() bool { return p.Importer.Running == nil })
}

// ResizeWindow gives the window a size, zoomed as the real one would be.
func (p *Driver) ResizeWindow(width, height float64) {
	zoom := layout.Zoom(width, height)
	p.Resize(layout.Point{X: width / zoom, Y: height / zoom}, zoom)
	p.NextPage()
}
