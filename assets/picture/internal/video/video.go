// Package video holds what still pictures borrow from video: the headers in
// which HEVC and AV1 streams tell their colours, and the planes of luma and
// chroma that their decoders give. It decodes no pixels.
package video

import "image"

// The codes of ITU-T H.273 that are treated apart.
const (
	// MatrixIdentity says that the three planes are green, blue and red.
	MatrixIdentity = 0
	// Unspecified is the code for primaries, a curve or a matrix that is not told.
	Unspecified = 2
)

// A Signal says how the planes of a picture turn into red, green and blue.
type Signal struct {
	Matrix       int // a code of ITU-T H.273
	LimitedRange bool
}

// Colours is all that a stream or its container says about colour.
type Colours struct {
	Signal
	Primaries int // a code of ITU-T H.273
	Transfer  int // a code of ITU-T H.273
}

// Sampling says how finely a picture is stored.
type Sampling struct {
	Depth      int  // bits in a sample
	Grey       bool // it has no chroma
	FullChroma bool // its chroma is finer than 4:2:0
}

// A Stream is what the header of a coded picture says.
type Stream struct {
	Colours
	Sampling
	Size image.Point // as coded, with any padding; zero if it could not be read
}

func unknownStream() Stream {
	return Stream{
		Colours:  Colours{Signal: Signal{Matrix: Unspecified}, Primaries: Unspecified, Transfer: Unspecified},
		Sampling: Sampling{Depth: 8},
	}
}
