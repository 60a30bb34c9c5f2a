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

// The decoder pads short rows to this length, and its Go wrapper then mixes them up.
const shortestRow = 64

var errTooNarrow = fmt.Errorf("heic: the picture is too narrow: %w", errors.ErrUnsupported)

func (j Job) decodeHEVC() (system.Decoded, error) {
	img, err := heic.Decode(bytes.NewReader(j.fileForHEVC()))
	if err != nil {
		return system.Decoded{}, err
	}

	switch img := img.(type) {
	case *image.YCbCr:
		planes := video.PlanesOf(img, j.Signal)
		return j.mendPlanes(planes, planes.Blue)
	case *image.Gray:
		luma := video.Plane{Samples: img.Pix, Stride: img.Stride}
		return j.mendPlanes(&video.Planes{Signal: j.Signal, Size: img.Rect.Size(), Depth: 8, Luma: luma}, luma)
	case *image.RGBA:
		mendFirstRow(img.Pix, img.Stride)
	case *image.NRGBA:
		mendFirstRow(img.Pix, img.Stride)
	}
	return system.Decoded{Pixels: img}, nil
}

// fileForHEVC returns the job's file in the form that the decoder accepts.
func (j Job) fileForHEVC() []byte {
	const brandAt, configKind = 8, "hvcC"

	file := bytes.Clone(j.File)
	copy(file[brandAt:], "heic") // it wants this brand first, where some phones put "mif1"

	// It cannot reduce a grey picture to eight bits, unless it is to give it as a coloured one.
	if j.Sampling.Grey && j.Sampling.Depth > 8 {
		_, config, _ := bytes.Cut(file, []byte(configKind))
		video.ClaimChroma(config)
	}
	return file
}

func (j Job) mendPlanes(planes *video.Planes, narrowest video.Plane) (system.Decoded, error) {
	if narrowest.Stride < shortestRow {
		return system.Decoded{}, errTooNarrow
	}
	mendFirstRow(planes.Luma.Samples, planes.Luma.Stride)
	planes.DroppedBits = max(j.Sampling.Depth-planes.Depth, 0)
	return system.Decoded{Planes: planes}, nil
}
