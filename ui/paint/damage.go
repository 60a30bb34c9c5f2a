package paint

import (
	"image"
	"math"
	"slices"

	"slidepuzzle/ui/layout"
)

// Pixels returns the pixels that a rectangle covers, at scale pixels a point.
func Pixels(r layout.Rect, scale float64) image.Rectangle {
	const half = 0.501 // a little over, so that an edge on a half pixel goes one way despite rounding errors
	round := func(points float64) int { return int(math.Floor(points*scale + half)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}

// Reach returns every pixel that drawing a mark may touch.
func (m *Mark) Reach(scale float64) image.Rectangle {
	spill := 2 // smoothed edges
	switch m.Kind {
	case Text:
		spill += int(m.Type.Size * scale / 3) // accents and overhangs
	case Shadow:
		spill += int(m.Thickness * scale / 2)
	default:
	}
	return Pixels(m.Rect, scale).Inset(-spill).Intersect(Pixels(m.Clip, scale))
}

// Damage returns rectangles, none overlapping, outside which two frames look the same.
func Damage(before, after []Mark, scale float64) []image.Rectangle {
	if slices.Equal(before, after) {
		return nil
	}
	position := make(map[Mark]int, len(before))
	for i, m := range before {
		position[m] = i
	}
	// The marks that stay must keep their order; every other one is damage.
	var damage []image.Rectangle
	next := 0
	for _, m := range after {
		i, stays := position[m]
		if !stays || i < next {
			damage = merge(damage, m.Reach(scale))
			continue
		}
		for ; next < i; next++ {
			damage = merge(damage, before[next].Reach(scale))
		}
		next++
	}
	for _, m := range before[next:] {
		damage = merge(damage, m.Reach(scale))
	}
	return damage
}

// merge adds a rectangle, and joins it with any that it overlaps.
func merge(damage []image.Rectangle, r image.Rectangle) []image.Rectangle {
	const most = 8 // each rectangle is one more pass over the marks
	for i, other := range damage {
		if other.Overlaps(r) || i == most-1 {
			return merge(slices.Delete(damage, i, i+1), r.Union(other))
		}
	}
	if r.Empty() {
		return damage
	}
	return append(damage, r)
}
