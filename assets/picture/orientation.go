package picture

import (
	"image"

	"slidepuzzle/assets/picture/internal/parallel"
)

const quartersInCircle = 4

// An orientation is one of the eight ways to lay a picture down: mirror it
// left to right or not, then turn it clockwise. The zero value changes nothing.
type orientation struct {
	mirror bool
	turns  int // 0 to 3 quarters
}

// exifOrientations gives what it takes to put upright a picture with each of EXIF's codes.
var exifOrientations = map[int64]orientation{
	2: {mirror: true},
	3: {turns: 2},
	4: {mirror: true, turns: 2},
	5: {mirror: true, turns: 3},
	6: {turns: 1},
	7: {mirror: true, turns: 1},
	8: {turns: 3},
}

// exifOrientation takes a code that makes no sense to mean upright.
func exifOrientation(code int64) orientation {
	return exifOrientations[code]
}

// turned returns o followed by a clockwise turn, which may be negative.
func (o orientation) turned(quarters int) orientation {
	turns := (o.turns + quarters%quartersInCircle + quartersInCircle) % quartersInCircle
	return orientation{mirror: o.mirror, turns: turns}
}

// mirrored returns o followed by a mirroring, in which its turn runs backwards.
func (o orientation) mirrored() orientation {
	return orientation{mirror: !o.mirror}.turned(-o.turns)
}

// sizeOf returns the size that a picture has once it is oriented.
func (o orientation) sizeOf(size image.Point) image.Point {
	if o.turns%2 == 1 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// bounds returns the bounds that img has once it is oriented.
func (o orientation) bounds(img *image.RGBA) image.Rectangle {
	return image.Rectangle{Max: o.sizeOf(img.Rect.Size())}
}

// offset returns where in img.Pix the oriented picture's pixel x,y is.
func (o orientation) offset(img *image.RGBA, x, y int) int {
	right := img.Rect.Dx() - 1
	bottom := img.Rect.Dy() - 1

	switch o.turns {
	case 1:
		x, y = y, bottom-x
	case 2:
		x, y = right-x, bottom-y
	case 3:
		x, y = right-y, x
	}
	if o.mirror {
		x = right - x
	}
	return y*img.Stride + bytesPerPixel*x
}

// apply returns a copy, with its origin at 0,0, of an area of the oriented picture.
func (o orientation) apply(img *image.RGBA, area image.Rectangle) *image.RGBA {
	// A turn reads down columns. Working in small squares keeps those reads in the cache.
	const square = 64

	out := image.NewRGBA(image.Rectangle{Max: area.Size()})
	step := o.offset(img, 1, 0) - o.offset(img, 0, 0)

	parallel.Bands(area.Dy(), square, func(top, bottom int) {
		for left := 0; left < area.Dx(); left += square {
			width := min(square, area.Dx()-left)
			for y := top; y < bottom; y++ {
				from := o.offset(img, area.Min.X+left, area.Min.Y+y)
				to := out.PixOffset(left, y)
				for range width {
					copy(out.Pix[to:to+bytesPerPixel], img.Pix[from:from+bytesPerPixel])
					from += step
					to += bytesPerPixel
				}
			}
		}
	})
	return out
}
