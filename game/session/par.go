package session

import (
	"context"
	"runtime/debug"
	"time"

	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
)

// par is the search for the deal's shortest solution.
type par struct {
	known     scores.Par
	solverPar int                // which, unlike the player's own game, can set the limit of a star
	cancelPar context.CancelFunc // nil unless a search is on
}

// Par is the shortest solution known for the deal so far.
func (g *Game) Par() scores.Par { return g.known }

// ParKnown reports whether the limit of three stars is settled.
func (g *Game) ParKnown() bool { return g.solverPar > 0 || g.rules.IsSetProblem() }

func (g *Game) seekPar() {
	// The delay leaves the processor to the game's first frames and its picture.
	const delay, timeToProve, timeToImprove = 300 * time.Millisecond, 30 * time.Second, 2 * time.Second
	if g.ParKnown() || g.rules.Sprint || g.cancelPar != nil {
		return
	}
	board, limit := g.setup.Board, timeToImprove
	if solver.CanProve(board.Size()) {
		limit = timeToProve
	}
	ctx, cancel := context.WithCancel(context.Background())
	g.cancelPar = cancel
	g.loop.Go(ctx, func() func() {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(delay):
		}
		defer debug.FreeOSMemory()
		limited, stop := context.WithTimeout(ctx, limit)
		defer stop()
		best := solver.Solve(limited, board, solver.Options{Workers: 1})
		return func() {
			g.solverPar = len(best.Moves)
			g.stopPar()
			g.improvePar(scores.Par{Moves: len(best.Moves), Proven: best.Optimal})
		}
	})
}

func (g *Game) stopPar() {
	if g.cancelPar != nil {
		g.cancelPar()
		g.cancelPar = nil
	}
}

func (g *Game) improvePar(p scores.Par) {
	if g.known.Moves == 0 || p.Moves < g.known.Moves || p.Proven {
		g.known = p
	}
	if p.Proven {
		g.solverPar = p.Moves
	}
	if g.setup.Given && rating.IsEasy(g.setup.Board.Size(), p.Moves) {
		g.spoil(player.Easy)
	}
	g.amend(func(e *scores.Entry) { e.Par, e.Stars = g.known, g.Stars() })
}
