// Package resample changes the size of pictures. It works band by band, so it
// never holds a second full-size copy, and it scales YCbCr pictures before
// converting them, so that only the pixels that remain are converted.
package resample

import (
	"image"
	"image/draw"
	"slices"
	"sync"

	"slidepuzzle/assets/picture/internal/parallel"
)

// bandHeight is how many rows of the result one core makes at a time.
const bandHeight = 32

// Scale returns the area of src at the given size, with its origin at 0,0.
// The area must lie within src, and neither may be empty.
func Scale(src image.Image, area image.Rectangle, size image.Point) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: size})

	switch src := src.(type) {
	case *Video:
		scaleVideo(dst, src, area)
	case *Planar:
		scalePlanar(dst, src, area)
	case *image.YCbCr:
		scaleVideo(dst, &Video{YCbCr: src, Matrix: BT601}, area)
	default:
		if area.Size() == size {
			draw.Draw(dst, dst.Rect, src, area.Min, draw.Src)
		} else {
			scalePixels(dst, src, area)
		}
	}
	return dst
}

func scalePixels(dst *image.RGBA, src image.Image, area image.Rectangle) {
	const (
		mostInputRows = 512
		thinnestBand  = 4
	)

	columns := catmullRom.tapsFor(0, float64(area.Dx()), area.Dx(), dst.Rect.Dx())
	rows := catmullRom.tapsFor(0, float64(area.Dy()), area.Dy(), dst.Rect.Dy())

	// A band's input is held at full size, so a steep reduction takes thinner bands.
	height := mostInputRows * len(rows) / area.Dy()
	height = min(max(height, thinnestBand), bandHeight)

	// Fresh strips would add up to another copy of the picture before they were collected.
	buffers := sync.Pool{New: func() any { return new([]byte) }}

	parallel.Bands(len(rows), height, func(top, bottom int) {
		buffer := buffers.Get().(*[]byte)
		defer buffers.Put(buffer)

		needed := image.Rect(0, rows[top].first, area.Dx(), rows[bottom-1].end())
		strip := rgbaPart(src, needed.Add(area.Min), buffer)

		blended := make([]byte, bytesPerPixel*area.Dx())
		for y := top; y < bottom; y++ {
			start := (rows[y].first - needed.Min.Y) * strip.Stride
			blendRows(blended, strip.Pix[start:], strip.Stride, rows[y].weights)
			scaleRow(dst.Pix[y*dst.Stride:], blended, columns)
		}
	})
}

// rgbaPart returns a part of src as RGBA. Unless it is that already, it is converted into buffer.
func rgbaPart(src image.Image, part image.Rectangle, buffer *[]byte) *image.RGBA {
	if rgba, ok := src.(*image.RGBA); ok {
		return rgba.SubImage(part).(*image.RGBA)
	}

	stride := bytesPerPixel * part.Dx()
	length := stride * part.Dy()
	*buffer = slices.Grow((*buffer)[:0], length)

	strip := &image.RGBA{Pix: (*buffer)[:length], Stride: stride, Rect: part}
	draw.Draw(strip, part, src, part.Min, draw.Src)
	return strip
}
