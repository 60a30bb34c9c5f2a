package beam

import (
	"math/rand/v2"

	"slidepuzzle/game"
)

// weights say what makes a board look far from solved. Unlike a lower bound,
// the score may overestimate: it only has to rank boards of the same depth.
type weights struct {
	taxicab  float64 // for each step between a tile and its home
	squared  float64 // for the square of the straight distance, so that no tile is left far behind
	early    float64 // the share added to those two for the tile that is due first; less for later ones
	conflict int32   // for each linear conflict
	settled  int32   // taken off for each settled tile
	approach int32   // for each step between the gap and the tile that is due
	dueSteps int32   // for each step between that tile and its home
}

// These weights were tuned on random boards. A beam that is narrow for its
// board does best when it is held to the order in which tiles are due, and a
// wide one when it is left to find its own order.
var (
	narrowWeights = weights{
		taxicab:  3,
		squared:  8,
		early:    3.9,
		conflict: 248,
		settled:  35,
		approach: 49,
		dueSteps: 1,
	}
	mediumWeights = weights{
		taxicab:  3,
		squared:  8,
		early:    1.5,
		conflict: 130,
		settled:  27,
		approach: 24,
		dueSteps: 14,
	}
	wideWeights = weights{
		taxicab:  5,
		squared:  8,
		early:    0.4,
		conflict: 52,
		settled:  5,
		approach: 5,
		dueSteps: 16,
	}
)

// A beam is narrow or wide by its width over the cube of the board's longer side.
const (
	narrowBelow = 0.2
	wideFrom    = 8
)

// weightsFor picks the weights for one variant of a search.
func weightsFor(size game.Size, width, variant int) weights {
	side := max(size.Cols, size.Rows)
	relativeWidth := float64(width) / float64(side*side*side)

	w := mediumWeights
	if relativeWidth < narrowBelow {
		w = narrowWeights
	} else if relativeWidth >= wideFrom {
		w = wideWeights
	}

	// Variants differ by a random change to two weights, which is enough to send a beam another way.
	random := rand.New(rand.NewPCG(uint64(variant), 0))
	w.taxicab *= jitter(random)
	w.early *= jitter(random)
	return w
}

// jitter returns a random factor near 1.
func jitter(random *rand.Rand) float64 {
	const mostChange = 0.3
	return 1 - mostChange + 2*mostChange*random.Float64()
}
