// Package system calls the operating system's own picture decoders, without
// cgo: libheif and libjxl on Linux, ImageIO on macOS, and WIC on Windows.
//
// A fault in one of them ends the process, so call it only in a child.
// Each system has these:
//
//	// OpensManyFormats says whether a file that our decoders refuse is worth offering.
//	const OpensManyFormats bool
//	// DecodeHEIF decodes a HEIC or AVIF file.
//	func DecodeHEIF(picture HEIF, use func(Decoded) error) error
//	// InspectFile reads the header of a file in another format.
//	func InspectFile(file []byte) (Header, error)
//	// DecodeFile decodes the picture that InspectFile describes.
//	func DecodeFile(file []byte, use func(Decoded) error) error
//
// What use is given may be the decoder's own memory, and is valid only during the call.
package system

import (
	"errors"
	"image"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/video"
)

// The failures that are told apart from a damaged file.
var (
	ErrNoDecoder   = errors.New("the system has no decoder for the picture")
	ErrOutOfMemory = errors.New("the decoder ran out of memory")
	ErrCutOff      = errors.New("the decoder ran out of data")
)

// HEIF is a file to decode, and what is known of it.
type HEIF struct {
	File   []byte
	IsHEVC bool
	// IsTile says that it is one coded picture, with no crop, turn or profile to apply.
	IsTile bool
	// NeedsDepth says that eight bits of red, green and blue would lose too much.
	NeedsDepth bool
	Signal     video.Signal
}

// Header describes the pixels that DecodeFile gives.
type Header struct {
	Size        image.Point
	Orientation int64 // as EXIF numbers it
	Space       colour.Space
	Depth       int    // bits in a sample
	EXIFBox     []byte // as JPEG XL stores it, or nil
}

// Decoded is a picture in one of two forms. The other is nil.
type Decoded struct {
	Pixels image.Image
	Planes *video.Planes
}

// Bounds returns those of the picture.
func (d Decoded) Bounds() image.Rectangle {
	if d.Planes != nil {
		return image.Rectangle{Max: d.Planes.Size}
	}
	return d.Pixels.Bounds()
}
