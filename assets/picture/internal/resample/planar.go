package resample

import (
	"image"
	"image/color"

	"slidepuzzle/assets/picture/internal/parallel"
)

// Planar is an opaque picture that keeps its red, green and blue apart.
type Planar struct {
	Red   *image.Gray
	Green *image.Gray
	Blue  *image.Gray
}

// ColorModel is RGBA's.
func (p *Planar) ColorModel() color.Model {
	return color.RGBAModel
}

// Bounds are those of each plane.
func (p *Planar) Bounds() image.Rectangle {
	return p.Green.Rect
}

// At returns a pixel.
func (p *Planar) At(x, y int) color.Color {
	return color.RGBA{R: p.Red.GrayAt(x, y).Y, G: p.Green.GrayAt(x, y).Y, B: p.Blue.GrayAt(x, y).Y, A: 255}
}

func scalePlanar(dst *image.RGBA, src *Planar, area image.Rectangle) {
	scaler := newPlaneScaler(catmullRom, image.Pt(1, 1), src.Bounds(), area, dst.Rect.Size())

	parallel.Bands(dst.Rect.Dy(), bandHeight, func(top, bottom int) {
		reds := scaler.band(src.Red.Pix, src.Red.Stride, top, bottom)
		greens := scaler.band(src.Green.Pix, src.Green.Stride, top, bottom)
		blues := scaler.band(src.Blue.Pix, src.Blue.Stride, top, bottom)

		pixels := dst.Pix[top*dst.Stride : bottom*dst.Stride]
		for i := range reds {
			out := (*[bytesPerPixel]byte)(pixels[bytesPerPixel*i:])
			*out = [bytesPerPixel]byte{reds[i], greens[i], blues[i], 255}
		}
	})
}
