package theme

import (
	"image"
	"image/color"
	"image/draw"
	"testing"
)

// The contrasts that WCAG 2 asks of text, at its levels AA and AAA.
const (
	ordinary = 4.5
	enhanced = 7.0
)

func lay(top color.NRGBA, under levels) levels {
	return levelsOf(top).over(under, float64(top.A)/opaque)
}

func checkContrast(t *testing.T, least float64, surface levels, inks ...color.NRGBA) {
	t.Helper()
	const flare = 0.05
	for _, ink := range inks {
		a := lay(ink, surface).luminance() + flare
		b := surface.luminance() + flare
		if ratio := max(a, b) / min(a, b); ratio < least {
			t.Errorf("%v on %.2f is %.2f:1", ink, surface, ratio)
		}
	}
}

// groundsOf gives a palette's backdrops for black, white and the purest colours between.
func groundsOf(p Palette) []levels {
	grounds := []levels{levelsOf(p.Ground), levelsOf(p.Sheet)}
	steps := []uint8{0, 127, 255}
	for _, red := range steps {
		for _, green := range steps {
			for _, blue := range steps {
				img := image.NewRGBA(image.Rect(0, 0, 3, 2))
				flat := image.NewUniform(color.RGBA{R: red, G: green, B: blue, A: opaque})
				draw.Draw(img, img.Rect, flat, image.Point{}, draw.Src)
				grounds = append(grounds, levelsOf(color.NRGBA(p.Backdrop(img).RGBAAt(9, 9))))
			}
		}
	}
	return grounds
}

func surfacesOn(p Palette, grounds ...levels) []levels {
	var surfaces []levels
	for _, ground := range grounds {
		for _, base := range []levels{ground, lay(p.Panel, ground)} {
			surfaces = append(surfaces, base, lay(p.Well, base), lay(p.Raised, base), lay(p.Hovered, base))
		}
	}
	return surfaces
}

func TestTextCanBeReadOverAnyPicture(t *testing.T) {
	for _, p := range []Palette{Dark, Light} {
		for _, surface := range surfacesOn(p, groundsOf(p)...) {
			checkContrast(t, ordinary, surface, p.Text, p.Muted, p.Link, p.Warning)
		}
		checkContrast(t, ordinary, levelsOf(p.Tray), White, AccentLit)
		checkContrast(t, ordinary, lay(p.Badge, levelsOf(White)), White, AccentLit)
	}
}

func TestTheContrastThemeHasSevenToOneEverywhere(t *testing.T) {
	p := Contrast
	for _, surface := range surfacesOn(p, groundsOf(p)...) {
		checkContrast(t, enhanced, surface, p.Text, p.Muted, p.Link, p.Warning, p.Star, p.Edge, p.Accent)
	}
	checkContrast(t, enhanced, levelsOf(p.Tray), White, p.AccentLit, AccentLit)
	checkContrast(t, enhanced, lay(p.Badge, levelsOf(White)), White, p.AccentLit, AccentLit)
	checkContrast(t, enhanced, levelsOf(p.Accent), OnAccent)
	checkContrast(t, enhanced, levelsOf(p.Text), p.Ground)

	paper := p.OnPaper()
	for _, surface := range surfacesOn(paper, levelsOf(Paper)) {
		checkContrast(t, enhanced, surface, paper.Text, paper.Muted, paper.Link, paper.Warning, paper.Star, paper.Edge)
	}
}

func TestColoursThatEveryThemeSharesHaveSevenToOne(t *testing.T) {
	for _, surface := range append([]color.NRGBA{Accent, AccentLit}, Bright...) {
		checkContrast(t, enhanced, levelsOf(surface), OnAccent)
	}
	checkContrast(t, enhanced, levelsOf(Paper), Solved)
}

func TestTextDoublesAndLargeTitlesStayLarger(t *testing.T) {
	if got := Body.Scaled(2).Size; got != 2*Body.Size {
		t.Errorf("body text at 200%% is %v points", got)
	}
	if Header.Scaled(2).Size <= Title.Scaled(2).Size {
		t.Error("at 200%, a header is no larger than a title")
	}
}
