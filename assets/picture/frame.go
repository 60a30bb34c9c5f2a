package picture

import "image"

// Frame is the part of a picture that a puzzle uses. The zero Frame is the
// whole picture.
type Frame struct {
	Turns int             // clockwise quarter turns, made first
	Rect  image.Rectangle // the part to keep, in the turned picture's pixels
}

// Cut returns a copy of the framed part of img, with its origin at 0,0. Rect
// is clamped to the picture; if nothing is left, it means the whole picture.
func (f Frame) Cut(img *image.RGBA) *image.RGBA {
	turn := orientation{}.turned(f.Turns)
	area := f.Rect.Intersect(turn.bounds(img))
	if area.Empty() {
		area = turn.bounds(img)
	}
	return turn.apply(img, area)
}

// Turn returns a copy of img turned clockwise; negative quarters turn it back.
func Turn(img *image.RGBA, quarters int) *image.RGBA {
	return Frame{Turns: quarters}.Cut(img)
}
