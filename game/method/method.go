// Package method is the way of solving that the game teaches, for every size
// and every home of the gap. It fills rows until two are left, then columns,
// and then turns the last three tiles. It prefers moves that a person can
// repeat to shorter ones that only a search would find.
package method

import "slidepuzzle/game"

// Solve returns the moves of a player who obeys every piece of advice from b on.
func Solve(b game.Board, goal Goal) []game.Move { return fill(b, goal, plan(b, goal)) }

// Length is the number of moves that [Solve] takes.
func Length(b game.Board, goal Goal) int { return len(Solve(b, goal)) }

// fill takes steps until the lines are finished or the goal is reached.
func fill(b game.Board, goal Goal, lines []line) []game.Move {
	var all []game.Move
	for !goal.Reached(b) {
		t, found := nextTask(b, goal, lines)
		if !found {
			break
		}

		moves := t.moves(b)
		all = append(all, moves...)
		b = b.After(moves...)
	}
	return all
}
