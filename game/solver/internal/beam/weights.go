package beam

import "slidepuzzle/game"

func weightsFor(size game.Size, width, variant int) Weights {
	return Weights{2.5, 0, 4, 0, 0.6, 40, 6, 7, 6}
}
