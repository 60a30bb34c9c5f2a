package colour

import "math"

// A Chromaticity is a colour apart from its brightness, as CIE 1931 x and y.
type Chromaticity struct {
	X float64
	Y float64
}

// Primaries are the exact colours of a space. The zero Primaries are sRGB's.
type Primaries struct {
	Red   Chromaticity
	Green Chromaticity
	Blue  Chromaticity
	White Chromaticity
}

var (
	daylight    = Chromaticity{X: 0.3127, Y: 0.3290} // D65
	cinemaWhite = Chromaticity{X: 0.314, Y: 0.351}

	srgb = Primaries{
		Red:   Chromaticity{X: 0.64, Y: 0.33},
		Green: Chromaticity{X: 0.30, Y: 0.60},
		Blue:  Chromaticity{X: 0.15, Y: 0.06},
		White: daylight,
	}
	adobeRGB = Primaries{
		Red:   srgb.Red,
		Green: Chromaticity{X: 0.21, Y: 0.71},
		Blue:  srgb.Blue,
		White: daylight,
	}
	displayP3 = Primaries{
		Red:   Chromaticity{X: 0.680, Y: 0.320},
		Green: Chromaticity{X: 0.265, Y: 0.690},
		Blue:  srgb.Blue,
		White: daylight,
	}
	cinemaP3 = Primaries{Red: displayP3.Red, Green: displayP3.Green, Blue: displayP3.Blue, White: cinemaWhite}
	bt2020   = Primaries{
		Red:   Chromaticity{X: 0.708, Y: 0.292},
		Green: Chromaticity{X: 0.170, Y: 0.797},
		Blue:  Chromaticity{X: 0.131, Y: 0.046},
		White: daylight,
	}
)

// primariesByCode has those in table 2 of ITU-T H.273 that plainly differ from sRGB's.
var primariesByCode = map[int]Primaries{9: bt2020, 11: cinemaP3, 12: displayP3}

// areSRGB reports whether the primaries are sRGB's but for rounding, or make no sense.
func (p Primaries) areSRGB() bool {
	const thinnestGamut = 0.01

	if p.White.Y <= 0 || math.Abs(p.corners().determinant()) < thinnestGamut {
		return true
	}
	return p.Red.isNear(srgb.Red) && p.Green.isNear(srgb.Green) &&
		p.Blue.isNear(srgb.Blue) && p.White.isNear(srgb.White)
}

func (c Chromaticity) isNear(other Chromaticity) bool {
	const tolerance = 0.01
	return math.Hypot(c.X-other.X, c.Y-other.Y) < tolerance
}

// xyz returns the colour in CIE XYZ, at the brightness where these add up to 1.
func (c Chromaticity) xyz() vector {
	return vector{c.X, c.Y, 1 - c.X - c.Y}
}

// corners has a column for each of red, green and blue.
func (p Primaries) corners() matrix {
	return matrix{p.Red.xyz(), p.Green.xyz(), p.Blue.xyz()}.transposed()
}

func (p Primaries) whiteXYZ() vector {
	return p.White.xyz().scaled(1 / p.White.Y)
}

// toXYZ makes each primary just so bright that the three add up to white.
func (p Primaries) toXYZ() matrix {
	brightness := p.corners().inverse().apply(p.whiteXYZ())
	return p.corners().times(diagonal(brightness))
}

// toSRGB returns the matrix from light in these primaries to light in sRGB's.
func (p Primaries) toSRGB() matrix {
	if p.areSRGB() {
		return diagonal(vector{1, 1, 1})
	}
	return srgb.toXYZ().inverse().times(adaptation(p.whiteXYZ(), srgb.whiteXYZ())).times(p.toXYZ())
}

// adaptation moves one white to another as the eye would (the Bradford transform).
func adaptation(from, to vector) matrix {
	toCones := matrix{
		{0.8951, 0.2664, -0.1614},
		{-0.7502, 1.7135, 0.0367},
		{0.0389, -0.0685, 1.0296},
	}

	gains := toCones.apply(to)
	for cone, response := range toCones.apply(from) {
		gains[cone] /= response
	}
	return toCones.inverse().times(diagonal(gains)).times(toCones)
}
