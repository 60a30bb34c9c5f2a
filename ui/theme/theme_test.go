package theme

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

func over(top color.NRGBA, under light) light {
	alpha := float64(top.A) / 0xFF
	return light{}.plus(lightOf(top), alpha).plus(under, 1-alpha)
}

func checkContrast(t *testing.T, surface light, texts ...color.NRGBA) {
	t.Helper()
	for _, text := range texts {
		a, b := lightOf(text).luminance()+0.05, surface.luminance()+0.05
		if ratio := max(a, b) / min(a, b); ratio < 4.5 {
			t.Errorf("%v on %.2f is %.2f:1", text, surface, ratio)
		}
	}
}

func TestTextCanBeReadOverAnyPicture(t *testing.T) {
	for _, p := range []Palette{Dark, Light} {
		grounds := []light{lightOf(p.Ground), lightOf(p.Sheet)}
		for i := range 27 { // black, white, and the purest colours between
			img := image.NewRGBA(image.Rect(0, 0, 3, 2))
			flat := color.RGBA{uint8(i % 3 * 255 / 2), uint8(i / 3 % 3 * 255 / 2), uint8(i / 9 * 255 / 2), 0xFF}
			draw.Draw(img, img.Rect, image.NewUniform(flat), image.Point{}, draw.Src)
			grounds = append(grounds, lightOf(color.NRGBA(p.Backdrop(img).RGBAAt(9, 9))))
		}
		for _, ground := range grounds {
			for _, base := range []light{ground, over(p.Panel, ground)} {
				for _, surface := range []light{base, over(p.Raised, base), over(p.Hovered, base)} {
					checkContrast(t, surface, p.Text, p.Muted, p.Link, p.Warning)
				}
			}
		}
		checkContrast(t, lightOf(p.Tray), White, AccentLit)
	}
}

func TestTextCanBeReadOnTilesAndBadges(t *testing.T) {
	for _, surface := range append(Bright, Accent, AccentLit) {
		checkContrast(t, lightOf(surface), OnAccent)
	}
	checkContrast(t, over(Badge, lightOf(White)), White, AccentLit)
}
