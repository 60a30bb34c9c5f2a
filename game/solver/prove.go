package solver

import (
	"context"

	"slidepuzzle/game/solver/internal/pattern"
)

// databases serves every search in the process.
var databases pattern.Cache

// A proof gives nothing until it ends, so beams keep a good answer ready in
// case ctx ends first. These are their widths.
const (
	widthBeforeProof = 32
	widthBeforeBuild = 2000
	widestInProof    = 40_000
	// visitsPerWidth makes a beam take about an eighth as long as the round before it.
	visitsPerWidth = 1500
)

// prove looks for solutions of each length in turn, from the lower bound up,
// until it finds one or reaches the length of the best one known.
func prove(ctx context.Context, best *record, workers int) {
	b, beams, width := best.start, &beamer{best: best}, widthBeforeProof
	beams.run(ctx, width)
	if !databases.Has(b) {
		width = widthBeforeBuild
		beams.run(ctx, width)
	}
	db, err := databases.Load(ctx, b, workers)
	if err != nil {
		return
	}
	searcher := db.NewSearcher(workers)
	for best.raise(db.Estimate(b)); ctx.Err() == nil; {
		length := best.status().AtLeast
		moves, found, err := searcher.Search(ctx, b, length)
		if found {
			best.offerShortest(moves)
		}
		if found || err != nil {
			return
		}
		// All the solutions of a board have one parity.
		best.raise(length + 2)
		if wider := min(searcher.Visited()/workers/visitsPerWidth, widestInProof); wider >= 2*width {
			width = wider
			beams.run(ctx, width)
		}
	}
}
