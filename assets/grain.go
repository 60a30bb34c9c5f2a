package assets

import (
	"math/rand/v2"
	"slices"
)

// addGrain roughens a picture's brightness like paper, which also hides banding
// in long gradients. It is added here because noise does not compress: stored
// in the files, it made them far larger.
func addGrain(lumas []byte) {
	const (
		// Each pixel gets two throws of a four-sided die, cut from one 64-bit random number.
		throwBits       = 2
		highestThrow    = 1<<throwBits - 1
		pixelsPerNumber = 64 / (2 * throwBits)
	)

	noise := rand.NewPCG(1, 2) // the same grain every time
	for pixels := range slices.Chunk(lumas, pixelsPerNumber) {
		bits := noise.Uint64()
		for i, luma := range pixels {
			// The sum of two throws is more often near its middle, as natural noise is.
			first := int(bits & highestThrow)
			second := int(bits >> throwBits & highestThrow)
			bits >>= 2 * throwBits

			grain := first + second - highestThrow
			pixels[i] = uint8(min(max(int(luma)+grain, 0), 255))
		}
	}
}
