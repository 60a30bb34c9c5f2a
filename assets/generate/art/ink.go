package main

import (
	"fmt"
	"strconv"
)

// ink is an SVG paint: "#rrggbb", "#rrggbbaa" or a reference to a gradient.
// Only the first form can be mixed or thinned.
type ink string

func rgb(r, g, b uint8) ink {
	return ink(fmt.Sprintf("#%02x%02x%02x", r, g, b))
}

func (i ink) channel(n int) float64 {
	value, err := strconv.ParseUint(string(i[1+2*n:3+2*n]), 16, 8)
	if err != nil {
		panic(fmt.Sprintf("%q is not a plain colour", i))
	}
	return float64(value)
}

func (i ink) mix(other ink, amount float64) ink {
	blend := func(n int) uint8 { return uint8(lerp(i.channel(n), other.channel(n), clamp(amount))) }
	return rgb(blend(0), blend(1), blend(2))
}

// lit and shaded lean warm and cool, as daylight does; white and black look muddy.
func (i ink) lit(amount float64) ink    { return i.mix("#fffae6", amount) }
func (i ink) shaded(amount float64) ink { return i.mix("#1c1238", amount) }

func (i ink) alpha(opacity float64) ink {
	return i + ink(fmt.Sprintf("%02x", uint8(255*clamp(opacity))))
}

// inTurn gives the ink of the nth stripe of a pattern that repeats.
func inTurn(n int, pattern ...ink) ink { return pattern[n%len(pattern)] }

// ramp is a run of evenly spaced colours.
type ramp []ink

func (r ramp) at(t float64) ink {
	position := clamp(t) * float64(len(r)-1)
	i := min(int(position), len(r)-2)
	return r[i].mix(r[i+1], position-float64(i))
}
