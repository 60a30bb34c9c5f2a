package picture

import (
	"fmt"
	"image"
)

// frameLayout is the quarter turns, then x, y, width and height.
const frameLayout = "%d %d %d %d %d"

// String writes the frame as saved games and pictures' notes hold it.
func (f Frame) String() string {
	return fmt.Sprintf(frameLayout, f.Turns, f.Rect.Min.X, f.Rect.Min.Y, f.Rect.Dx(), f.Rect.Dy())
}

// ParseFrame reads what [Frame.String] writes.
func ParseFrame(text string) (Frame, error) {
	const turnsInACircle = 4

	var turns, x, y, width, height uint16
	if _, err := fmt.Sscanf(text, frameLayout, &turns, &x, &y, &width, &height); err != nil {
		return Frame{}, fmt.Errorf("%.40q is not a frame", text)
	}
	corner := image.Pt(int(x), int(y))
	sides := image.Pt(int(width), int(height))
	return Frame{
		Turns: int(turns % turnsInACircle),
		Rect:  image.Rectangle{Min: corner, Max: corner.Add(sides)},
	}, nil
}
