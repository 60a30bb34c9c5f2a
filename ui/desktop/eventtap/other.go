//go:build !linux

package eventtap

import "errors"

// Tap hears nothing on this system.
type Tap struct{}

// Open fails on this system.
func Open(func()) (*Tap, error) { return nil, errors.ErrUnsupported }

// Take fails on this system.
func (*Tap) Take() (Events, error) { return Events{}, errors.ErrUnsupported }
