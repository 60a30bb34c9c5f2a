package picture

import (
	"image"

	"slidepuzzle/assets/picture/internal/bmp"
)

func inspectBMP(src *source) (header, error) {
	config, err := bmp.DecodeConfig(&cursor{src: src})
	if err != nil {
		return header{}, err
	}

	size := image.Pt(config.Width, config.Height)
	return header{
		size:   size,
		memory: bytesPerPixel * pixelsIn(size),
		decode: func(float64) (image.Image, error) {
			img, err := bmp.Decode(src.stream())
			return keepPartial(src, img, err)
		},
	}, nil
}
