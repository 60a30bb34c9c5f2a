//go:build (darwin || windows) && (amd64 || arm64)

package system

import (
	"errors"
	"image"
)

// OpensManyFormats is true, because one interface leads to every decoder that is installed.
const OpensManyFormats = true

var errBlank = errors.New("the system's decoder drew nothing")

// DecodeHEIF leaves to the built-in decoders whatever the system might turn or
// tone-map in a way of its own, as it gives only eight bits of finished colour.
func DecodeHEIF(picture HEIF, use func(Decoded) error) error {
	if !picture.IsTile || picture.NeedsDepth {
		return ErrNoDecoder
	}

	return DecodeFile(picture.File, func(decoded Decoded) error {
		// A tile has no transparency, so a clear pixel is one that was never drawn.
		if img, ok := decoded.Pixels.(*image.RGBA); !ok || !img.Opaque() {
			return errBlank
		}
		return use(decoded)
	})
}
