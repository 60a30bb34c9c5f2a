package solver

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/route"
	"slidepuzzle/game/solver/internal/beam"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pool"
)

const (
	firstWidth  = 32
	widthFactor = 4 // from one beam to the next
	// maxBeams limits the workers, since many narrow beams do less than a few wide ones.
	maxBeams = 4
	// maxFailures is how many beams a worker runs at the full width without
	// any gain before it gives up.
	maxFailures = 6
	// variantsApart keeps the workers from running the same variants of the beam.
	// It is odd, so that while one worker searches forwards the next searches backwards.
	variantsApart = 1001
	// provableSlack is the most that the best solution may exceed the lower
	// bound by for a proof without tables to be worth trying.
	provableSlack = 14
)

// The memory for beams grows with the time allowed, so that a game's brief
// search in the background stays small.
const (
	bytesPerWorkerSecond = 7 << 20
	minBytesPerWorker    = 14 << 20
	maxBytes             = 120 << 20
)

// shorten has each worker run wider and wider beams.
func shorten(ctx context.Context, best *bestSoFar, prover *grid.Prover, workers int) {
	workers = min(workers, maxBeams)
	memory := memoryPerWorker(ctx, workers)

	pool.Share(workers, workers, func(_, job int) {
		beams := &beamRunner{best: best, variant: job * variantsApart}
		if job == 0 {
			beams.prover = prover // it cannot be shared
		}
		beams.widen(ctx, memory)
	})
}

func memoryPerWorker(ctx context.Context, workers int) int {
	share := maxBytes / workers
	deadline, ok := ctx.Deadline()
	if !ok {
		return share
	}

	forTime := max(minBytesPerWorker, time.Until(deadline).Seconds()*bytesPerWorkerSecond)
	return int(min(forTime, float64(share)))
}

// beamRunner runs beams for one worker, each a different variant.
type beamRunner struct {
	best     *bestSoFar
	searcher beam.Searcher
	variant  int
	prover   *grid.Prover // if not nil, widen tries a proof after each beam
}

// widen runs ever wider beams, until ctx ends or the widest that fit in memory gain nothing.
func (r *beamRunner) widen(ctx context.Context, memory int) {
	width := firstWidth
	failures := 0
	for failures < maxFailures && ctx.Err() == nil {
		began := time.Now()
		before := r.best.status().Best
		r.run(ctx, width)
		if r.prover != nil {
			r.tryProof(ctx, width*before) // about as many boards as the beam visited
		}

		after := r.best.status().Best
		maxWidth := memory / beam.Footprint(r.best.start.Size(), after)
		if after < before {
			failures = 0
		} else if width >= maxWidth {
			failures++
		}
		width = min(nextWidth(ctx, width, time.Since(began)), maxWidth)
	}
}

// nextWidth widens the beam by the usual factor or, near the deadline, to what
// can just finish: a beam that is stopped halfway gives nothing.
func nextWidth(ctx context.Context, width int, took time.Duration) int {
	deadline, ok := ctx.Deadline()
	if !ok {
		return width * widthFactor
	}

	const usableShare = 0.75 // of the time that is left
	affordableFactor := usableShare * float64(time.Until(deadline)) / float64(max(took, 1))
	if affordableFactor > widthFactor*widthFactor {
		return width * widthFactor
	}
	return max(firstWidth, int(float64(width)*affordableFactor))
}

// run runs one beam, and offers its solution.
func (r *beamRunner) run(ctx context.Context, width int) {
	if ctx.Err() != nil {
		return
	}

	plan := beam.Plan{
		Width:   width,
		Limit:   r.best.status().Best,
		Variant: r.variant,
		Fetch:   fetch,
	}
	r.variant++

	moves, found := r.searcher.Search(ctx, r.best.start, plan)
	if found {
		r.best.offer(moves, 0)
	}
}

// tryProof searches up to budget boards for a shortest solution, if the best one known is near the lower bound.
func (r *beamRunner) tryProof(ctx context.Context, budget int) {
	status := r.best.status()
	if status.Best-status.AtLeast > provableSlack {
		return
	}

	moves, found := r.prover.Search(ctx, status.Best, budget)
	if found {
		r.best.offerShortest(moves)
		return
	}
	r.best.raiseBound(r.prover.AtLeast())
}

// fetch brings home the tile that is due, to free a beam that is stuck.
func fetch(b game.Board, settled []uint8, due uint8) []game.Move {
	finished := make([]int, len(settled))
	for i, cell := range settled {
		finished[i] = int(cell)
	}

	moves, _ := route.Home(b, finished, int(due))
	return moves
}
