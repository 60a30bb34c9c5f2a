package picture

import (
	"context"
	"image"
)

// PrintThumbnail is [Thumbnail] with as much more of the picture as a 3:2 print shows, upright or
// on its side. The side is its shorter one.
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
		square := centreSquare(bounds)
		area := square.Inset(-square.Dx() / 4).Intersect(bounds)
		return area, area.Size().Mul(side).Div(square.Dx())
	}
}
