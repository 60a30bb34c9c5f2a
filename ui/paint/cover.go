package paint

import (
	"cmp"
	"image"
	"slices"
)

// Uncovered leaves out the marks that cannot be seen in an area, because a later one fills all of it.
func Uncovered(marks []Mark, area image.Rectangle, scale float64) []Mark {
	for i := range slices.Backward(marks) {
		if marks[i].hides(area, scale) {
			return marks[i:]
		}
	}
	return marks
}

func (m *Mark) hides(area image.Rectangle, scale float64) bool {
	const opaque = 0xFF
	if m.Kind != Fill || m.Color.A != opaque || cmp.Or(m.Foot, m.Color).A != opaque {
		return false
	}
	// A round corner cuts less than a third of its radius off the diagonal.
	// One more point is for the smoothed edge.
	margin := m.Radius/3 + 1
	solid := m.Rect.Inset(margin, margin).Intersect(m.Clip)
	return !solid.Empty() && area.In(Pixels(solid, scale))
}
