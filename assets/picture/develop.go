package picture

import (
	"image"
	"image/color"
	"slices"

	"slidepuzzle/assets/picture/internal/colour"
	"slidepuzzle/assets/picture/internal/resample"
)

// An RGBA pixel is a byte for each of red, green, blue and alpha.
const (
	bytesPerPixel  = 4
	colourChannels = 3 // all but alpha
	alphaChannel   = 3 // its place in a pixel
)

// develop turns decoded pixels into a finished picture. It reduces them as
// early as it can, so that the other steps have only the remaining pixels to work on.
func develop(decoded image.Image, h header, area image.Rectangle, size image.Point) *image.RGBA {
	var img *image.RGBA
	inks, isInks := decoded.(*image.CMYK)

	switch {
	case isInks:
		// Four inks scale like any four channels, and the profile needs them unmixed.
		img = resample.Scale((*image.RGBA)(inks), area, size)
		h.space.InksToSRGB(img)
	case h.space.NeedsView(): // HDR or linear light, which must be converted at its full depth
		if !h.decodesToView {
			decoded = h.space.View(resample.TrueColours(decoded))
		}
		img = resample.Scale(decoded, area, size)
		if h.space.IsHDR() {
			colour.Brighten(img)
		}
		flatten(img)
	default:
		img = resample.Scale(decoded, area, size)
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
	paper = color.RGBA{R: 0xf4, G: 0xf0, B: 0xe6, A: 0xff}
	slate = color.RGBA{R: 0x4a, G: 0x5a, B: 0x78, A: 0xff}
)

// flatten lays img, in place, on a backdrop against which it can be seen.
func flatten(img *image.RGBA) {
	if img.Opaque() {
		return
	}

	backdrop := backdropFor(img)
	behind := [...]int{int(backdrop.R), int(backdrop.G), int(backdrop.B)}
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		transparency := 255 - int(pixel[alphaChannel])
		for channel, level := range behind {
			showing := (level*transparency + 127) / 255
			pixel[channel] = uint8(min(int(pixel[channel])+showing, 255))
		}
		pixel[alphaChannel] = 255
	}
}

// backdropFor returns paper, unless the picture is so pale that it would vanish on it.
func backdropFor(img *image.RGBA) color.RGBA {
	const palePercent = 80 // of white

	var brightness, opacity int64
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		brightness += int64(luma(pixel))
		opacity += int64(pixel[alphaChannel])
	}
	if brightness*100 > opacity*palePercent {
		return slate
	}
	return paper
}

// luma returns a pixel's brightness, from 0 to 255.
func luma(pixel []byte) int {
	const red, green, blue = 77, 150, 29 // their shares, out of 256
	return (red*int(pixel[0]) + green*int(pixel[1]) + blue*int(pixel[2])) / 256
}
