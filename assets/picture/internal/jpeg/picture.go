package jpeg

import (
	"image"
	"image/color"
	"slices"

	"slidepuzzle/assets/picture/internal/parallel"
)

// The number of components in each kind of picture.
const (
	greyComponents   = 1
	colourComponents = 3
	inkComponents    = 4
)

// bytesPerPixel is that of an RGBA or CMYK picture.
const bytesPerPixel = 4

// usualSubsampling names the layouts that image.YCbCr has, by the luma blocks for each chroma block.
var usualSubsampling = map[image.Point]image.YCbCrSubsampleRatio{
	{X: 1, Y: 1}: image.YCbCrSubsampleRatio444,
	{X: 2, Y: 1}: image.YCbCrSubsampleRatio422,
	{X: 2, Y: 2}: image.YCbCrSubsampleRatio420,
	{X: 1, Y: 2}: image.YCbCrSubsampleRatio440,
	{X: 4, Y: 1}: image.YCbCrSubsampleRatio411,
}

// picture puts the components together, without copying in the usual cases.
func (d *decoder) picture(shrink int) image.Image {
	if d.progressive {
		d.transformAll()
	}

	bounds := image.Rect(0, 0, ceilDiv(d.size.X, shrink), ceilDiv(d.size.Y, shrink))
	switch len(d.components) {
	case greyComponents:
		grey := d.components[0]
		return &image.Gray{Pix: grey.pixels, Stride: grey.stride, Rect: bounds}
	case inkComponents:
		return &image.CMYK{Pix: d.interleave(bounds.Size()), Stride: bytesPerPixel * bounds.Dx(), Rect: bounds}
	default:
		return d.colourPicture(bounds)
	}
}

func (d *decoder) colourPicture(bounds image.Rectangle) image.Image {
	luma := d.components[0]
	blue := d.components[1]
	red := d.components[2]

	ratio, isUsual := usualSubsampling[luma.perMCU]
	oneChromaBlock := blue.perMCU == image.Pt(1, 1) && red.perMCU == image.Pt(1, 1)
	if !isUsual || !oneChromaBlock || !d.isYCbCr() {
		return &image.RGBA{Pix: d.interleave(bounds.Size()), Stride: bytesPerPixel * bounds.Dx(), Rect: bounds}
	}

	return &image.YCbCr{
		Y:              luma.pixels,
		Cb:             blue.pixels,
		Cr:             red.pixels,
		YStride:        luma.stride,
		CStride:        blue.stride,
		SubsampleRatio: ratio,
		Rect:           bounds,
	}
}

// isYCbCr reports whether the first three components are luma and chroma. The
// standard leaves that open, so this goes by custom, as libjpeg does.
func (d *decoder) isYCbCr() bool {
	isColour := len(d.components) == colourComponents
	if d.jfif && isColour {
		return true
	}
	if d.adobeTransform != nil {
		return *d.adobeTransform != 0
	}

	var names []byte
	for _, c := range d.components {
		names = append(names, c.id)
	}
	return isColour && string(names) != "RGB"
}

// interleave returns pixels of four bytes: RGBA from three components, CMYK from four.
func (d *decoder) interleave(size image.Point) []byte {
	const bandHeight = 32

	stride := bytesPerPixel * size.X
	pixels := make([]byte, stride*size.Y)
	parallel.Bands(size.Y, bandHeight, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			row := pixels[y*stride : (y+1)*stride]
			d.gatherRow(row, y)
			d.convertRow(row)
		}
	})
	return pixels
}

// gatherRow fills a row with each component's samples, repeating those that are subsampled.
func (d *decoder) gatherRow(row []byte, y int) {
	for channel, c := range d.components {
		sampleRow := y * c.perMCU.Y / d.mcuSize.Y
		samples := c.pixels[sampleRow*c.stride:]
		for x := range len(row) / bytesPerPixel {
			row[bytesPerPixel*x+channel] = samples[x*c.perMCU.X/d.mcuSize.X]
		}
	}
}

// convertRow turns gathered samples into RGBA or CMYK. Adobe stores inks
// inverted, with 255 for no ink.
func (d *decoder) convertRow(row []byte) {
	isYCbCr := d.isYCbCr()
	isInk := len(d.components) == inkComponents

	for pixel := range slices.Chunk(row, bytesPerPixel) {
		if isYCbCr {
			pixel[0], pixel[1], pixel[2] = color.YCbCrToRGB(pixel[0], pixel[1], pixel[2])
		} else if isInk {
			pixel[0], pixel[1], pixel[2] = 255-pixel[0], 255-pixel[1], 255-pixel[2]
		}

		if isInk {
			pixel[3] = 255 - pixel[3]
		} else {
			pixel[3] = 255
		}
	}
}
