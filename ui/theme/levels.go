package theme

import (
	"image/color"
	"math"
)

// levels is a colour's red, green and blue in sRGB, each from 0 to 1.
type levels [3]float64

func levelsOf(c color.NRGBA) levels {
	return levels{float64(c.R), float64(c.G), float64(c.B)}.times(1.0 / math.MaxUint8)
}

func (l levels) rgba() color.RGBA {
	channel := func(level float64) uint8 {
		return uint8(math.Round(level * math.MaxUint8))
	}
	return color.RGBA{R: channel(l[0]), G: channel(l[1]), B: channel(l[2]), A: opaque}
}

func (l levels) plus(other levels) levels {
	return levels{l[0] + other[0], l[1] + other[1], l[2] + other[2]}
}

func (l levels) times(factor float64) levels {
	return levels{l[0] * factor, l[1] * factor, l[2] * factor}
}

// over lays l on another colour, at an opacity from 0 to 1.
func (l levels) over(under levels, opacity float64) levels {
	return l.times(opacity).plus(under.times(1 - opacity))
}

// luminance is the relative luminance, by the formula of WCAG 2.
func (l levels) luminance() float64 {
	linear := func(level float64) float64 {
		if level <= 0.04045 {
			return level / 12.92
		}
		return math.Pow((level+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(l[0]) + 0.7152*linear(l[1]) + 0.0722*linear(l[2])
}
