package picture

import "image"

// isPixelArt reports whether img is drawn with a small palette. Counting
// colours is not enough: a tiny photo has few pixels and a grey one few
// levels. In pixel art, neighbours are either the same or plainly different.
func isPixelArt(img *image.RGBA) bool {
	const handful, palette = 16, 256
	maxColours := handful
	if n := compareNeighbours(img); n.shaded*4 < n.total {
		maxColours = max(min(palette, img.Rect.Dx()*img.Rect.Dy()/4), handful)
	}
	colours := make(map[[3]byte]struct{})
	for y := range img.Rect.Dy() {
		for row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]; len(row) >= 4; row = row[4:] {
			colours[[3]byte(row)] = struct{}{}
		}
		if len(colours) > maxColours {
			return false
		}
	}
	return true
}

// isFlat reports whether img is mostly areas of one colour, as logos, cartoons
// and screenshots are.
func isFlat(img *image.RGBA) bool {
	n := compareNeighbours(img)
	return n.same*100 >= n.total*75 && n.shaded*100 <= n.total*10
}

// neighbours counts pairs of pixels that lie side by side.
type neighbours struct {
	total  int
	same   int
	shaded int // slightly different, as they are all over a photo
}

func compareNeighbours(img *image.RGBA) (n neighbours) {
	const sampledRows, slight = 64, 12
	for y := 0; y < img.Rect.Dy(); y += max(img.Rect.Dy()/sampledRows, 1) {
		for row := img.Pix[y*img.Stride:][:4*img.Rect.Dx()]; len(row) >= 8; row = row[4:] {
			n.total++
			if d := difference(row, row[4:]); d == 0 {
				n.same++
			} else if d <= slight {
				n.shaded++
			}
		}
	}
	return n
}
