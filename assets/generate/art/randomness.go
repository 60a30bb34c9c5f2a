package main

import "math/rand/v2"

// randomness supplies the irregularity that keeps shapes from looking ruled.
type randomness struct{ random *rand.Rand }

// newRandomness always starts from the same seed, so a scene redraws exactly.
func newRandomness() randomness {
	return randomness{random: rand.New(rand.NewPCG(15, 16))}
}

func (r randomness) between(low, high float64) float64 { return lerp(low, high, r.random.Float64()) }
func (r randomness) jitter(reach float64) float64      { return r.between(-reach, reach) }
func (r randomness) chance(p float64) bool             { return r.random.Float64() < p }
func (r randomness) pick(inks ...ink) ink              { return inks[r.random.IntN(len(inks))] }

// vary makes a colour a little lighter or darker.
func (r randomness) vary(colour ink, reach float64) ink {
	if r.chance(.5) {
		return colour.lit(r.between(0, reach))
	}
	return colour.shaded(r.between(0, reach))
}

// scatter visits random points in a rectangle.
func (r randomness) scatter(count int, x, y, width, height float64, visit func(point)) {
	for range count {
		visit(point{x + r.between(0, width), y + r.between(0, height)})
	}
}

// blob is an uneven oval.
func (r randomness) blob(x, y, rx, ry, roughness float64) shape {
	var knots shape
	for angle := 0.0; angle < 360; angle += 45 {
		reach := 1 + r.jitter(roughness)
		knots = append(knots, point{x + cos(angle)*rx*reach, y + sin(angle)*ry*reach})
	}
	return knots.spline(true)
}

// jagged breaks straight lines into crags by displacing their midpoints.
func (r randomness) jagged(s shape, reach float64) shape {
	if reach < 2 {
		return s
	}
	broken := shape{s[0]}
	for i, p := range s[1:] {
		middle := s[i].towards(p, r.between(.35, .65))
		broken = append(broken, middle.step(s[i].bearing(p)+90, r.jitter(reach)), p)
	}
	return r.jagged(broken, reach/2)
}
