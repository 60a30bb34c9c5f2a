package main

import "math/rand/v2"

// randomness supplies the irregularity that keeps shapes from looking ruled.
type randomness struct{ random *rand.Rand }

// newRandomness always starts from the same seed, so a scene redraws exactly.
func newRandomness() randomness { return randomness{rand.New(rand.NewPCG(15, 16))} }

func (c randomness) between(low, high float64) float64 { return lerp(low, high, c.random.Float64()) }
func (c randomness) jitter(reach float64) float64      { return c.between(-reach, reach) }
func (c randomness) chance(p float64) bool             { return c.random.Float64() < p }
func (c randomness) pick(inks ...ink) ink              { return inks[c.random.IntN(len(inks))] }

// vary makes a colour a little lighter or darker.
func (c randomness) vary(colour ink, reach float64) ink {
	if c.chance(.5) {
		return colour.lit(c.between(0, reach))
	}
	return colour.shaded(c.between(0, reach))
}

// scatter visits random points in a rectangle.
func (c randomness) scatter(count int, x, y, width, height float64, visit func(point)) {
	for range count {
		visit(point{x + c.between(0, width), y + c.between(0, height)})
	}
}

// blob is an uneven oval.
func (c randomness) blob(x, y, rx, ry, roughness float64) shape {
	var knots shape
	for angle := 0.0; angle < 360; angle += 45 {
		reach := 1 + c.jitter(roughness)
		knots = append(knots, point{x + cos(angle)*rx*reach, y + sin(angle)*ry*reach})
	}
	return knots.spline(true)
}

// jagged breaks straight lines into crags by displacing their midpoints.
func (c randomness) jagged(s shape, reach float64) shape {
	if reach < 2 {
		return s
	}
	broken := shape{s[0]}
	for i, p := range s[1:] {
		middle := s[i].towards(p, c.between(.35, .65))
		broken = append(broken, middle.step(s[i].bearing(p)+90, c.jitter(reach)), p)
	}
	return c.jagged(broken, reach/2)
}
