// Package eventtap listens to the window's arrow keys and pointer beside
// Ebitengine, which reports only their state, once a frame. That merges keys
// rolled within a frame, and cuts the corners of a fast sweep. X11 lets a second
// connection hear the same events one by one; other systems have no tap.
package eventtap

import "image"

// Events is what has happened since the last time of asking, in order.
type Events struct {
	Arrows []string      // presses, named as input.Event.Key is; a held key's repeats are left out
	Path   []image.Point // of the pointer while no button is down, in the window's pixels
}
