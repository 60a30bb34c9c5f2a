package picture

import (
	"hash"
	"image"
	"time"

	"slidepuzzle/assets/picture/internal/colour"
)

// A header is what a file says about its pixels, and the way to get them.
type header struct {
	format      Format
	size        image.Point // as stored, before it is turned upright
	orientation orientation
	space       colour.Space
	memory      int64 // about how many bytes decoding takes

	taken      time.Time
	fromCamera bool // it names the maker of a camera
	screenshot bool // it says that it is a screenshot

	// decode returns the first frame as it is stored. If that is cheaper, it
	// may return it up to reduction times smaller.
	decode func(reduction float64) (image.Image, error)
	// decodesToView says that if space.NeedsView, decode has applied space.View
	// already. A child process does so, as it sends back only eight bits.
	decodesToView bool

	// fingerprint hashes the coded pixels. It is set where a picture may be
	// decoded by more than one decoder, as their pixels differ a little.
	fingerprint func(hash.Hash) error
	// preview is a small copy that the file holds, or nil.
	preview *header
}

// upright returns the size of the picture once it is oriented.
func (h header) upright() image.Point {
	return h.orientation.sizeOf(h.size)
}
