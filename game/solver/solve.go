package solver

import (
	"context"
	"math"
	"runtime"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pattern"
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
	// Progress, if not nil, is told of each improvement, from one goroutine at a time.
	Progress func(Progress)
}

// CanProve reports whether any board of a size is within reach of a proof.
// Larger boards are proven only when they are not far from solved.
func CanProve(size game.Size) bool { return size.Cells() <= pattern.MaxCells }

// quickSearchBudget is how many boards to search before any costly preparation. It
// takes a millisecond or two, and settles most 3x3s and any board near its end.
const quickSearchBudget = 40_000

// Solve improves its answer until it is proven shortest, no more can be gained
// or ctx ends, and then returns the best at once. It returns a valid solution
// even if ctx has already ended, and is safe for concurrent use.
//
// Give ctx a deadline if there is one: searches are sized to fit it, in time
// and in memory.
func Solve(ctx context.Context, b game.Board, opts Options) Solution {
	workers := opts.Workers
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	best := &bestSoFar{
		start:      b,
		onProgress: opts.Progress,
		onProven:   stop,
	}

	prover := grid.NewProver(b)
	if !databases.Has(b) { // tables that are already built are quicker still
		moves, found := prover.Search(ctx, math.MaxInt, quickSearchBudget)
		if found {
			best.offerShortest(moves)
			return best.solution()
		}
	}

	best.offer(taughtMoves(b), prover.AtLeast())
	if CanProve(b.Size()) {
		prove(ctx, best, workers)
	} else {
		shorten(ctx, best, prover, workers)
	}
	return best.solution()
}

// taughtMoves is the method's solution, which is long but is found at once.
func taughtMoves(b game.Board) []game.Move { return method.Solve(b, method.Goal{}) }
