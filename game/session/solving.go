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
	stopSolving     context.CancelFunc // nil unless the game is solving itself
	solution        []game.Move
	lastSolved      time.Time
	solvedForPlayer bool // at least in part
}

// Solving reports whether the game is solving itself.
func (g *Game) Solving() bool { return g.stopSolving != nil }

// Solve finds a short solution in the background, which Tick then plays.
func (g *Game) Solve() {
	const thinkingTime = 700 * time.Millisecond
	if g.Paused() || g.Won() || g.Solving() || g.rules.IsSetProblem() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	g.stopSolving, g.showing = stop, false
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
		g.solution, g.lastSolved, g.assisted, g.solvedForPlayer = g.solution[1:], now, true, true
		g.profile.ShowSolution(g.setup.Board, g.id())
		g.slide(m)
	}
	return g.lastSolved.Add(interval)
}
