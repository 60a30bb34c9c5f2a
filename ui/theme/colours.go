package theme

import (
	"image/color"
	"math"
)

// Colours that lie on pictures or on the accent, and so are the same in every theme.
var (
	Accent    = rgb(0xFFB53D)
	AccentLit = rgb(0xFFCB6B)
	AccentLip = rgb(0xB8720C)
	OnAccent  = rgb(0x1F1504)

	White  = rgb(0xFFFFFF)
	Paper  = rgb(0xFBF6EC)
	Solved = rgb(0x155C33)        // the tick on a print
	Badge  = rgba(0x101016, 0xC8) // behind White
	Shade  = rgba(0x08080C, 0xB0)

	// Shadows, under a button and under a dialog.
	LightShadow = Fade(Shade, 0.35)
	DeepShadow  = Fade(Shade, 0.7)
	// Dimming lies over whatever a dialog has put out of reach.
	Dimming = Fade(Shade, 0.8)

	black  = rgb(0x000000)
	yellow = rgb(0xFFE600)
)

// Bright colours the Numbers set and the players, behind OnAccent, and the confetti.
var Bright = []color.NRGBA{
	rgb(0xFFB347), rgb(0x6FD3C5), rgb(0xFF8E96), rgb(0x8FB8FF), rgb(0xB9DB6E),
	rgb(0xCDA6FF), rgb(0xFFD970), rgb(0x7CD1F2), rgb(0xFFA878), rgb(0x94DDA5),
}

// Shares of full opacity.
const (
	DisabledOpacity  = 0.55
	SelectionOpacity = 0.3
)

const opaque = 0xFF

func rgb(hex uint32) color.NRGBA {
	return rgba(hex, opaque)
}

func rgba(hex uint32, alpha uint8) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: alpha}
}

// Fade returns c at a share of its opacity.
func Fade(c color.NRGBA, share float64) color.NRGBA {
	c.A = uint8(float64(c.A) * clampShare(share))
	return c
}

// Mix returns the colour that lies a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	mix := func(a, b uint8) uint8 {
		distance := float64(b) - float64(a)
		return uint8(math.Round(float64(a) + distance*clampShare(share)))
	}
	return color.NRGBA{
		R: mix(from.R, to.R),
		G: mix(from.G, to.G),
		B: mix(from.B, to.B),
		A: mix(from.A, to.A),
	}
}

func clampShare(share float64) float64 {
	return min(1, max(0, share))
}
