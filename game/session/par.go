package session

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
)

// par is the search for the deal's shortest solution.
type par struct {
	known scores.Par
	// forStars is the length that stars are measured against, or 0 until it is known. The
	// player's own game counts only if it is proven shortest, or any win would earn three.
	forStars int
	cancel   context.CancelFunc // nil unless a search is on
}

// Par is the shortest solution known for the deal so far.
func (g *Game) Par() scores.Par {
	return g.par.known
}

// ParKnown reports whether the limit of three stars is settled.
func (g *Game) ParKnown() bool {
	return g.par.forStars > 0 || !g.grading.Stars.ByPar
}

func (g *Game) seekPar() {
	if g.ParKnown() || g.par.cancel != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	g.par.cancel = cancel
	deal := g.setup.Board

	g.loop.Go(ctx, func() func() {
		found, ok := searchPar(ctx, deal)
		if !ok {
			return nil
		}
		return func() {
			g.par.forStars = found.Moves
			g.stopPar()
			g.improvePar(found)
		}
	})
}

// searchPar reports false if it is cancelled before it has begun.
func searchPar(ctx context.Context, deal game.Board) (scores.Par, bool) {
	const delay = 300 * time.Millisecond // leaves the processor to the first frames and the picture
	select {
	case <-ctx.Done():
		return scores.Par{}, false
	case <-time.After(delay):
	}

	best := solver.Par(ctx, deal)
	return scores.Par{Moves: len(best.Moves), Proven: best.Optimal}, true
}

func (g *Game) stopPar() {
	if g.par.cancel != nil {
		g.par.cancel()
		g.par.cancel = nil
	}
}

// improvePar takes note of a solution's length, and regrades a game that is already won.
func (g *Game) improvePar(found scores.Par) {
	known := g.par.known
	if known.Moves == 0 || found.Moves < known.Moves || found.Proven {
		g.par.known = found
	}
	if found.Proven {
		g.par.forStars = found.Moves
	}
	g.amendEntry(func(e *scores.Entry) {
		e.Par = g.par.known
		e.Stars = g.Stars()
	})
}
