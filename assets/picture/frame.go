package picture

import (
	"fmt"
	"image"
)

// Frame is the part of a picture that a puzzle uses. The zero Frame is the
// whole picture.
type Frame struct {
	Turns int             // clockwise quarter turns, made first
	Rect  image.Rectangle // the part to keep, in the turned picture's pixels
}

// frameLayout is the turns, the left and top edges, the width and the height.
const frameLayout = "%d %d %d %d %d"

// String returns the frame as it is stored.
func (f Frame) String() string {
	return fmt.Sprintf(frameLayout, f.Turns, f.Rect.Min.X, f.Rect.Min.Y, f.Rect.Dx(), f.Rect.Dy())
}

// ParseFrame reads what String wrote.
func ParseFrame(text string) (Frame, error) {
	var turns, x, y, width, height uint16
	if _, err := fmt.Sscanf(text, frameLayout, &turns, &x, &y, &width, &height); err != nil {
		return Frame{}, fmt.Errorf("%.40q is not a frame", text)
	}

	corner := image.Pt(int(x), int(y))
	return Frame{
		Turns: int(turns) % quartersInCircle,
		Rect:  image.Rect(0, 0, int(width), int(height)).Add(corner),
	}, nil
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
