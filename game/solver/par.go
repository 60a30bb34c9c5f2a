package solver

import (
	"context"
	"runtime/debug"
	"time"

	"slidepuzzle/game"
)

// Par finds the shortest solution that it can in the background of a game: on
// one core, and for a time that suits the size. It gives its memory back afterwards.
func Par(ctx context.Context, b game.Board) Solution {
	const (
		timeToProve   = 30 * time.Second
		timeToImprove = 2 * time.Second
	)
	limit := timeToImprove
	if CanProve(b.Size()) {
		limit = timeToProve
	}

	ctx, stop := context.WithTimeout(ctx, limit)
	defer stop()
	defer debug.FreeOSMemory()
	return Solve(ctx, b, Options{Workers: 1})
}
