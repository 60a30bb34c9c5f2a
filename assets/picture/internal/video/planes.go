package video

import (
	"encoding/binary"
	"image"
	"image/color"

	"slidepuzzle/assets/picture/internal/resample"
)

const matrixYCgCo = 8

// A Plane is one channel of a picture. Samples of over eight bits take two
// bytes, in the machine's own order.
type Plane struct {
	Samples []byte
	Stride  int
}

// part returns an area of a plane of eight bits.
func (p Plane) part(area image.Rectangle) *image.Gray {
	return &image.Gray{Pix: p.Samples[area.Min.Y*p.Stride+area.Min.X:], Stride: p.Stride, Rect: area}
}

// Planes is a picture as a video decoder gives it.
type Planes struct {
	Signal
	Size  image.Point
	Depth int // bits in a sample
	// DroppedBits is how many low bits the decoder cut off, to give only Depth.
	DroppedBits int

	Luma Plane
	// Blue and Red are the chroma, which a grey picture lacks. One of their
	// samples covers ChromaBlock pixels.
	Blue        Plane
	Red         Plane
	ChromaBlock image.Point
}

// ratios names the sizes of a ChromaBlock.
var ratios = map[image.Point]image.YCbCrSubsampleRatio{
	{X: 1, Y: 1}: image.YCbCrSubsampleRatio444,
	{X: 2, Y: 1}: image.YCbCrSubsampleRatio422,
	{X: 2, Y: 2}: image.YCbCrSubsampleRatio420,
}

// PlanesOf returns the planes of img, which it shares.
func PlanesOf(img *image.YCbCr, signal Signal) *Planes {
	planes := &Planes{
		Signal: signal,
		Size:   img.Rect.Size(),
		Depth:  8,
		Luma:   Plane{Samples: img.Y, Stride: img.YStride},
		Blue:   Plane{Samples: img.Cb, Stride: img.CStride},
		Red:    Plane{Samples: img.Cr, Stride: img.CStride},
	}
	for block, ratio := range ratios {
		if ratio == img.SubsampleRatio {
			planes.ChromaBlock = block
		}
	}
	return planes
}

func (s Signal) shares() resample.Matrix {
	const bt709, bt2020, bt2020Constant = 1, 9, 10

	switch s.Matrix {
	case bt709:
		return resample.BT709
	case bt2020, bt2020Constant:
		return resample.BT2020
	default:
		return resample.BT601
	}
}

// Quick returns an area of the picture in the form that is quickest to scale to eight bits.
func (p *Planes) Quick(area image.Rectangle) image.Image {
	ratio, isUsualBlock := ratios[p.ChromaBlock]
	isRGB := p.Matrix == MatrixIdentity

	switch {
	case p.Depth != 8 || !isUsualBlock || p.Matrix == matrixYCgCo || p.Blue.Stride != p.Red.Stride:
		return p.Exact()
	case isRGB && (p.LimitedRange || ratio != image.YCbCrSubsampleRatio444):
		return p.Exact()
	case isRGB:
		return &resample.Planar{Red: p.Red.part(area), Green: p.Luma.part(area), Blue: p.Blue.part(area)}
	}

	whole := &image.YCbCr{
		Y:              p.Luma.Samples,
		Cb:             p.Blue.Samples,
		Cr:             p.Red.Samples,
		YStride:        p.Luma.Stride,
		CStride:        p.Blue.Stride,
		SubsampleRatio: ratio,
		Rect:           image.Rectangle{Max: p.Size},
	}
	// Given the whole, the filter would reach into the padding round the area.
	part := whole.SubImage(area).(*image.YCbCr)
	return &resample.Video{YCbCr: part, Matrix: p.shares(), LimitedRange: p.LimitedRange}
}

// Exact returns the picture at its full depth. Each pixel is converted as it is read.
func (p *Planes) Exact() image.RGBA64Image {
	const limitedChromaLevels = 224

	bits := p.Depth + p.DroppedBits
	step := float64(int(1) << (bits - 8)) // one level of eight bits
	img := &exactImage{
		Planes:      p,
		shares:      p.shares(),
		neutral:     1 << (p.Depth - 1),
		sampleStep:  float64(int(1) << p.DroppedBits),
		lumaRange:   float64(int(1)<<bits - 1),
		chromaRange: float64(int(1)<<bits - 1),
	}
	if p.LimitedRange {
		img.black = resample.LimitedBlack * step
		img.lumaRange = (resample.LimitedWhite - resample.LimitedBlack) * step
		img.chromaRange = limitedChromaLevels * step
	}
	return img
}

type exactImage struct {
	*Planes
	shares resample.Matrix

	neutral     int     // the sample of chroma that means no colour
	sampleStep  float64 // the coded levels that one step of a sample spans
	black       float64
	lumaRange   float64
	chromaRange float64
}

func (e *exactImage) ColorModel() color.Model {
	return color.RGBA64Model
}

func (e *exactImage) Bounds() image.Rectangle {
	return image.Rectangle{Max: e.Size}
}

func (e *exactImage) At(x, y int) color.Color {
	return e.RGBA64At(x, y)
}

func (e *exactImage) RGBA64At(x, y int) color.RGBA64 {
	luma := e.brightness(e.sample(e.Luma, x, y))
	if e.Blue.Samples == nil {
		return opaque(luma, luma, luma)
	}

	x /= e.ChromaBlock.X
	y /= e.ChromaBlock.Y
	blueSample := e.sample(e.Blue, x, y)
	redSample := e.sample(e.Red, x, y)

	switch e.Matrix {
	case MatrixIdentity:
		return opaque(e.brightness(redSample), luma, e.brightness(blueSample))
	case matrixYCgCo:
		green := e.chroma(blueSample)
		orange := e.chroma(redSample)
		return opaque(luma-green+orange, luma+green, luma-green-orange)
	default:
		red := luma + 2*(1-e.shares.Red)*e.chroma(redSample)
		blue := luma + 2*(1-e.shares.Blue)*e.chroma(blueSample)
		green := (luma - e.shares.Red*red - e.shares.Blue*blue) / (1 - e.shares.Red - e.shares.Blue)
		return opaque(red, green, blue)
	}
}

func (e *exactImage) sample(plane Plane, x, y int) int {
	if e.Depth > 8 {
		return int(binary.NativeEndian.Uint16(plane.Samples[y*plane.Stride+2*x:]))
	}
	return int(plane.Samples[y*plane.Stride+x])
}

// coded returns the middle of the coded levels that a sample may have been cut from.
func (e *exactImage) coded(sample int) float64 {
	return float64(sample)*e.sampleStep + (e.sampleStep-1)/2
}

// brightness runs from 0 to 1.
func (e *exactImage) brightness(sample int) float64 {
	return (e.coded(sample) - e.black) / e.lumaRange
}

// chroma runs from -0.5 to 0.5.
func (e *exactImage) chroma(sample int) float64 {
	if sample == e.neutral { // grey stays grey, whatever bits were dropped
		return 0
	}
	return e.coded(sample-e.neutral) / e.chromaRange
}

func opaque(red, green, blue float64) color.RGBA64 {
	return color.RGBA64{R: toLevel(red), G: toLevel(green), B: toLevel(blue), A: 0xffff}
}

func toLevel(share float64) uint16 {
	return uint16(min(max(int(share*0xffff+0.5), 0), 0xffff))
}
