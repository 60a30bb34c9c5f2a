package picture

import (
	"image"
	"slices"

	"golang.org/x/image/draw"

	"slidepuzzle/assets/picture/internal/resample"
)

// Resize returns img scaled to a width and a height, without aliasing.
func Resize(img image.Image, width, height int) *image.RGBA {
	return scale(img, img.Bounds(), image.Pt(width, height))
}

// Thumbnail returns the centre square of img, side pixels wide.
func Thumbnail(img image.Image, side int) *image.RGBA {
	return scale(img, centreSquare(img.Bounds()), image.Pt(side, side))
}

// Enlarge returns a tiny picture enlarged for display, or img itself if it is
// big enough. A photo is enlarged smoothly to a long side of side pixels. Pixel
// art stays crisp: it grows by the largest whole factor that keeps it within that.
func Enlarge(img *image.RGBA, side int) *image.RGBA {
	size := img.Rect.Size()
	if img.Rect.Empty() || longSide(size) >= side {
		return img
	}
	if !isPixelArt(img) {
		return scale(img, img.Rect, withLongSide(size, side))
	}

	factor := side / longSide(size)
	if factor == 1 {
		return img
	}
	out := image.NewRGBA(image.Rectangle{Max: size.Mul(factor)})
	draw.NearestNeighbor.Scale(out, out.Rect, img, img.Rect, draw.Src, nil)
	return out
}

func scale(img image.Image, area image.Rectangle, size image.Point) *image.RGBA {
	if area.Empty() || size.X < 1 || size.Y < 1 {
		return image.NewRGBA(image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)))
	}
	out := resample.Scale(img, area, size)

	// The filter overshoots at edges, but no colour may exceed its alpha.
	for pixel := range slices.Chunk(out.Pix, bytesPerPixel) {
		alpha := pixel[alphaChannel]
		if alpha == 255 {
			continue
		}
		for channel := range colourChannels {
			pixel[channel] = min(pixel[channel], alpha)
		}
	}
	return out
}
