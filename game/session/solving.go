package session

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
)

// solving is the state of "Solve it".
type solving struct {
	cancel   context.CancelFunc // nil unless the game is solving itself
	moves    []game.Move        // that are still to make
	movedAt  time.Time
	hasMoved bool // the solver has made a move, at any time in this game
}

// Solving reports whether the game is solving itself.
func (g *Game) Solving() bool {
	return g.solving.cancel != nil
}

// CanSolve reports whether the game is of a kind that can be solved for the player.
func (g *Game) CanSolve() bool {
	return g.display.Help.GivesHints() && g.display.Solution == nil
}

// Solve finds a short solution in the background, which Tick then plays.
func (g *Game) Solve() {
	const thinkingTime = 700 * time.Millisecond
	if !g.CanSolve() || !g.isInPlay() || g.Solving() {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	g.solving.cancel = cancel
	g.hints.showing = false
	board := g.Board()

	g.loop.Go(ctx, func() func() {
		ctx, stop := context.WithTimeout(ctx, thinkingTime)
		defer stop()
		solution := solver.Solve(ctx, board, solver.Options{Workers: 1})
		return func() { g.solving.moves = solution.Moves }
	})
}

// StopSolving hands the game back to the player.
func (g *Game) StopSolving() {
	if !g.Solving() {
		return
	}
	g.solving.cancel()
	g.solving.cancel = nil
	g.solving.moves = nil
}

// playSolution makes the solution's next move if it is due, and returns when the one after is.
func (g *Game) playSolution(now time.Time) time.Time {
	s := &g.solving
	if len(s.moves) == 0 || g.Paused() {
		return time.Time{}
	}
	interval := time.Second / time.Duration(settings.SolveSpeed.In(g.profile.Settings))
	if now.Sub(s.movedAt) >= interval {
		move := s.moves[0]
		s.moves = s.moves[1:]
		s.movedAt = now
		s.hasMoved = true
		g.assisted = true
		g.profile.ShowSolution(g.setup.Board, g.id())
		g.slide(move)
	}
	return s.movedAt.Add(interval)
}
