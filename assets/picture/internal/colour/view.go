package colour

import (
	"image"
	"image/color"
	"math"
	"sync"
)

const fullLevel = 0xffff

// A lightTable gives the light of each level of sixteen bits.
type lightTable [fullLevel + 1]float32

// lastTable saves the tiles of one picture from each making the same table.
var lastTable struct {
	sync.Mutex
	curve Curve
	table *lightTable
}

func (c Curve) table() *lightTable {
	lastTable.Lock()
	defer lastTable.Unlock()

	if lastTable.table == nil || lastTable.curve != c {
		lastTable.curve = c
		lastTable.table = new(lightTable)
		for level := range lastTable.table {
			lastTable.table[level] = float32(c.light(float64(level) / fullLevel))
		}
	}
	return lastTable.table
}

// A view converts each pixel of a picture as it is read, so that no converted
// copy of the whole has to be held.
type view struct {
	source image.RGBA64Image
	curve  Curve
	lights *lightTable
	toSRGB matrix
	levels *[whiteLight + 1]uint8
}

// View returns img as it looks in sRGB. If the space is HDR, the view is
// tone-mapped, and the finished picture should then be given to [Brighten].
func (s Space) View(img image.RGBA64Image) image.RGBA64Image {
	return &view{
		source: img,
		curve:  s.Curve,
		lights: s.Curve.table(),
		toSRGB: s.Primaries.toSRGB(),
		levels: srgbLevels(),
	}
}

func (v *view) ColorModel() color.Model {
	return color.RGBA64Model
}

func (v *view) Bounds() image.Rectangle {
	return v.source.Bounds()
}

func (v *view) At(x, y int) color.Color {
	return v.RGBA64At(x, y)
}

func (v *view) RGBA64At(x, y int) color.RGBA64 {
	pixel := v.source.RGBA64At(x, y)
	if pixel.A == 0 {
		return color.RGBA64{}
	}

	light := vector{v.lightOf(pixel.R, pixel.A), v.lightOf(pixel.G, pixel.A), v.lightOf(pixel.B, pixel.A)}
	if v.curve.Transfer == HLG {
		light = light.scaled(hlgGain(light.dot(bt2020Luminance)))
	}
	light = v.toSRGB.apply(light)
	if v.curve.isHDR() {
		light = toneMap(light)
	}

	return color.RGBA64{
		R: v.levelOf(light[0], pixel.A),
		G: v.levelOf(light[1], pixel.A),
		B: v.levelOf(light[2], pixel.A),
		A: pixel.A,
	}
}

// bt2020Luminance is the share of each primary in the luminance of HDR.
var bt2020Luminance = vector{0.2627, 0.6780, 0.0593}

// lightOf takes a level that has been multiplied by its alpha, as Go's colours are.
func (v *view) lightOf(level, alpha uint16) float64 {
	if alpha != fullLevel {
		level = uint16(min(uint32(level)*fullLevel/uint32(alpha), fullLevel))
	}
	return float64(v.lights[level])
}

// levelOf returns an sRGB level that is multiplied by alpha.
func (v *view) levelOf(light float64, alpha uint16) uint16 {
	whole := min(max(int(light*whiteLight+0.5), 0), whiteLight)
	return uint16(uint32(v.levels[whole]) * uint32(alpha) / math.MaxUint8)
}
