package colour

import (
	"image"
	"math"
	"slices"
)

// dimmedWhite is the light that HDR's white is given, so that there is room
// above it for what is brighter, such as lamps and sunlit clouds.
const dimmedWhite = 0.75

// toneMap fits HDR light into sRGB. Everything up to white is dimmed evenly.
// Above it, the curve goes on at the same slope and flattens towards 1, so that
// highlights keep their shape. All three channels get one gain, which keeps the hue.
func toneMap(light vector) vector {
	const (
		room      = 1 - dimmedWhite
		steepness = 2 * dimmedWhite / room
	)

	brightest := max(light[0], light[1], light[2])
	if brightest <= 1 {
		return light.scaled(dimmedWhite)
	}
	mapped := 1 - room/math.Sqrt(1+steepness*(brightest-1))
	return light.scaled(mapped / brightest)
}

// Brighten takes back, in place, as much of tone mapping's dimming as the
// picture's highlights have no use for. A picture with none comes out undimmed.
func Brighten(img *image.RGBA) {
	gain := 1 / max(decodeSRGB(float64(peakLevel(img))/255), dimmedWhite)

	var levels [256]uint8
	for level := range levels {
		levels[level] = toByte(encodeSRGB(gain * decodeSRGB(float64(level)/255)))
	}
	lookUp(&levels).apply(img)
}

// peakLevel returns the highest level in any channel, leaving out a few stray
// pixels, such as compression makes beside a sharp edge.
func peakLevel(img *image.RGBA) int {
	const pixelsPerStray = 500

	var counts [256]int
	for pixel := range slices.Chunk(img.Pix, bytesPerPixel) {
		counts[max(pixel[0], pixel[1], pixel[2])]++
	}

	strays := len(img.Pix) / bytesPerPixel / pixelsPerStray
	for level, count := range slices.Backward(counts[:]) {
		strays -= count
		if strays < 0 {
			return level
		}
	}
	return 0
}
