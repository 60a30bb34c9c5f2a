package picture

import (
	"image"

	"slidepuzzle/assets/picture/internal/parallel"
)

// An orientation is one of the eight ways to lay a picture down: mirror it
// left to right or not, then turn it clockwise. The zero value changes nothing.
type orientation struct {
	mirror bool
	turns  int // 0 to 3 quarters
}

// fromEXIF returns what it takes to put upright a picture with this EXIF code.
func fromEXIF(code uint32) orientation {
	byCode := [...]orientation{2: {true, 0}, 3: {false, 2}, 4: {true, 2}, 5: {true, 3}, 6: {false, 1}, 7: {true, 1}, 8: {false, 3}}
	if code >= uint32(len(byCode)) {
		return orientation{}
	}
	return byCode[code]
}

// turned returns o followed by a clockwise turn, which may be negative.
func (o orientation) turned(quarters int) orientation {
	return orientation{o.mirror, (o.turns + quarters) & 3}
}

// mirrored returns o followed by a mirroring, in which its turn runs backwards.
func (o orientation) mirrored() orientation { return orientation{!o.mirror, -o.turns & 3} }

// bounds returns the bounds that img has once it is oriented.
func (o orientation) bounds(img *image.RGBA) image.Rectangle {
	if o.turns%2 == 1 {
		return image.Rect(0, 0, img.Rect.Dy(), img.Rect.Dx())
	}
	return image.Rect(0, 0, img.Rect.Dx(), img.Rect.Dy())
}

// offset returns where in img.Pix the oriented picture's pixel x,y is.
func (o orientation) offset(img *image.RGBA, x, y int) int {
	right, bottom := img.Rect.Dx()-1, img.Rect.Dy()-1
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
	return y*img.Stride + 4*x
}

// apply returns a copy, with its origin at 0,0, of an area of the oriented picture.
func (o orientation) apply(img *image.RGBA, area image.Rectangle) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: area.Size()})
	step := o.offset(img, 1, 0) - o.offset(img, 0, 0)
	// A turn reads down columns. Small squares keep those reads in the cache.
	const square = 64
	parallel.Bands(area.Dy(), square, func(top, bottom int) {
		for left := 0; left < area.Dx(); left += square {
			width := min(square, area.Dx()-left)
			for y := top; y < bottom; y++ {
				from := o.offset(img, area.Min.X+left, area.Min.Y+y)
				for row := out.Pix[out.PixOffset(left, y):][:4*width]; len(row) >= 4; row = row[4:] {
					*(*[4]byte)(row) = [4]byte(img.Pix[from:])
					from += step
				}
			}
		}
	})
	return out
}
