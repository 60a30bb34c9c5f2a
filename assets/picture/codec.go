package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gen2brain/avif"

	"slidepuzzle/assets/picture/internal/resample"
)

// A codec is a video decoder that runs as WebAssembly, named by its files' brand.
type codec string

const (
	codecHEVC codec = "heic"
	codecAV1  codec = "avif"
)

func (c codec) itemKind() string {
	if c == codecHEVC {
		return "hvc1"
	}
	return "av01"
}

// bytesPerPixel is about the most memory that the decoder takes for a picture
// with a configuration (hvcC or av1C). It is so much because WebAssembly's
// memory is copied each time that it grows.
func (c codec) bytesPerPixel(config []byte) int64 {
	n, deep, fullChroma := int64(22), false, false
	switch {
	case c == codecAV1:
		n = 45
		if len(config) > 2 {
			const highBitDepth, subsampledDown = 0x40, 0x04
			deep, fullChroma = config[2]&highBitDepth != 0, config[2]&subsampledDown == 0
		}
	case len(config) > 17:
		const chroma420 = 1
		deep, fullChroma = config[17]&7 > 0, config[16]&3 > chroma420
	}
	if deep {
		n = n * 5 / 2
	}
	if fullChroma {
		n = n * 3 / 2
	}
	return n
}

// decode does the job in this process.
func (j tileJob) decode() (_ *image.RGBA, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("decoder panicked: %v", cause)
		}
	}()
	decode := decodeAV1
	if j.Codec == codecHEVC {
		decode = decodeHEVC
	}
	img, err := decode(j.File)
	if err != nil {
		return nil, err
	}
	if !j.Area.In(img.Bounds()) {
		return nil, errors.New("the picture is smaller than its container says")
	}
	switch planes := img.(type) {
	case *image.YCbCr:
		visible, _ := planes.SubImage(j.Area).(*image.YCbCr) // or the filter would reach into the padding
		img = &resample.Video{YCbCr: visible, Matrix: j.Signal.Matrix, LimitedRange: j.Signal.LimitedRange}
	case *image.Gray:
		if j.Signal.LimitedRange {
			stretchRange(planes.Pix)
		}
	}
	return resample.Scale(img, j.Area, j.Size), nil
}

func stretchRange(lumas []byte) {
	const black, white = 16, 235
	for i, level := range lumas {
		lumas[i] = uint8((int(min(max(level, black), white)) - black) * 255 / (white - black))
	}
}

func decodeAV1(file []byte) (image.Image, error) {
	img, err := avif.Decode(bytes.NewReader(file))
	var pix []byte
	var stride, channelLength int
	switch img := img.(type) {
	case *image.RGBA:
		pix, stride, channelLength = img.Pix, img.Stride, 1
	case *image.RGBA64:
		pix, stride, channelLength = img.Pix, img.Stride, 2
	default:
		return img, err
	}
	if len(pix) > speckLength && !isDrawn(pix[speckLength:], channelLength) {
		return nil, errors.New("avif: the decoder returned no pixels")
	}
	mendFirstRow(pix, stride)
	return img, err
}

// isDrawn tells pixels from memory that was never written, which is what AVIF's
// decoder returns, as a success, when it fails on a frame. Such memory is wholly
// clear, or holds colours brighter than their premultiplied alpha allows.
func isDrawn(pix []byte, channelLength int) bool {
	var anyAlpha byte
	for p := range slices.Chunk(pix, 4*channelLength) {
		alpha := p[3*channelLength]
		if max(p[0], p[channelLength], p[2*channelLength]) > alpha {
			return false
		}
		anyAlpha |= alpha
	}
	return anyAlpha != 0
}

const speckLength = 32

// mendFirstRow hides the specks that both decoders leave. They free their
// output before returning it, and the allocator writes its links over the
// start. The pixels below are the nearest that are left.
func mendFirstRow(pix []byte, stride int) {
	if len(pix) >= 2*stride && stride >= speckLength {
		copy(pix[:speckLength], pix[stride:])
	}
}
