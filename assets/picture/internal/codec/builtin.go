package codec

import (
	"bytes"
	"errors"
	"image"
	"slices"

	"github.com/gen2brain/avif"

	"slidepuzzle/assets/picture/internal/system"
)

// Both built-in decoders free their output before they return it, and their
// allocator then writes over this many bytes at its start.
const overwrittenLength = 32

var errNoPixels = errors.New("avif: the decoder returned no pixels")

func (j Job) decodeAV1() (system.Decoded, error) {
	img, err := avif.Decode(bytes.NewReader(j.File))
	if err != nil {
		return system.Decoded{}, err
	}

	switch img := img.(type) {
	case *image.RGBA:
		err = checkAndMend(img.Pix, img.Stride, 1)
	case *image.RGBA64:
		err = checkAndMend(img.Pix, img.Stride, 2)
	}
	return system.Decoded{Pixels: img}, err
}

func checkAndMend(pixels []byte, stride, channelLength int) error {
	if len(pixels) > overwrittenLength && !isDrawn(pixels[overwrittenLength:], channelLength) {
		return errNoPixels
	}
	mendFirstRow(pixels, stride)
	return nil
}

// isDrawn tells pixels from memory that was never written, which is what AVIF's
// decoder returns, as a success, when it fails on a frame. Such memory is wholly
// clear, or holds colours brighter than their premultiplied alpha allows.
func isDrawn(pixels []byte, channelLength int) bool {
	const channels = 4

	anyShows := false
	for pixel := range slices.Chunk(pixels, channels*channelLength) {
		brightest := max(pixel[0], pixel[channelLength], pixel[2*channelLength])
		alpha := pixel[3*channelLength]
		if brightest > alpha {
			return false
		}
		anyShows = anyShows || alpha > 0
	}
	return anyShows
}

// mendFirstRow replaces the overwritten bytes with those below, which are the nearest that are left.
func mendFirstRow(samples []byte, stride int) {
	if len(samples) >= 2*stride && stride >= overwrittenLength {
		copy(samples[:overwrittenLength], samples[stride:])
	}
}
