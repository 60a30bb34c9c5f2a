package solver

import (
	"sync"

	"slidepuzzle/game"
)

// bestSoFar holds the shortest solution and the highest lower bound that any
// search of one board has found. The searches share it.
type bestSoFar struct {
	start      game.Board
	onProgress func(Progress) // may be nil
	onProven   func()         // called once the best solution meets the lower bound

	mu          sync.Mutex
	moves       []game.Move
	progress    Progress
	hasSolution bool
}

// offer keeps a solution if it is the best so far, and likewise a lower bound.
func (best *bestSoFar) offer(moves []game.Move, atLeast int) {
	moves = untilSolved(best.start, moves)

	best.mu.Lock()
	defer best.mu.Unlock()

	isFirst := !best.hasSolution
	best.hasSolution = true
	if isFirst || len(moves) < len(best.moves) {
		best.moves = moves
	}

	before := best.progress
	best.progress = Progress{
		Best:    len(best.moves),
		AtLeast: max(before.AtLeast, atLeast),
	}
	if best.onProgress != nil && (isFirst || best.progress != before) {
		best.onProgress(best.progress)
	}
	if best.progress.Best == best.progress.AtLeast {
		best.onProven()
	}
}

// offerShortest keeps a solution that is proven shortest.
func (best *bestSoFar) offerShortest(moves []game.Move) { best.offer(moves, len(moves)) }

// raiseBound records that no solution is shorter than atLeast.
func (best *bestSoFar) raiseBound(atLeast int) { best.offer(best.solution().Moves, atLeast) }

func (best *bestSoFar) status() Progress {
	best.mu.Lock()
	defer best.mu.Unlock()
	return best.progress
}

func (best *bestSoFar) solution() Solution {
	best.mu.Lock()
	defer best.mu.Unlock()
	return Solution{Moves: best.moves, Optimal: best.progress.Best == best.progress.AtLeast}
}

// untilSolved cuts a solution where it first solves the board, as a game would end there.
func untilSolved(b game.Board, moves []game.Move) []game.Move {
	for i, m := range moves {
		if b.IsSolved() {
			return moves[:i]
		}
		b, _ = b.Slide(m)
	}
	return moves
}
