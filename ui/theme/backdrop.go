package theme

import (
	"image"
	"image/color"
	"math"
	"sort"
)

// backdropSide is a backdrop's size in pixels. It is stretched over the window.
const backdropSide = 25

// Backdrop makes the window's background from a picture: blurred past
// recognition, and dim or pale enough for the palette's text to be read on it.
// Without a picture, it has the game's own colours.
func (p Palette) Backdrop(img *image.RGBA) *image.RGBA {
	patches := defaultPatches
	if img != nil {
		patches = patchesOf(img)
	}

	backdrop := image.NewRGBA(image.Rect(0, 0, backdropSide, backdropSide))
	for row := range backdropSide {
		for col := range backdropSide {
			x := float64(col) / (backdropSide - 1)
			y := float64(row) / (backdropSide - 1)
			shade := p.makeLegible(saturate(blurAt(patches, x, y)))
			backdrop.SetRGBA(col, row, shade.rgba())
		}
	}
	return backdrop
}

// patch is the mean colour of a part of a picture. Its place is in shares of the picture's sides.
type patch struct {
	x, y   float64
	colour levels
}

var defaultPatches = []patch{
	{x: 0.3, y: 0.3, colour: levelsOf(rgb(0x5A68A8))},
	{x: 0.7, y: 0.3, colour: levelsOf(rgb(0x7A62A0))},
	{x: 0.5, y: 0.5, colour: levelsOf(rgb(0x5C6296))},
	{x: 0.3, y: 0.7, colour: levelsOf(rgb(0x4C7A90))},
	{x: 0.7, y: 0.7, colour: levelsOf(rgb(0x8C687C))},
}

// A picture is cut into so many patches each way, and each is sampled so many times each way.
const (
	patchesAcross = 6
	samplesAcross = 12
)

func patchesOf(img *image.RGBA) []patch {
	var patches []patch
	for row := range patchesAcross {
		for col := range patchesAcross {
			patches = append(patches, patch{
				x:      (float64(col) + 0.5) / patchesAcross,
				y:      (float64(row) + 0.5) / patchesAcross,
				colour: meanColour(img, col, row),
			})
		}
	}
	return patches
}

func meanColour(img *image.RGBA, col, row int) levels {
	const steps = patchesAcross * samplesAcross
	var sum levels
	for down := range samplesAcross {
		for across := range samplesAcross {
			x := img.Rect.Min.X + (col*samplesAcross+across)*img.Rect.Dx()/steps
			y := img.Rect.Min.Y + (row*samplesAcross+down)*img.Rect.Dy()/steps
			sum = sum.plus(levelsOf(color.NRGBA(img.RGBAAt(x, y))))
		}
	}
	return sum.times(1.0 / (samplesAcross * samplesAcross))
}

// blurAt is the colour at one place of a Gaussian blur of the patches.
func blurAt(patches []patch, x, y float64) levels {
	const deviation = 0.13 // as a share of the side
	var sum levels
	total := 0.0
	for _, patch := range patches {
		distance := math.Hypot(patch.x-x, patch.y-y)
		weight := math.Exp(-distance * distance / (2 * deviation * deviation))
		sum = sum.plus(patch.colour.times(weight))
		total += weight
	}
	return sum.times(1 / total)
}

// saturate gives back the colour that blurring has greyed.
func saturate(colour levels) levels {
	const saturation = 1.7
	grey := (colour[0] + colour[1] + colour[2]) / 3
	for i, level := range colour {
		colour[i] = clampShare(grey + (level-grey)*saturation)
	}
	return colour
}

// makeLegible tints the ground with as much of a colour as the palette's limits allow.
func (p Palette) makeLegible(colour levels) levels {
	const mostPercent = 36
	tinted := func(percent int) levels {
		return colour.over(levelsOf(p.Ground), float64(percent)/100)
	}
	allowed := sort.Search(mostPercent, func(percent int) bool {
		luminance := tinted(percent + 1).luminance()
		return luminance < p.darkest || luminance > p.brightest
	})
	return tinted(allowed)
}
