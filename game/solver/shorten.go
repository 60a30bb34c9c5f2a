package solver

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/beam"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pool"
)

const (
	firstWidth = 32
	widthStep  = 4
	// mostBeams limits the workers, since many narrow beams do less than a few wide ones.
	mostBeams = 4
	// widestTries is how many beams a worker runs at the full width without
	// any gain before it gives up.
	widestTries = 6
	// variantsApart is odd, so that while one worker searches forwards the next searches backwards.
	variantsApart = 1001
	// provableSlack is the most that the best solution may exceed the lower
	// bound by for a proof without tables to be worth trying.
	provableSlack = 14
)

// The memory for beams grows with the time allowed, so that a game's brief
// search in the background stays small.
const (
	bytesPerWorkerSecond = 7 << 20
	leastBytesPerWorker  = 14 << 20
	mostBytes            = 120 << 20
)

// shorten has each worker run wider and wider beams.
func shorten(ctx context.Context, best *record, prover *grid.Prover, workers int) {
	workers = min(workers, mostBeams)
	memory := memoryPerWorker(ctx, workers)
	pool.Share(workers, workers, func(_, job int) {
		beams := &beamer{best: best, variant: job * variantsApart}
		for width, tries := firstWidth, 0; tries < widestTries && ctx.Err() == nil; {
			began, before := time.Now(), best.status().Best
			beams.run(ctx, width)
			if job == 0 {
				tryProof(ctx, best, prover, width*before)
			}
			after := best.status().Best
			widest := memory / beam.Footprint(best.start.Size(), after)
			if after < before {
				tries = 0
			} else if width >= widest {
				tries++
			}
			width = min(nextWidth(ctx, width, time.Since(began)), widest)
		}
	})
}

func memoryPerWorker(ctx context.Context, workers int) int {
	share := mostBytes / workers
	if deadline, ok := ctx.Deadline(); ok {
		earned := max(leastBytesPerWorker, time.Until(deadline).Seconds()*bytesPerWorkerSecond)
		return int(min(earned, float64(share)))
	}
	return share
}

// nextWidth widens the beam by a step or, near the deadline, to what can just
// finish: a beam that is stopped halfway gives nothing.
func nextWidth(ctx context.Context, width int, took time.Duration) int {
	deadline, ok := ctx.Deadline()
	if !ok {
		return width * widthStep
	}
	const margin = 0.75
	affordable := margin * float64(time.Until(deadline)) / float64(max(took, 1))
	if affordable > widthStep*widthStep {
		return width * widthStep
	}
	return max(firstWidth, int(float64(width)*affordable))
}

func tryProof(ctx context.Context, best *record, prover *grid.Prover, budget int) {
	status := best.status()
	if status.Best-status.AtLeast > provableSlack {
		return
	}
	if moves, found := prover.Search(ctx, status.Best, budget); found {
		best.offerShortest(moves)
	} else {
		best.raise(prover.AtLeast())
	}
}

// beamer runs beams for one worker, each a different variant.
type beamer struct {
	best     *record
	searcher beam.Searcher
	variant  int
}

func (b *beamer) run(ctx context.Context, width int) {
	if ctx.Err() != nil {
		return
	}
	plan := beam.Plan{Width: width, Limit: b.best.status().Best, Variant: b.variant, Fetch: fetch}
	b.variant++
	if moves, found := b.searcher.Search(ctx, b.best.start, plan); found {
		b.best.offer(moves, 0)
	}
}

// fetch brings one tile home as the teacher would, to free a beam that is stuck.
func fetch(b game.Board, settled []uint8, due uint8) []game.Move {
	home := func(cell uint8) goal { return goal{int(cell) + 1, int(cell)} }
	locked := make([]bool, b.Size().Cells())
	for _, cell := range settled {
		locked[cell] = true
	}
	var r router
	if moves, ok := r.route(b, locked, []goal{home(due)}); ok {
		return moves
	}
	// The last tile of a line goes in only together with the one before it.
	previous := settled[len(settled)-1]
	locked[previous] = false
	moves, _ := r.route(b, locked, []goal{home(previous), home(due)})
	return moves
}
