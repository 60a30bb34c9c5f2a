package jpeg

import (
	"image"
	"image/color"

	"slidepuzzle/assets/picture/internal/parallel"
)

// subsampling names the usual layouts by the luma blocks for each chroma block.
func subsampling(luma image.Point) (ratio image.YCbCrSubsampleRatio, usual bool) {
	switch luma {
	case image.Pt(1, 1):
		return image.YCbCrSubsampleRatio444, true
	case image.Pt(2, 1):
		return image.YCbCrSubsampleRatio422, true
	case image.Pt(2, 2):
		return image.YCbCrSubsampleRatio420, true
	case image.Pt(1, 2):
		return image.YCbCrSubsampleRatio440, true
	case image.Pt(4, 1):
		return image.YCbCrSubsampleRatio411, true
	}
	return 0, false
}

// picture puts the painted components together, without copying in the usual cases.
func (d *decoder) picture(shrink int) image.Image {
	if d.progressive {
		d.paintAll()
	}
	bounds := image.Rect(0, 0, ceilDiv(d.size.X, shrink), ceilDiv(d.size.Y, shrink))
	first := d.components[0]
	switch len(d.components) {
	case 1:
		return &image.Gray{Pix: first.pixels, Stride: first.stride, Rect: bounds}
	case 4:
		return &image.CMYK{Pix: d.interleave(bounds.Size()), Stride: 4 * bounds.Dx(), Rect: bounds}
	}
	blue, red := d.components[1], d.components[2]
	ratio, usual := subsampling(first.perMCU)
	if usual && d.isYCbCr() && blue.perMCU == image.Pt(1, 1) && red.perMCU == blue.perMCU {
		return &image.YCbCr{
			Y: first.pixels, Cb: blue.pixels, Cr: red.pixels,
			YStride: first.stride, CStride: blue.stride, SubsampleRatio: ratio, Rect: bounds,
		}
	}
	return &image.RGBA{Pix: d.interleave(bounds.Size()), Stride: 4 * bounds.Dx(), Rect: bounds}
}

// isYCbCr reports whether the first three components are luma and chroma. The
// standard leaves that open, so this goes by custom, as libjpeg does.
func (d *decoder) isYCbCr() bool {
	if d.jfif && len(d.components) == 3 {
		return true
	}
	if d.adobeTransform != nil {
		return *d.adobeTransform != 0
	}
	c := d.components
	return len(c) == 3 && string([]byte{c[0].id, c[1].id, c[2].id}) != "RGB"
}

// interleave returns pixels of four bytes: RGBA from three components, CMYK from four.
func (d *decoder) interleave(size image.Point) []byte {
	pixels := make([]byte, 4*size.X*size.Y)
	isYCbCr, isInk := d.isYCbCr(), len(d.components) == 4
	parallel.Bands(size.Y, 32, func(top, bottom int) {
		for y := top; y < bottom; y++ {
			row := pixels[4*y*size.X:][:4*size.X]
			for i, c := range d.components {
				samples := c.pixels[y*c.perMCU.Y/d.mcuSize.Y*c.stride:]
				for x := range size.X {
					row[4*x+i] = samples[x*c.perMCU.X/d.mcuSize.X]
				}
			}
			for ; len(row) >= 4; row = row[4:] {
				if isYCbCr {
					row[0], row[1], row[2] = color.YCbCrToRGB(row[0], row[1], row[2])
				} else if isInk {
					row[0], row[1], row[2] = ^row[0], ^row[1], ^row[2]
				}
				// Adobe stores inks upside down. Without black, this makes alpha opaque.
				row[3] = ^row[3]
			}
		}
	})
	return pixels
}
