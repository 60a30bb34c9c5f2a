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
		pixelsPerNumber = 16
		highestThrow    = 3
		throwBits       = 2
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
