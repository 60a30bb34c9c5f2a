//go:build !linux

package eventtap

import (
	"errors"
	"image"
)

// Tap hears nothing on this system.
type Tap struct{}

// Open fails on this system.
func Open(func()) (*Tap, error) {
	return nil, errors.ErrUnsupported
}

// Take fails on this system.
func (*Tap) Take() ([]Event, error) {
	return nil, errors.ErrUnsupported
}

// Origin is unknown on this system.
func (*Tap) Origin() image.Point {
	return image.Point{}
}
