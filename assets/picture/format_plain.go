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
	// Past this many pixels, a picture is decoded at half its size or less.
	const mostDecoded, sequentialBytes, progressiveBytes = 100_000_000, 3, 8
	found, err := jpeg.ReadHeader(src.stream())
	h := header{size: found.Size, orientation: exifOrientation(found.EXIF)}
	h.space.Profile = found.Profile
	h.memory = min(pixelsIn(h.size), mostDecoded) * sequentialBytes
	if found.Progressive {
		h.memory = min(pixelsIn(h.size), mostDecoded) * progressiveBytes
	}
	return h, err
}

func decodeJPEG(src *source, reduction float64) (image.Image, error) {
	// The decoder's way of reducing is rough, so some is left for a proper filter.
	const margin = 1.2
	img, err := jpeg.Decode(src.stream(), int(reduction/margin))
	if img != nil && err != nil && src.readErr == nil {
		src.partial, err = true, nil
	}
	return img, cutOffIfShort(err)
}

func inspectGIF(src *source) (header, error) {
	h, err := inspectSize(src, gif.DecodeConfig)
	h.memory = 2 * pixelsIn(h.size) // an interlaced picture is copied
	return h, err
}

func decodeGIF(src *source, _ float64) (image.Image, error) { return gif.Decode(src.stream()) }

func inspectBMP(src *source) (header, error) {
	h, err := inspectSize(src, bmp.DecodeConfig)
	h.memory = 4 * pixelsIn(h.size)
	return h, err
}

func decodeBMP(src *source, _ float64) (image.Image, error) { return bmp.Decode(src.stream()) }

// inspectSize returns a header that holds only the size.
func inspectSize(src *source, decodeConfig func(io.Reader) (image.Config, error)) (header, error) {
	config, err := decodeConfig(src.stream())
	return header{size: image.Pt(config.Width, config.Height)}, err
}
