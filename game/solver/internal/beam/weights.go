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
	lead     int32   // for each step between that tile and its home
}

// weightsFor picks weights that were tuned on random boards. A beam that is
// narrow for its board gets lost unless it is held firmly to the order in which
// tiles are due; a wide one does better when left to find its own.
func weightsFor(size game.Size, width, variant int) weights {
	side := max(size.Cols, size.Rows)
	var w weights
	switch room := float64(width) / float64(side*side*side); {
	case room < 0.2:
		w = weights{taxicab: 3, squared: 8, early: 3.9, conflict: 248, settled: 35, approach: 49, lead: 1}
	case room < 8:
		w = weights{taxicab: 3, squared: 8, early: 1.5, conflict: 130, settled: 27, approach: 24, lead: 14}
	default:
		w = weights{taxicab: 5, squared: 8, early: 0.4, conflict: 52, settled: 5, approach: 5, lead: 16}
	}
	// The smallest change to the weights sends a beam another way.
	random := rand.New(rand.NewPCG(uint64(variant), 0))
	w.taxicab *= 0.7 + 0.6*random.Float64()
	w.early *= 0.7 + 0.6*random.Float64()
	return w
}
