// Package clipboard is the system's clipboard. It needs no cgo, and nothing
// that a desktop does not come with.
package clipboard

// Contents is what has been copied. Both fields are empty if nothing has been
// that we have a use for.
type Contents struct {
	Text    string // copied files are their URIs, one a line
	Picture []byte // a picture file's bytes; only X11 gives these
}

// Clipboard may wait for another program, so use it off the game loop.
type Clipboard interface {
	Read() (Contents, error)
	Write(text string) error
}
