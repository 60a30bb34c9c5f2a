package picture

import (
	"image"
	"math"
)

// A crop chooses the area of a picture to keep, and the size to give it.
type crop func(bounds image.Rectangle) (area image.Rectangle, size image.Point)

// reduction returns how many times smaller the crop makes a picture.
func (c crop) reduction(full image.Point) float64 {
	area, size := c(image.Rectangle{Max: full})
	return float64(longSide(area.Size())) / float64(longSide(size))
}

// wholePicture is the crop that keeps everything, at the size that Open promises.
func wholePicture(bounds image.Rectangle) (image.Rectangle, image.Point) {
	const (
		leastAcross = MaxSide / 2
		longestSide = 10 * MaxSide
	)

	long := longSide(bounds.Size())
	short := min(bounds.Dx(), bounds.Dy())
	toStaySharp := int(math.Round(leastAcross * float64(long) / float64(short)))
	kept := min(max(toStaySharp, MaxSide), long, longestSide)
	return bounds, withLongSide(bounds.Size(), kept)
}

// squareOf returns the crop that keeps the centre square.
func squareOf(side int) crop {
	side = max(side, 1)
	return func(bounds image.Rectangle) (image.Rectangle, image.Point) {
		return centreSquare(bounds), image.Pt(side, side)
	}
}

func centreSquare(r image.Rectangle) image.Rectangle {
	side := min(r.Dx(), r.Dy())
	corner := r.Min.Add(image.Pt((r.Dx()-side)/2, (r.Dy()-side)/2))
	return image.Rect(0, 0, side, side).Add(corner)
}

func longSide(size image.Point) int {
	return max(size.X, size.Y)
}

// withLongSide returns size scaled to the given long side, keeping its shape.
func withLongSide(size image.Point, side int) image.Point {
	factor := float64(side) / float64(longSide(size))
	width := int(float64(size.X)*factor + 0.5)
	height := int(float64(size.Y)*factor + 0.5)
	return image.Pt(max(width, 1), max(height, 1))
}

// reduced returns size made so many times smaller. It never enlarges.
func reduced(size image.Point, reduction float64) image.Point {
	return withLongSide(size, int(math.Round(float64(longSide(size))/max(reduction, 1))))
}

func pixelsIn(size image.Point) int64 {
	return int64(size.X) * int64(size.Y)
}
