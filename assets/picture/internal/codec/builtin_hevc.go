//go:build !noheic

package codec

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/gen2brain/heic"

	"slidepuzzle/assets/picture/internal/system"
	"slidepuzzle/assets/picture/internal/video"
)

// HasBuiltInHEVC is false in a build with the tag noheic.
const HasBuiltInHEVC = true

// The decoder pads short rows of chroma, and its Go wrapper then mixes them up.
const narrowestPicture = 97

var errTooNarrow = fmt.Errorf("heic: the picture is too narrow: %w", errors.ErrUnsupported)

func (j Job) decodeHEVC() (system.Decoded, error) {
	if j.Coded.X > 0 && j.Coded.X < narrowestPicture {
		return system.Decoded{}, errTooNarrow
	}
	img, err := heic.Decode(bytes.NewReader(j.fileForHEVC()))
	if err != nil {
		return system.Decoded{}, err
	}

	switch img := img.(type) {
	case *image.YCbCr:
		return j.mendPlanes(video.PlanesOf(img, j.Signal)), nil
	case *image.Gray:
		luma := video.Plane{Samples: img.Pix, Stride: img.Stride}
		return j.mendPlanes(&video.Planes{Signal: j.Signal, Size: img.Rect.Size(), Depth: 8, Luma: luma}), nil
	case *image.RGBA:
		mendFirstRow(img.Pix, img.Stride)
	case *image.NRGBA:
		mendFirstRow(img.Pix, img.Stride)
	}
	return system.Decoded{Pixels: img}, nil
}

// fileForHEVC returns the job's file in the form that the decoder accepts.
func (j Job) fileForHEVC() []byte {
	const (
		brandAt      = 8
		configKind   = "hvcC"
		channelsKind = "pixi"
		ignoredKind  = "free"
	)

	file := bytes.Clone(j.File)
	copy(file[brandAt:], "heic") // it wants this brand first, where some phones put "mif1"

	// It cannot reduce a grey picture to eight bits, unless it is to give it as a coloured one.
	if j.Sampling.Grey && j.Sampling.Depth > 8 {
		_, config, _ := bytes.Cut(file, []byte(configKind))
		video.ClaimChroma(config)
		file = bytes.Replace(file, []byte(channelsKind), []byte(ignoredKind), 1)
	}
	return file
}

func (j Job) mendPlanes(planes *video.Planes) system.Decoded {
	mendFirstRow(planes.Luma.Samples, planes.Luma.Stride)
	planes.DroppedBits = max(j.Sampling.Depth-planes.Depth, 0)
	return system.Decoded{Planes: planes}
}
