package controller

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/ui/internal/core/settings"
)

// help is the state of hints and of "solve it for me".
type help struct {
	guide      solver.Guide
	hintWanted bool

	stopSolving context.CancelFunc // nil unless the game is solving itself
	solution    []game.Move
	lastSolved  time.Time
}

// AskForHint shows a hint until the next move. The game then counts as assisted.
func (g *Game) AskForHint() {
	if !g.Paused() && !g.Won() {
		g.StopSolving()
		g.hintWanted, g.assisted = true, true
		g.save()
	}
}

// Hint returns the hint to show, if there is one.
func (g *Game) Hint() (solver.Hint, bool) {
	if g.Paused() || !g.hintWanted && !g.rules.Guided {
		return solver.Hint{}, false
	}
	return g.guide.Hint(g.Board())
}

// Assisted reports whether the game has had help, and so will not be ranked.
func (g *Game) Assisted() bool { return g.assisted }

// Solving reports whether the game is solving itself.
func (g *Game) Solving() bool { return g.stopSolving != nil }

// Solve finds a short solution in the background, which Tick then plays.
func (g *Game) Solve() {
	const thinkingTime = 700 * time.Millisecond
	if g.Paused() || g.Won() || g.Solving() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	g.stopSolving, g.hintWanted = stop, false
	board := g.Board()
	g.loop.Go(ctx, func() func() {
		ctx, cancel := context.WithTimeout(ctx, thinkingTime)
		defer cancel()
		solution := solver.Solve(ctx, board, solver.Options{Workers: 1})
		return func() { g.solution = solution.Moves }
	})
}

// StopSolving hands the game back to the player.
func (g *Game) StopSolving() {
	if g.Solving() {
		g.stopSolving()
		g.stopSolving, g.solution = nil, nil
	}
}

// playSolution makes the solution's next move if it is due, and returns when the one after is.
func (g *Game) playSolution(now time.Time) time.Time {
	if len(g.solution) == 0 || g.Paused() {
		return time.Time{}
	}
	interval := time.Second / time.Duration(settings.SolveSpeed.In(g.profile.Settings))
	if now.Sub(g.lastSolved) >= interval {
		m := g.solution[0]
		g.solution, g.lastSolved, g.assisted = g.solution[1:], now, true
		g.slide(m)
	}
	return g.lastSolved.Add(interval)
}
