package layout

import "math"

// The sides of the window that the screens are designed for.
const (
	designLong  = 1040
	designShort = 720
)

// Zoom is how much larger than designed everything is drawn in a window of a size.
func Zoom(width, height float64) float64 {
	// The least zoom keeps text legible, and leaves the smallest window 564 points each way.
	const least = 0.85
	// Zooming in steps spares the glyph cache while a window is being resized.
	const stepsInOne = 20

	zoom := min(max(width, height)/designLong, min(width, height)/designShort)
	return max(least, math.Floor(zoom*stepsInOne)/stepsInOne)
}
