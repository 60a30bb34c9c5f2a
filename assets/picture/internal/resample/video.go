package resample

import (
	"image"
	"math"

	"slidepuzzle/assets/picture/internal/parallel"
)

// A Matrix gives the shares of red and blue in luma.
type Matrix struct{ Red, Blue float64 }

// The matrices that still pictures use.
var (
	BT601  = Matrix{0.299, 0.114}
	BT709  = Matrix{0.2126, 0.0722}
	BT2020 = Matrix{0.2627, 0.0593}
)

// Video is a YCbCr picture from a video codec, as in WebP and HEIC. Go's image
// package reads every YCbCr as JPEG's, which would turn black to grey here;
// only Scale gives its true colours.
type Video struct {
	*image.YCbCr
	Matrix       Matrix
	LimitedRange bool         // black is 16 and white 235
	Alpha        *image.Alpha // nil if opaque
}

// A plane is one channel of a picture, with the taps that scale it.
type plane struct {
	pix           []byte
	stride, width int
	columns, rows []taps
}

// newPlane prepares to scale the area of a channel that has one sample for
// each block of pixels.
func newPlane(pix []byte, stride int, block image.Point, k kernel, bounds, area image.Rectangle, size image.Point) plane {
	spread := func(origin, end, from, to, block, count int) ([]taps, int) {
		first := origin / block
		limit := (end+block-1)/block - first
		sample := func(at int) float64 { return float64(at)/float64(block) - float64(first) }
		return k.spread(sample(from), sample(to), limit, count), limit
	}
	p := plane{pix: pix, stride: stride}
	p.columns, p.width = spread(bounds.Min.X, bounds.Max.X, area.Min.X, area.Max.X, block.X, size.X)
	p.rows, _ = spread(bounds.Min.Y, bounds.Max.Y, area.Min.Y, area.Max.Y, block.Y, size.Y)
	return p
}

// band returns the scaled rows [top, bottom), one after the other.
func (p plane) band(top, bottom int) []byte {
	width := len(p.columns)
	out := make([]byte, (bottom-top)*width)
	upper, lower, pairs := make([]byte, p.width), make([]byte, p.width), make([]uint64, p.width)
	for y := top; y < bottom; y += 2 {
		next := min(y+1, bottom-1)
		blendRows(upper, p.pix[p.rows[y].first*p.stride:], p.stride, p.rows[y].weights)
		blendRows(lower, p.pix[p.rows[next].first*p.stride:], p.stride, p.rows[next].weights)
		scaleRowPair(out[(y-top)*width:], out[(next-top)*width:], upper, lower, pairs, p.columns)
	}
	return out
}

// chromaBlocks gives the pixels that share one chroma sample.
var chromaBlocks = [...]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1},
	image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio411: {4, 1},
	image.YCbCrSubsampleRatio410: {4, 2},
}

func scaleVideo(dst *image.RGBA, src *Video, area image.Rectangle) {
	size := dst.Rect.Size()
	luma := newPlane(src.Y, src.YStride, image.Pt(1, 1), catmullRom, src.Rect, area, size)
	blue := newPlane(src.Cb, src.CStride, chromaBlocks[src.SubsampleRatio], tent, src.Rect, area, size)
	red := blue
	red.pix = src.Cr
	toRGB := newConverter(src.Matrix, src.LimitedRange)
	parallel.Bands(size.Y, bandHeight, func(top, bottom int) {
		pixels := dst.Pix[top*dst.Stride : bottom*dst.Stride]
		toRGB.convert(pixels, luma.band(top, bottom), blue.band(top, bottom), red.band(top, bottom))
		if src.Alpha != nil {
			alpha := luma
			alpha.pix, alpha.stride = src.Alpha.Pix, src.Alpha.Stride
			premultiply(pixels, alpha.band(top, bottom))
		}
	})
}

// A converter holds the factors from YCbCr to RGB, with 16 bits of fraction.
type converter struct {
	black, luma                             int32
	crToRed, cbToGreen, crToGreen, cbToBlue int32
}

func newConverter(m Matrix, limitedRange bool) converter {
	black, lumaGain, chromaGain := int32(0), 1.0, 1.0
	if limitedRange {
		black, lumaGain, chromaGain = 16, 255.0/219, 255.0/224
	}
	fixed := func(f float64) int32 { return int32(math.Round(f * (1 << 16))) }
	red, blue := 2*(1-m.Red)*chromaGain, 2*(1-m.Blue)*chromaGain
	green := 1 - m.Red - m.Blue
	return converter{
		black: black, luma: fixed(lumaGain),
		crToRed: fixed(red), crToGreen: fixed(red * m.Red / green),
		cbToBlue: fixed(blue), cbToGreen: fixed(blue * m.Blue / green),
	}
}

func (c converter) convert(pixels, lumas, blues, reds []byte) {
	toByte := func(v int32) uint8 { return clipped[(v>>16+headroom)&1023] }
	blues, reds = blues[:len(lumas)], reds[:len(lumas)]
	for i, luma := range lumas {
		y := (int32(luma)-c.black)*c.luma + 1<<15
		cb, cr := int32(blues[i])-128, int32(reds[i])-128
		out := pixels[4*i : 4*i+4 : 4*i+4]
		out[0] = toByte(y + cr*c.crToRed)
		out[1] = toByte(y - cb*c.cbToGreen - cr*c.crToGreen)
		out[2] = toByte(y + cb*c.cbToBlue)
		out[3] = 255
	}
}

func premultiply(pixels, alphas []byte) {
	for i, alpha := range alphas {
		for c := 4 * i; c < 4*i+4; c++ {
			pixels[c] = uint8((int(pixels[c])*int(alpha) + 127) / 255)
		}
	}
}
