package theme

import (
	"image"
	"image/color"
	"math"
	"sort"
)

// backdropSide is a backdrop's size in pixels. It is stretched over the window.
const backdropSide = 25

// Backdrop makes the light that a picture throws on the room: blurred past
// recognition, and dim or pale enough for the palette's text to be read on it.
// Without a picture, the light is the game's own.
func (p Palette) Backdrop(img *image.RGBA) *image.RGBA {
	const blur = 0.13 // the Gaussian's deviation, as a share of the side
	patches := ownLight
	if img != nil {
		patches = patchesOf(img)
	}
	backdrop := image.NewRGBA(image.Rect(0, 0, backdropSide, backdropSide))
	for i := range backdropSide * backdropSide {
		x, y := float64(i%backdropSide)/(backdropSide-1), float64(i/backdropSide)/(backdropSide-1)
		var sum light
		total := 0.0
		for _, patch := range patches {
			dx, dy := patch.x-x, patch.y-y
			weight := math.Exp(-(dx*dx + dy*dy) / (2 * blur * blur))
			sum, total = sum.plus(patch.light, weight), total+weight
		}
		backdrop.SetRGBA(i%backdropSide, i/backdropSide, p.temper(light{}.plus(sum, 1/total)))
	}
	return backdrop
}

// light is red, green and blue, as sRGB levels from 0 to 1.
type light [3]float64

func lightOf(c color.NRGBA) light {
	return light{float64(c.R) / 0xFF, float64(c.G) / 0xFF, float64(c.B) / 0xFF}
}

func (l light) plus(other light, weight float64) light {
	return light{l[0] + other[0]*weight, l[1] + other[1]*weight, l[2] + other[2]*weight}
}

// luminance is WCAG 2's relative luminance.
func (l light) luminance() float64 {
	linear := func(v float64) float64 {
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(l[0]) + 0.7152*linear(l[1]) + 0.0722*linear(l[2])
}

// patch is the mean colour of a part of a picture, at shares of its sides.
type patch struct {
	x, y float64
	light
}

var ownLight = []patch{
	{0.3, 0.3, lightOf(rgb(0x5A68A8))}, {0.7, 0.3, lightOf(rgb(0x7A62A0))}, {0.5, 0.5, lightOf(rgb(0x5C6296))},
	{0.3, 0.7, lightOf(rgb(0x4C7A90))}, {0.7, 0.7, lightOf(rgb(0x8C687C))},
}

func patchesOf(img *image.RGBA) []patch {
	const side, samples = 6, 12 // patches, and samples in each, each way
	patches := make([]patch, side*side)
	for i := range side * samples * side * samples {
		col, row := i%(side*samples), i/(side*samples)
		c := img.RGBAAt(img.Rect.Min.X+col*img.Rect.Dx()/(side*samples), img.Rect.Min.Y+row*img.Rect.Dy()/(side*samples))
		p := &patches[row/samples*side+col/samples]
		p.x, p.y = (float64(col/samples)+0.5)/side, (float64(row/samples)+0.5)/side
		p.light = p.plus(lightOf(color.NRGBA(c)), 1.0/(samples*samples))
	}
	return patches
}

// temper enriches a colour, which blurring has greyed, and then mixes in the
// ground until it is within the palette's limits.
func (p Palette) temper(l light) color.RGBA {
	const saturation = 1.7
	grey, ground := (l[0]+l[1]+l[2])/3, lightOf(p.Ground)
	for i := range l {
		l[i] = min(1, max(0, grey+(l[i]-grey)*saturation))
	}
	mix := func(percent int) light {
		return light{}.plus(l, float64(percent)/100).plus(ground, 1-float64(percent)/100)
	}
	const strongest = 36 // percent
	mixed := mix(sort.Search(strongest, func(percent int) bool {
		y := mix(percent + 1).luminance()
		return y < p.darkest || y > p.brightest
	}))
	return color.RGBA{uint8(mixed[0]*0xFF + 0.5), uint8(mixed[1]*0xFF + 0.5), uint8(mixed[2]*0xFF + 0.5), 0xFF}
}
