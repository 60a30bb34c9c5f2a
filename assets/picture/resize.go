package picture

import (
	"image"

	"golang.org/x/image/draw"

	"slidepuzzle/assets/picture/internal/resample"
)

// Resize returns img scaled to w by h pixels, without aliasing.
func Resize(img image.Image, w, h int) *image.RGBA {
	return scale(img, img.Bounds(), image.Pt(w, h))
}

// Thumbnail returns the centre square of img, side pixels wide.
func Thumbnail(img image.Image, side int) *image.RGBA {
	return scale(img, centreSquare(img.Bounds()), image.Pt(side, side))
}

// Enlarge returns a tiny picture enlarged for display, or img itself if it is
// big enough. A photo is enlarged smoothly to longSide. Pixel art stays crisp:
// it grows by the largest whole factor that keeps it within longSide.
func Enlarge(img *image.RGBA, longSide int) *image.RGBA {
	if img.Rect.Empty() || longSideOf(img.Rect) >= longSide {
		return img
	}
	if !isPixelArt(img) {
		return scale(img, img.Rect, withLongSide(img.Rect.Size(), longSide))
	}
	factor := longSide / longSideOf(img.Rect)
	if factor == 1 {
		return img
	}
	out := image.NewRGBA(image.Rectangle{Max: img.Rect.Size().Mul(factor)})
	draw.NearestNeighbor.Scale(out, out.Rect, img, img.Rect, draw.Src, nil)
	return out
}

func scale(img image.Image, area image.Rectangle, size image.Point) *image.RGBA {
	if area.Empty() || size.X < 1 || size.Y < 1 {
		return image.NewRGBA(image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)))
	}
	out := resample.Scale(img, area, size)
	// The filter overshoots at edges, but no colour may exceed its alpha.
	for p := out.Pix; len(p) >= 4; p = p[4:] {
		if alpha := p[3]; alpha < 255 {
			p[0], p[1], p[2] = min(p[0], alpha), min(p[1], alpha), min(p[2], alpha)
		}
	}
	return out
}

func longSideOf(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

// withLongSide returns size scaled to the given long side, keeping its shape.
func withLongSide(size image.Point, longSide int) image.Point {
	factor := float64(longSide) / float64(max(size.X, size.Y))
	scaled := func(side int) int { return max(int(float64(side)*factor+0.5), 1) }
	return image.Pt(scaled(size.X), scaled(size.Y))
}

func centreSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	corner := r.Min.Add(image.Pt((r.Dx()-side)/2, (r.Dy()-side)/2))
	return image.Rect(0, 0, side, side).Add(corner)
}
