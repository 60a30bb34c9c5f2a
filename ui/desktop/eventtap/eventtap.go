// Package eventtap hears the window's keys and pointer one event at a time.
//
// Ebitengine reports only their state, once a frame. That loses the order of
// keys, cuts the corners of a fast sweep, and puts a click wherever the pointer
// has got to by then. It also knows Ctrl only by its usual place. X11 lets a
// second connection do better; other systems have no tap.
package eventtap

import "slidepuzzle/ui/input"

// Event is something that the player did. Its At is in the window's pixels. A
// key's Key is empty, for the window to fill in. A modifier has no Place either.
type Event struct {
	input.Event
	Alt bool
	Raw input.X11Key
}

// IsKey reports whether the event is the keyboard's, and not the pointer's.
func (e Event) IsKey() bool {
	return e.Kind == input.KeyDown || e.Kind == input.KeyUp
}
