package resample

import (
	"image"
	"math"

	"slidepuzzle/assets/picture/internal/parallel"
)

// A Matrix gives the shares of red and blue in luma.
type Matrix struct {
	Red  float64
	Blue float64
}

// The matrices that still pictures use.
var (
	BT601  = Matrix{Red: 0.299, Blue: 0.114}
	BT709  = Matrix{Red: 0.2126, Blue: 0.0722}
	BT2020 = Matrix{Red: 0.2627, Blue: 0.0593}
)

// The levels that video's limited range uses.
const (
	LimitedBlack = 16
	LimitedWhite = 235

	limitedChromaLevels = 224
	neutralChroma       = 128
)

// Video is a YCbCr picture from a video codec, as in WebP and HEIC. Go's image
// package reads every YCbCr as JPEG's, which would turn black to grey here;
// only Scale gives its true colours.
type Video struct {
	*image.YCbCr
	Matrix       Matrix
	LimitedRange bool
	Alpha        *image.Alpha // nil if opaque
}

// chromaBlocks gives the pixels that share one chroma sample.
var chromaBlocks = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {X: 1, Y: 1},
	image.YCbCrSubsampleRatio422: {X: 2, Y: 1},
	image.YCbCrSubsampleRatio420: {X: 2, Y: 2},
	image.YCbCrSubsampleRatio440: {X: 1, Y: 2},
	image.YCbCrSubsampleRatio411: {X: 4, Y: 1},
	image.YCbCrSubsampleRatio410: {X: 4, Y: 2},
}

func scaleVideo(dst *image.RGBA, src *Video, area image.Rectangle) {
	size := dst.Rect.Size()
	luma := newPlaneScaler(catmullRom, image.Pt(1, 1), src.Rect, area, size)
	chroma := newPlaneScaler(tent, chromaBlocks[src.SubsampleRatio], src.Rect, area, size)
	toRGB := newConverter(src.Matrix, src.LimitedRange)

	parallel.Bands(size.Y, bandHeight, func(top, bottom int) {
		lumas := luma.band(src.Y, src.YStride, top, bottom)
		blues := chroma.band(src.Cb, src.CStride, top, bottom)
		reds := chroma.band(src.Cr, src.CStride, top, bottom)

		pixels := dst.Pix[top*dst.Stride : bottom*dst.Stride]
		toRGB.convert(pixels, lumas, blues, reds)
		if src.Alpha != nil {
			premultiply(pixels, luma.band(src.Alpha.Pix, src.Alpha.Stride, top, bottom))
		}
	})
}

// A planeScaler scales one channel of a picture.
type planeScaler struct {
	width   int // samples in a row of the input
	columns []taps
	rows    []taps
}

// newPlaneScaler is for a channel that has one sample for each block of pixels.
// The picture has these bounds, and its area is to be scaled to size.
func newPlaneScaler(k kernel, block image.Point, bounds, area image.Rectangle, size image.Point) planeScaler {
	firstColumn := bounds.Min.X / block.X
	firstRow := bounds.Min.Y / block.Y
	width := (bounds.Max.X+block.X-1)/block.X - firstColumn
	height := (bounds.Max.Y+block.Y-1)/block.Y - firstRow

	// These turn a place in pixels into one in samples.
	column := func(x int) float64 { return float64(x)/float64(block.X) - float64(firstColumn) }
	row := func(y int) float64 { return float64(y)/float64(block.Y) - float64(firstRow) }

	return planeScaler{
		width:   width,
		columns: k.tapsFor(column(area.Min.X), column(area.Max.X), width, size.X),
		rows:    k.tapsFor(row(area.Min.Y), row(area.Max.Y), height, size.Y),
	}
}

// band returns the scaled rows [top, bottom) of a plane, one after the other. It makes two at a time.
func (p planeScaler) band(plane []byte, stride, top, bottom int) []byte {
	width := len(p.columns)
	out := make([]byte, (bottom-top)*width)

	upper := make([]byte, p.width)
	lower := make([]byte, p.width)
	pairs := make([]uint64, p.width)
	for y := top; y < bottom; y += 2 {
		next := min(y+1, bottom-1)
		blendRows(upper, plane[p.rows[y].first*stride:], stride, p.rows[y].weights)
		blendRows(lower, plane[p.rows[next].first*stride:], stride, p.rows[next].weights)
		pairRows(pairs, upper, lower)
		scaleRowPair(out[(y-top)*width:], out[(next-top)*width:], pairs, p.columns)
	}
	return out
}

// fractionBits is the precision of a converter's factors.
const fractionBits = 16

// A converter holds the factors from YCbCr to RGB.
type converter struct {
	black     int32
	lumaGain  int32
	crToRed   int32
	crToGreen int32
	cbToGreen int32
	cbToBlue  int32
}

func newConverter(m Matrix, limitedRange bool) converter {
	var black int32
	lumaGain := 1.0
	chromaGain := 1.0
	if limitedRange {
		black = LimitedBlack
		lumaGain = 255.0 / (LimitedWhite - LimitedBlack)
		chromaGain = 255.0 / limitedChromaLevels
	}

	crToRed := 2 * (1 - m.Red) * chromaGain
	cbToBlue := 2 * (1 - m.Blue) * chromaGain
	greenShare := 1 - m.Red - m.Blue
	return converter{
		black:     black,
		lumaGain:  toFixedPoint(lumaGain),
		crToRed:   toFixedPoint(crToRed),
		crToGreen: toFixedPoint(crToRed * m.Red / greenShare),
		cbToGreen: toFixedPoint(cbToBlue * m.Blue / greenShare),
		cbToBlue:  toFixedPoint(cbToBlue),
	}
}

func toFixedPoint(factor float64) int32 {
	return int32(math.Round(factor * (1 << fractionBits)))
}

func toByte(fixedPoint int32) uint8 {
	return clamped[uint32(fixedPoint>>fractionBits+headroom)%clampLength]
}

func (c converter) convert(pixels, lumas, blues, reds []byte) {
	const rounding = 1 << (fractionBits - 1)

	blues = blues[:len(lumas)]
	reds = reds[:len(lumas)]
	for i, luma := range lumas {
		y := (int32(luma)-c.black)*c.lumaGain + rounding
		cb := int32(blues[i]) - neutralChroma
		cr := int32(reds[i]) - neutralChroma

		out := (*[bytesPerPixel]byte)(pixels[bytesPerPixel*i:])
		out[0] = toByte(y + cr*c.crToRed)
		out[1] = toByte(y - cb*c.cbToGreen - cr*c.crToGreen)
		out[2] = toByte(y + cb*c.cbToBlue)
		out[3] = 255
	}
}

// premultiply gives opaque pixels their alphas.
func premultiply(pixels, alphas []byte) {
	for i, alpha := range alphas {
		pixel := (*[bytesPerPixel]byte)(pixels[bytesPerPixel*i:])
		for channel, level := range pixel {
			pixel[channel] = uint8((int(level)*int(alpha) + 127) / 255)
		}
	}
}
