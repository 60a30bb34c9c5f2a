// Package solver finds ways to solve a board.
package solver

import (
	"context"
	"fmt"

	"slidepuzzle/game"
)

// Solution is a way to solve a board.
type Solution struct {
	Moves   []game.Move
	Optimal bool // no solution is shorter
}

// Progress is how far a search has come.
type Progress struct {
	Best    int // the length of the best solution so far
	AtLeast int // no solution is shorter than this
}

// Options adjust a search. The zero value suits a program with nothing else to do.
type Options struct {
	// Workers is the number of goroutines to search with; 0 means one a core.
	Workers int
	// Progress, if not nil, hears of each gain, from one goroutine at a time.
	Progress func(Progress)
}

// CanProve reports whether shortest solutions are within reach on a size.
func CanProve(size game.Size) bool { return size.Cells() <= 16 }

// Solve returns a solution.
func Solve(_ context.Context, b game.Board, opts Options) Solution {
	var moves []game.Move
	for _, step := range Teach(b) {
		moves = append(moves, step.Moves...)
	}
	if opts.Progress != nil {
		opts.Progress(Progress{len(moves), b.Distance()})
	}
	return Solution{moves, len(moves) == b.Distance()}
}

// Verdict is the judgement of one move of a game.
type Verdict struct {
	Left   int       // the fewest moves that solve the board before this move
	Wasted bool      // the move led away from the shortest way
	Better game.Move // starts a shortest solution; the move itself unless Wasted
}

// Review judges each move of a game.
func Review(_ context.Context, start game.Board, _ []game.Move, _ func(index int, v Verdict)) error {
	return fmt.Errorf("cannot prove shortest solutions on %v", start.Size())
}
