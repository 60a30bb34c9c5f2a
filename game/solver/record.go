package solver

import (
	"sync"

	"slidepuzzle/game"
)

// record holds what the searches for one board have achieved between them.
type record struct {
	start  game.Board
	report func(Progress) // may be nil
	proven func()         // called once the best solution meets the lower bound

	mu       sync.Mutex
	moves    []game.Move
	progress Progress
	offered  bool
}

// offer keeps a solution if it is the best so far, and likewise a lower bound.
func (r *record) offer(moves []game.Move, atLeast int) {
	moves = untilSolved(r.start, moves)
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.offered || len(moves) < len(r.moves) {
		r.moves = moves
	}
	now := Progress{Best: len(r.moves), AtLeast: max(r.progress.AtLeast, atLeast)}
	if r.report != nil && (!r.offered || now != r.progress) {
		r.report(now)
	}
	r.progress, r.offered = now, true
	if now.Best == now.AtLeast {
		r.proven()
	}
}

func (r *record) offerShortest(moves []game.Move) { r.offer(moves, len(moves)) }

// raise records a lower bound alone.
func (r *record) raise(atLeast int) { r.offer(r.solution().Moves, atLeast) }

func (r *record) status() Progress {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.progress
}

func (r *record) solution() Solution {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Solution{Moves: r.moves, Optimal: r.progress.Best == r.progress.AtLeast}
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
