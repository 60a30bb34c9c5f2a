// Package codec runs the decoders that are not written in Go: the system's own,
// and the built-in ones for HEVC and AV1, which are WebAssembly.
//
// They run in child processes. A decoder cannot be interrupted, may crash, and
// may take any amount of memory, and in a child none of that can hurt the game.
package codec

import (
	"errors"
	"fmt"
	"image"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/resample"
	"slidepuzzle/assets/picture/internal/system"
	"slidepuzzle/assets/picture/internal/video"
)

// These failures, and errors.ErrUnsupported, do not mean that the file is damaged.
var (
	ErrNoDecoder   = system.ErrNoDecoder
	ErrOutOfMemory = system.ErrOutOfMemory
	ErrStopped     = errors.New("the decoding process ended")
)

// A Kind is a way of coding a picture.
type Kind int

// The kinds. Only the first two have a built-in decoder.
const (
	HEVC      Kind = iota // in a HEIF file
	AV1                   // in a HEIF file
	OtherHEIF             // any other codec in a HEIF file
	OtherFile             // any other format
)

// A Job asks for an area of a coded picture, at a size. It is sent to a child process as it is.
type Job struct {
	Kind     Kind
	File     []byte
	Coded    image.Point // the size of all that must be decoded
	Sampling video.Sampling
	Signal   video.Signal
	// IsTile says that File is one coded picture, with no crop, turn or profile for a decoder to apply.
	IsTile bool
	// Space is set if the pixels are to go through its View before they are reduced.
	Space colour.Space

	Area image.Rectangle
	Size image.Point
}

// decodeBySystem does the job in this process, with the system's decoder.
func (j Job) decodeBySystem() (*image.RGBA, error) {
	var result *image.RGBA
	use := func(decoded system.Decoded) error {
		var err error
		result, err = j.reduce(decoded)
		return err
	}

	if j.Kind == OtherFile {
		err := system.DecodeFile(j.File, use)
		return result, err
	}

	err := system.DecodeHEIF(system.HEIF{
		File:       j.File,
		IsHEVC:     j.Kind == HEVC,
		IsTile:     j.IsTile,
		NeedsDepth: j.Space.NeedsView(),
		Signal:     j.Signal,
	}, use)
	return result, err
}

// decodeBuiltIn does the job in this process, with WebAssembly.
func (j Job) decodeBuiltIn() (*image.RGBA, error) {
	decode := j.decodeAV1
	if j.Kind == HEVC {
		decode = j.decodeHEVC
	}

	decoded, err := decode()
	if err != nil {
		return nil, err
	}
	return j.reduce(decoded)
}

// reduce returns the area and size that the job asks for. It keeps none of the decoder's memory.
func (j Job) reduce(decoded system.Decoded) (*image.RGBA, error) {
	// A system may describe one picture of a file and decode another, as with a
	// raw file and its preview. Area would then be a mere corner of it.
	if j.Kind == OtherFile && decoded.Bounds().Size() != j.Coded {
		return nil, fmt.Errorf("the system gave %v, not %v: %w", decoded.Bounds(), j.Coded, errors.ErrUnsupported)
	}
	if j.Area.Empty() || !j.Area.In(decoded.Bounds()) {
		return nil, fmt.Errorf("the picture is %v, but its header says %v", decoded.Bounds(), j.Area)
	}

	img := decoded.Pixels
	switch {
	case decoded.Planes != nil && j.Space.NeedsView():
		img = decoded.Planes.Exact()
	case decoded.Planes != nil:
		img = decoded.Planes.Quick(j.Area)
	}

	if j.Space.NeedsView() {
		img = j.Space.View(resample.TrueColours(img))
	}
	return resample.Scale(img, j.Area, j.Size), nil
}
