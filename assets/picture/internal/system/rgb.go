//go:build (darwin || windows) && (amd64 || arm64)

package system

import (
	"errors"
	"image"
)

// OpensManyFormats is true, because one interface leads to every decoder that is installed.
const OpensManyFormats = true

var errBlank = errors.New("the system's decoder drew nothing")

// DecodeHEIF takes only plain tiles. The system gives eight bits of finished colour,
// and might turn or tone-map any other picture in a way of its own.
func DecodeHEIF(picture HEIF, use func(Decoded) error) error {
	if !picture.IsTile || picture.NeedsDepth {
		return ErrNoDecoder
	}

	err := DecodeFile(picture.File, func(decoded Decoded) error {
		// A tile has no transparency, so a clear pixel is one that was never drawn.
		if img, ok := decoded.Pixels.(*image.RGBA); !ok || !img.Opaque() {
			return errBlank
		}
		return use(decoded)
	})
	if err == nil || errors.Is(err, ErrOutOfMemory) {
		return err
	}
	// Windows may know the container and lack the codec, and then fails as it does
	// on a damaged file. So only a built-in decoder may call the file damaged.
	return errors.Join(ErrNoDecoder, err)
}
