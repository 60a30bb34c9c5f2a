package picture

import (
	"image"
	"image/color"

	"slidepuzzle/assets/picture/internal/resample"
)

// develop turns decoded pixels into a finished picture. It reduces first, so
// that the other steps have only the remaining pixels to work on.
func develop(raw image.Image, h header, area image.Rectangle, size image.Point) *image.RGBA {
	var img *image.RGBA
	if inks, ok := raw.(*image.CMYK); ok {
		// Four inks scale like any four channels, and the profile needs them unmixed.
		img = resample.Scale(&image.RGBA{Pix: inks.Pix, Stride: inks.Stride, Rect: inks.Rect}, area, size)
		h.space.InksToSRGB(img)
	} else {
		img = resample.Scale(raw, area, size)
		flatten(img)
		h.space.ToSRGB(img)
	}
	if h.orientation == (orientation{}) {
		return img
	}
	return h.orientation.apply(img, h.orientation.bounds(img))
}

// The backdrops of transparent pictures.
var (
	paper = color.RGBA{0xf4, 0xf0, 0xe6, 0xff}
	slate = color.RGBA{0x4a, 0x5a, 0x78, 0xff}
)

// flatten lays img, in place, on a backdrop against which it can be seen.
func flatten(img *image.RGBA) {
	if img.Opaque() {
		return
	}
	backdrop := backdropFor(img)
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		clearness := 255 - int(p[3])
		for c, behind := range [3]uint8{backdrop.R, backdrop.G, backdrop.B} {
			p[c] = uint8(min(int(p[c])+(int(behind)*clearness+127)/255, 255))
		}
		p[3] = 255
	}
}

// backdropFor returns paper, unless the picture is so pale that it would vanish on it.
func backdropFor(img *image.RGBA) color.RGBA {
	var brightness, cover int64
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		brightness += int64(luma(p))
		cover += int64(p[3])
	}
	if brightness*100 > cover*80 {
		return slate
	}
	return paper
}

// luma returns the brightness, from 0 to 255, of the pixel that p starts with.
func luma(p []byte) int { return (77*int(p[0]) + 150*int(p[1]) + 29*int(p[2])) >> 8 }
