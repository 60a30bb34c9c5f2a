package picture

import (
	"context"
	"image"
)

// PrintThumbnail returns the centre of img, cropped as a photo print is: no longer than 3:2,
// upright or on its side. Its shorter edge has side pixels.
func PrintThumbnail(img *image.RGBA, side int) *image.RGBA {
	area, size := printOf(side)(img.Rect)
	return scale(img, area, size)
}

// QuickPrintThumbnail is [QuickThumbnail] in the shape of a [PrintThumbnail].
func QuickPrintThumbnail(ctx context.Context, path string, side int) (*image.RGBA, error) {
	return quickCrop(ctx, path, printOf(side))
}

// printOf returns the crop that keeps the centre square, and a quarter of its side beyond each end.
func printOf(side int) crop {
	return func(bounds image.Rectangle) (image.Rectangle, image.Point) {
		if bounds.Empty() {
			return bounds, image.Pt(side, side)
		}

		square := centreSquare(bounds)
		area := square.Inset(-square.Dx() / 4).Intersect(bounds)
		return area, area.Size().Mul(side).Div(square.Dx())
	}
}
