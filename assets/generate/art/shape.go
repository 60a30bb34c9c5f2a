package main

import (
	"math"
	"slices"
)

// point is a position in pixels, with y running down. Angles are in degrees,
// clockwise from the x axis, as in SVG.
type point struct{ x, y float64 }

func lerp(a, b, t float64) float64 { return a + (b-a)*t }
func clamp(t float64) float64      { return max(0, min(1, t)) }
func sin(degrees float64) float64  { return math.Sin(degrees * math.Pi / 180) }
func cos(degrees float64) float64  { return math.Cos(degrees * math.Pi / 180) }

func (p point) step(angle, distance float64) point {
	return point{p.x + cos(angle)*distance, p.y + sin(angle)*distance}
}

func (p point) towards(q point, t float64) point {
	return point{lerp(p.x, q.x, t), lerp(p.y, q.y, t)}
}

func (p point) bearing(q point) float64 {
	return math.Atan2(q.y-p.y, q.x-p.x) * 180 / math.Pi
}

// shape is a polyline. Curves are flattened into it, so any shape can be
// measured, walked along and filled with detail.
type shape []point

// polygon joins x, y pairs with straight lines.
func polygon(xy ...float64) shape {
	s := make(shape, len(xy)/2)
	for i := range s {
		s[i] = point{xy[2*i], xy[2*i+1]}
	}
	return s
}

func box(x, y, width, height float64) shape {
	return polygon(x, y, x+width, y, x+width, y+height, x, y+height)
}

func ellipse(x, y, rx, ry float64) shape {
	return sample(72, func(t float64) point { return point{x + rx*cos(t*360), y + ry*sin(t*360)} })
}

// archway is a round-topped opening, centred on x.
func archway(x, top, width, height float64) shape {
	centre := point{x, top + width/2}
	return sample(24, func(t float64) point { return centre.step(180+t*180, width/2) }).downTo(top + height)
}

// sample evaluates a function at even steps from 0 to 1 inclusive.
func sample(steps int, at func(t float64) point) shape {
	s := make(shape, steps+1)
	for i := range s {
		s[i] = at(float64(i) / float64(steps))
	}
	return s
}

// curve runs smoothly through x, y pairs; repeating a pair makes a corner.
func curve(xy ...float64) shape { return polygon(xy...).spline(false) }

// loop is a closed curve.
func loop(xy ...float64) shape { return polygon(xy...).spline(true) }

// symmetric is a loop given by its right half, which starts and ends on x = 0.
func symmetric(xy ...float64) shape {
	half := polygon(xy...)
	for i := len(half) - 2; i > 0; i-- {
		half = append(half, point{-half[i].x, half[i].y})
	}
	return half.spline(true)
}

// spline passes a Catmull-Rom curve through the shape's points.
func (s shape) spline(closed bool) shape {
	knot := func(i int) point {
		if closed {
			return s[(i+len(s))%len(s)]
		}
		return s[max(0, min(len(s)-1, i))]
	}
	spans := len(s)
	if !closed {
		spans--
	}
	return sample(spans*10, func(along float64) point {
		whole, t := math.Modf(along * float64(spans))
		i := int(whole)
		blend := func(a, b, c, d float64) float64 {
			return b + t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))/2
		}
		a, b, c, d := knot(i-1), knot(i), knot(i+1), knot(i+2)
		return point{blend(a.x, b.x, c.x, d.x), blend(a.y, b.y, c.y, d.y)}
	})
}

func (s shape) at(t float64) point {
	position := clamp(t) * float64(len(s)-1)
	i := min(int(position), len(s)-2)
	return s[i].towards(s[i+1], position-float64(i))
}

func (s shape) heading(t float64) float64 {
	return s.at(t - .01).bearing(s.at(t + .01))
}

// beside is the point a distance to the right of a spine.
func (s shape) beside(t, distance float64) point {
	return s.at(t).step(s.heading(t)+90, distance)
}

func (s shape) moved(dx, dy float64) shape {
	moved := make(shape, len(s))
	for i, p := range s {
		moved[i] = point{p.x + dx, p.y + dy}
	}
	return moved
}

// closed returns to its start, so that a stroke goes all the way round.
func (s shape) closed() shape { return slices.Concat(s, s[:1]) }

// downTo closes a skyline into the ground below it.
func (s shape) downTo(y float64) shape {
	return slices.Concat(s, shape{{s[len(s)-1].x, y}, {s[0].x, y}})
}

// ribbon thickens a spine through two or more evenly spaced half-widths.
func (s shape) ribbon(halfWidths ...float64) shape {
	var knots shape
	for _, w := range halfWidths {
		knots = append(knots, point{x: w})
	}
	profile := knots.spline(false)
	steps := max(len(s), 16)
	return slices.Concat(
		sample(steps, func(t float64) point { return s.beside(t, profile.at(t).x) }),
		sample(steps, func(t float64) point { return s.beside(1-t, -profile.at(1-t).x) }),
	)
}

// arc is a spine that sets off at an angle and turns by bend along its length.
func arc(from point, angle, length, bend float64) shape {
	const steps = 14
	s := shape{from}
	for i := range steps {
		s = append(s, s[i].step(angle+bend*float64(i)/steps, length/steps))
	}
	return s
}
