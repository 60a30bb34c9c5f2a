package picture

import (
	"image"
	"image/gif"
	"io"

	"github.com/sergeymakinen/go-bmp"
)

// GIF and BMP need nothing but their decoders.

func inspectGIF(src *source) (header, error) {
	return inspectSize(src, gif.DecodeConfig)
}

func decodeGIF(src *source, _ header) (image.Image, error) {
	return gif.Decode(src.stream(0))
}

func inspectBMP(src *source) (header, error) {
	h, err := inspectSize(src, bmp.DecodeConfig)
	return h, unsupportedIf[bmp.UnsupportedError](err)
}

func decodeBMP(src *source, _ header) (image.Image, error) {
	img, err := bmp.Decode(src.stream(0))
	return img, unsupportedIf[bmp.UnsupportedError](err)
}

// inspectSize returns a header that holds only the size.
func inspectSize(src *source, decodeConfig func(io.Reader) (image.Config, error)) (header, error) {
	config, err := decodeConfig(src.stream(0))
	return header{size: image.Pt(config.Width, config.Height)}, err
}
