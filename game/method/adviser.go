package method

import "slidepuzzle/game"

// Adviser gives the hints of one game. It keeps to a step while the player
// does, so that each step ends as its title promised, and looks afresh when the
// player strays. The zero Adviser teaches the whole board.
type Adviser struct {
	goal     Goal
	task     task
	advised  game.Board // the board that was last asked about
	expected game.Board // the board that its advice leads to
}

// NewAdviser returns an adviser for a goal.
func NewAdviser(goal Goal) *Adviser { return &Adviser{goal: goal} }

// Advise tells what to do next. It reports false once the goal is reached.
func (a *Adviser) Advise(b game.Board) (Advice, bool) {
	if a.goal.Reached(b) {
		return Advice{}, false
	}

	isFollowing := b == a.advised || b == a.expected
	if !isFollowing || a.task.isDone(b) {
		followsSendAway := a.task.Kind == SendAway
		a.task, _ = nextTask(b, a.goal, plan(b, a.goal))
		a.task.followsSendAway = followsSendAway
	}

	advice := a.task.advise(b)
	a.advised = b
	a.expected = b.After(advice.Move)
	return advice, true
}
