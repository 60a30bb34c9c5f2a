package solver

import (
	"context"

	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pattern"
)

// databases serves every search in the process.
var databases pattern.Cache

// A proof gives nothing until it ends, so beams keep a good answer ready in
// case ctx ends first. These are their widths.
const (
	widthBeforeProof = 32
	widthBeforeBuild = 2000
	maxWidthInProof  = 40_000
	// visitsPerWidth makes a beam take about an eighth as long as the round before it.
	visitsPerWidth = 1500
)

// prove looks for solutions of each length in turn, from the lower bound up,
// until it finds one or reaches the length of the best one known.
func prove(ctx context.Context, best *bestSoFar, workers int) {
	b := best.start
	beams := &beamRunner{best: best}

	width := widthBeforeProof
	beams.run(ctx, width)
	if !databases.Has(b) {
		width = widthBeforeBuild
		beams.run(ctx, width)
	}

	db, err := databases.Load(ctx, b, workers)
	if err != nil {
		return // ctx has ended, and the beams' answer stands
	}
	best.raiseBound(db.Estimate(b))

	searcher := db.NewSearcher(workers)
	for ctx.Err() == nil {
		length := best.status().AtLeast
		moves, found, err := searcher.Search(ctx, b, length)
		if err != nil {
			return
		}
		if found {
			best.offerShortest(moves)
			return
		}
		best.raiseBound(length + grid.LengthStep)

		// Another beam is worth running only if it can be twice as wide as the last.
		affordable := min(searcher.Visited()/workers/visitsPerWidth, maxWidthInProof)
		if affordable >= 2*width {
			width = affordable
			beams.run(ctx, width)
		}
	}
}
