package theme

import (
	"image/color"
	"math"
	"testing"
)

// luminance and the ratio below are those of WCAG 2.
func luminance(c color.NRGBA) float64 {
	linear := func(level uint8) float64 {
		v := float64(level) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextContrast(t *testing.T) {
	check := func(texts, surfaces []color.NRGBA) {
		for _, text := range texts {
			for _, surface := range surfaces {
				a, b := luminance(text)+0.05, luminance(surface)+0.05
				if ratio := max(a, b) / min(a, b); ratio < 4.5 {
					t.Errorf("%v on %v is %.2f:1", text, surface, ratio)
				}
			}
		}
	}
	for _, p := range []Palette{Dark, Light} {
		check([]color.NRGBA{p.Text, p.Muted, p.Link, p.Warning}, []color.NRGBA{p.Ground, p.Panel, p.Raised, p.Hovered, p.Tray})
		check([]color.NRGBA{OnAccent}, append(Bright, p.Accent, p.AccentHovered))
	}
	onWhite := uint8((int(Badge.B)*int(Badge.A) + 255*(255-int(Badge.A))) / 255)
	check([]color.NRGBA{White}, []color.NRGBA{{onWhite, onWhite, onWhite, 255}})
}
