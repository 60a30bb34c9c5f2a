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
	for {
		t, ok := nextTask(b, goal, lines)
		if !ok || goal.Reached(b) {
			return all
		}
		var moves []game.Move
		moves, b = t.run(b)
		all = append(all, moves...)
	}
}

// Coach advises on one game. It keeps to a step while the player does, so that
// each step ends as its title promised, and looks afresh when the player
// strays. The zero Coach teaches the whole board.
type Coach struct {
	goal Goal
	task task
	// The player is following while the board is the one last advised on, or the one that advice leads to.
	advised, expected game.Board
}

// NewCoach returns a coach for a goal.
func NewCoach(goal Goal) *Coach { return &Coach{goal: goal} }

// Advise tells what to do next. It reports false once the goal is reached.
func (c *Coach) Advise(b game.Board) (Advice, bool) {
	if c.goal.Reached(b) {
		return Advice{}, false
	}
	if following := b == c.advised || b == c.expected; !following || c.task.isDone(b) {
		c.task, _ = nextTask(b, c.goal, plan(b, c.goal))
	}
	a := c.task.advise(b)
	c.advised = b
	c.expected, _ = b.Slide(a.Move)
	return a, true
}
