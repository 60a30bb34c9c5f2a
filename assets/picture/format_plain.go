package picture

import (
	"image"
	"image/gif"
	"io"

	"slidepuzzle/assets/picture/internal/bmp"
	"slidepuzzle/assets/picture/internal/jpeg"
)

// JPEG, GIF and BMP need little but their decoders.

func inspectJPEG(src *source) (header, error) {
	found, err := jpeg.ReadHeader(src.stream())
	h := header{size: found.Size, orientation: exifOrientation(found.EXIF)}
	h.space.Profile = found.Profile
	return h, err
}

func decodeJPEG(src *source, maxShrink int) (image.Image, error) {
	return jpeg.Decode(src.stream(), maxShrink)
}

func inspectGIF(src *source) (header, error) { return inspectSize(src, gif.DecodeConfig) }

func decodeGIF(src *source, _ int) (image.Image, error) { return gif.Decode(src.stream()) }

func inspectBMP(src *source) (header, error) { return inspectSize(src, bmp.DecodeConfig) }

func decodeBMP(src *source, _ int) (image.Image, error) { return bmp.Decode(src.stream()) }

// inspectSize returns a header that holds only the size.
func inspectSize(src *source, decodeConfig func(io.Reader) (image.Config, error)) (header, error) {
	config, err := decodeConfig(src.stream())
	return header{size: image.Pt(config.Width, config.Height)}, err
}
