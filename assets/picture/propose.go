package picture

import (
	"image"
	"math"
)

// Propose returns the largest rectangle of the shape cols:rows that fits in
// img, placed where the detail is, or in the centre when the detail is even.
// It is measured from img's top left corner, as Frame.Rect is.
func Propose(img *image.RGBA, cols, rows int) image.Rectangle {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	if cols < 1 || rows < 1 || img.Rect.Empty() {
		return image.Rect(0, 0, width, height)
	}
	// The largest rectangle spans the picture one way and can slide the other.
	if width*rows > height*cols {
		span := max((height*cols+rows/2)/rows, 1)
		left := bestStart(detailAlong(img, width, height, 4, img.Stride), width, span)
		return image.Rect(left, 0, left+span, height)
	}
	span := max((width*rows+cols/2)/cols, 1)
	top := bestStart(detailAlong(img, height, width, img.Stride, 4), height, span)
	return image.Rect(0, top, width, top+span)
}

// detailAlong cuts img into slices along one axis and returns how much its
// colour changes within each. The steps are in bytes, along and across the axis.
func detailAlong(img *image.RGBA, length, breadth, stepAlong, stepAcross int) []float64 {
	const (
		maxSamples = 192
		grain      = 8 // changes up to this are noise or a gradient
	)
	detail := make([]float64, min(length, maxSamples))
	across := min(breadth, maxSamples)
	pixel := func(i, j int) []byte {
		i, j = min(i, len(detail)-1), min(j, across-1)
		return img.Pix[(2*i+1)*length/(2*len(detail))*stepAlong+(2*j+1)*breadth/(2*across)*stepAcross:]
	}
	for i := range detail {
		for j := range across {
			here := pixel(i, j)
			change := max(difference(here, pixel(i+1, j)), difference(here, pixel(i, j+1)))
			detail[i] += float64(max(change-grain, 0))
		}
	}
	return detail
}

// bestStart returns where to start a span so that it holds the most detail.
func bestStart(detail []float64, length, span int) int {
	// Moving off the centre has to pay for itself: photographers centre their subjects.
	const costAtEdge, leastGain = 0.05, 1.04
	slice := float64(length) / float64(len(detail))
	centre := (length - span) / 2
	best, bestScore := centre, framedDetail(detail, float64(centre)/slice, float64(span)/slice)*leastGain
	for i := range len(detail) + 1 {
		start := (length - span) * i / len(detail)
		offCentre := math.Abs(float64(2*i)/float64(len(detail)) - 1)
		score := framedDetail(detail, float64(start)/slice, float64(span)/slice) * (1 - costAtEdge*offCentre)
		if score > bestScore {
			best, bestScore = start, score
		}
	}
	return best
}

// framedDetail adds up the detail in a span of slices. The middle counts more,
// so that a lone subject is centred rather than just let in.
func framedDetail(detail []float64, start, span float64) (sum float64) {
	for i := int(start); i < len(detail) && float64(i) < start+span; i++ {
		from, to := max(float64(i), start), min(float64(i+1), start+span)
		offCentre := (from+to-2*start)/span - 1
		sum += detail[i] * (to - from) * (1 - 0.5*offCentre*offCentre)
	}
	return sum
}

// difference returns the largest difference in red, green or blue.
func difference(a, b []byte) int {
	return max(abs(int(a[0])-int(b[0])), abs(int(a[1])-int(b[1])), abs(int(a[2])-int(b[2])))
}

func abs(n int) int { return max(n, -n) }
