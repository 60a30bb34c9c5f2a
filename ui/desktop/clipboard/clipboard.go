// Package clipboard is the system's clipboard. It needs no cgo, and nothing
// that a desktop does not come with.
package clipboard

import "errors"

// largestPaste is the most bytes that are taken from the clipboard.
const largestPaste = 128 << 20

var errTooLarge = errors.New("what was copied is too large")

// Contents is what has been copied. Both fields are empty if nothing has been
// that the game has a use for.
type Contents struct {
	Text    string // copied files are their paths or URIs, one a line
	Picture []byte // the bytes of a picture file
}

// Clipboard may wait for another program, so use it off the game loop.
type Clipboard interface {
	Read() (Contents, error)
	Write(text string) error
}
