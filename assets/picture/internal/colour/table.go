package colour

import (
	"math"
	"sync"
)

// whiteLight is white where light is a whole number. It is fine enough to tell
// the darkest levels of sRGB apart.
const whiteLight = 1<<14 - 1

// srgbLevels gives the sRGB level of each whole amount of light.
var srgbLevels = sync.OnceValue(func() *[whiteLight + 1]uint8 {
	var levels [whiteLight + 1]uint8
	for light := range levels {
		levels[light] = toByte(encodeSRGB(float64(light) / whiteLight))
	}
	return &levels
})

// A channelTable gives the red, green and blue light of sRGB that one channel adds at each level.
type channelTable [256][3]int32

// tabulate makes a fast conversion from a slow function that turns three levels
// into sRGB light. The light of the three channels adds up, so measuring each
// alone is enough, and a pixel costs a few look-ups instead of six powers.
func tabulate(measure func(levels vector) vector) conversion {
	var tables [3]channelTable
	black := measure(vector{})
	for channel := range tables {
		for level := range tables[channel] {
			var levels vector
			levels[channel] = float64(level) / 255
			for primary, light := range measure(levels) {
				tables[channel][level][primary] = int32(math.Round((light - black[primary]) * whiteLight))
			}
		}
	}

	levels := srgbLevels()
	return func(row []byte) {
		for ; len(row) >= bytesPerPixel; row = row[bytesPerPixel:] {
			red := &tables[0][row[0]]
			green := &tables[1][row[1]]
			blue := &tables[2][row[2]]
			row[0] = levels[min(max(red[0]+green[0]+blue[0], 0), whiteLight)]
			row[1] = levels[min(max(red[1]+green[1]+blue[1], 0), whiteLight)]
			row[2] = levels[min(max(red[2]+green[2]+blue[2], 0), whiteLight)]
		}
	}
}
