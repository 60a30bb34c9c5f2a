package e2e

import (
	"context"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
)

// shortest solves a board that is small or easy.
func shortest(b game.Board) []game.Move {
	return solver.Solve(context.Background(), b, solver.Options{}).Moves
}

// shortEnough solves any board, in a moment.
func shortEnough(b game.Board) []game.Move {
	ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
	defer cancel()
	return solver.Solve(ctx, b, solver.Options{}).Moves
}
