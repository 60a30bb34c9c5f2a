package picture

import (
	"image"
	"math"
)

// Propose returns the largest rectangle of the shape cols:rows that fits in
// img, placed where the detail is, or in the centre when the detail is even.
// It is measured from img's top left corner, as Frame.Rect is.
func Propose(img *image.RGBA, cols, rows int) image.Rectangle {
	width := img.Rect.Dx()
	height := img.Rect.Dy()
	if cols < 1 || rows < 1 || img.Rect.Empty() {
		return image.Rect(0, 0, width, height)
	}
	across := axis{pixels: width, byteStep: bytesPerPixel}
	down := axis{pixels: height, byteStep: img.Stride}

	// The largest rectangle spans the picture one way, and can slide the other.
	if width*rows > height*cols {
		span := max((height*cols+rows/2)/rows, 1)
		left := bestStart(detailAlong(img, across, down), width, span)
		return image.Rect(left, 0, left+span, height)
	}
	span := max((width*rows+cols/2)/cols, 1)
	top := bestStart(detailAlong(img, down, across), height, span)
	return image.Rect(0, top, width, top+span)
}

// An axis is one of a picture's two directions.
type axis struct {
	pixels   int
	byteStep int // from one pixel to the next
}

func (a axis) samples() int {
	const most = 192
	return min(a.pixels, most)
}

// offset returns how many bytes along the axis a sample is. Any past the last is the last.
func (a axis) offset(sample int) int {
	sample = min(sample, a.samples()-1)
	middle := (2*sample + 1) * a.pixels / (2 * a.samples())
	return middle * a.byteStep
}

// detailAlong cuts img into slices along one axis, and returns how much its colour changes within each.
func detailAlong(img *image.RGBA, along, other axis) []float64 {
	const grain = 8 // changes up to this are noise or a gradient

	pixel := func(i, j int) []byte {
		return img.Pix[along.offset(i)+other.offset(j):]
	}

	detail := make([]float64, along.samples())
	for i := range detail {
		for j := range other.samples() {
			here := pixel(i, j)
			change := max(difference(here, pixel(i+1, j)), difference(here, pixel(i, j+1)))
			detail[i] += float64(max(change-grain, 0))
		}
	}
	return detail
}

// bestStart returns where to start a span, within a length, so that it holds the most detail.
func bestStart(detail []float64, length, span int) int {
	// Moving off the centre has to pay for itself, because photographers centre their subjects.
	const costAtEdge, leastGain = 0.05, 1.04

	sliceLength := float64(length) / float64(len(detail))
	detailFrom := func(start int) float64 {
		return framedDetail(detail, float64(start)/sliceLength, float64(span)/sliceLength)
	}

	best := (length - span) / 2
	bestScore := detailFrom(best) * leastGain
	for i := range len(detail) + 1 {
		start := (length - span) * i / len(detail)
		offCentre := math.Abs(float64(2*i)/float64(len(detail)) - 1)
		score := detailFrom(start) * (1 - costAtEdge*offCentre)
		if score > bestScore {
			best = start
			bestScore = score
		}
	}
	return best
}

// framedDetail adds up the detail in a span of slices. The middle counts more,
// so that a lone subject is centred rather than just let in.
func framedDetail(detail []float64, start, span float64) float64 {
	const lossAtEdge = 0.5

	sum := 0.0
	for i := int(start); i < len(detail) && float64(i) < start+span; i++ {
		from := max(float64(i), start)
		to := min(float64(i+1), start+span)
		offCentre := (from+to-2*start)/span - 1
		sum += detail[i] * (to - from) * (1 - lossAtEdge*offCentre*offCentre)
	}
	return sum
}
