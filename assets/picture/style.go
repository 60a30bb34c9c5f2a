package picture

import (
	"image"
	"slices"
)

// isPixelArt reports whether img is drawn with a small palette. Counting
// colours is not enough: a tiny photo has few pixels and a grey one few
// levels. In pixel art, neighbours are either the same or plainly different.
func isPixelArt(img *image.RGBA) bool {
	const (
		handful         = 16
		fullPalette     = 256
		pixelsPerColour = 4
		shadedPercent   = 25
	)

	mostColours := handful
	if pairs := compareNeighbours(img); pairs.shaded*100 < pairs.total*shadedPercent {
		mostColours = max(min(fullPalette, img.Rect.Dx()*img.Rect.Dy()/pixelsPerColour), handful)
	}

	colours := map[[3]byte]bool{}
	for y := range img.Rect.Dy() {
		for pixel := range slices.Chunk(rowOf(img, y), bytesPerPixel) {
			colours[[3]byte(pixel)] = true
		}
		if len(colours) > mostColours {
			return false
		}
	}
	return true
}

// isFlat reports whether img is mostly areas of one colour, as logos, cartoons
// and screenshots are.
func isFlat(img *image.RGBA) bool {
	const samePercent, shadedPercent = 75, 10

	pairs := compareNeighbours(img)
	return pairs.same*100 >= pairs.total*samePercent && pairs.shaded*100 <= pairs.total*shadedPercent
}

// neighbours counts pairs of pixels that lie side by side.
type neighbours struct {
	total  int
	same   int
	shaded int // slightly different, as they are all over a photo
}

func compareNeighbours(img *image.RGBA) neighbours {
	const sampledRows, slight = 64, 12

	var pairs neighbours
	rowStep := max(img.Rect.Dy()/sampledRows, 1)
	for y := 0; y < img.Rect.Dy(); y += rowStep {
		row := rowOf(img, y)
		for at := bytesPerPixel; at < len(row); at += bytesPerPixel {
			pairs.total++
			change := difference(row[at-bytesPerPixel:], row[at:])
			switch {
			case change == 0:
				pairs.same++
			case change <= slight:
				pairs.shaded++
			}
		}
	}
	return pairs
}

// rowOf returns the pixels of a row, counted from img's top.
func rowOf(img *image.RGBA, y int) []byte {
	start := y * img.Stride
	return img.Pix[start : start+bytesPerPixel*img.Rect.Dx()]
}

// difference returns the largest difference between two pixels in red, green or blue.
func difference(a, b []byte) int {
	largest := 0
	for channel := range colourChannels {
		largest = max(largest, abs(int(a[channel])-int(b[channel])))
	}
	return largest
}

func abs(n int) int {
	return max(n, -n)
}
