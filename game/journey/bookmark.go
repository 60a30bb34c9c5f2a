package journey

import (
	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Bookmark is how far a player has come in a lesson. It takes only the lesson's
// own moves, so the player can never be lost.
type Bookmark struct {
	lesson    Lesson
	index     int // of the step
	movesMade int // of the step
}

// Begin returns a bookmark at the start of a lesson.
func (l Lesson) Begin() Bookmark { return Bookmark{lesson: l} }

// Index counts the present step from 0.
func (b *Bookmark) Index() int { return b.index }

// Step is the present step.
func (b *Bookmark) Step() Step { return b.lesson.Steps[b.index] }

// MovesMade is how many of the step's moves have been made.
func (b *Bookmark) MovesMade() int { return b.movesMade }

// Board is the board as it stands.
func (b *Bookmark) Board() game.Board { return b.Step().BoardAfter(b.movesMade) }

// IsAtStart reports whether there is nothing to go back to.
func (b *Bookmark) IsAtStart() bool { return b.index == 0 && b.movesMade == 0 }

// IsOnLastStep reports whether no step follows.
func (b *Bookmark) IsOnLastStep() bool { return b.index == len(b.lesson.Steps)-1 }

// HasMove reports whether the step still waits for a move.
func (b *Bookmark) HasMove() bool { return b.movesMade < len(b.Step().Advice) }

// Advice returns the move that the step waits for. It reports false if there is none left.
func (b *Bookmark) Advice() (method.Advice, bool) {
	if !b.HasMove() {
		return method.Advice{}, false
	}
	return b.Step().Advice[b.movesMade], true
}

// Expects reports whether the step goes on with m, so many times in a row.
func (b *Bookmark) Expects(m game.Move, times int) bool {
	rest := b.Step().Advice[b.movesMade:]
	if times > len(rest) {
		return false
	}
	for _, advice := range rest[:times] {
		if advice.Move != m {
			return false
		}
	}
	return true
}

// Advance makes the move that the step waits for. The last leads on to the
// next step, unless that has another board, which would come as a surprise.
func (b *Bookmark) Advance() {
	b.movesMade++
	if !b.HasMove() && !b.IsOnLastStep() && b.lesson.Steps[b.index+1].Board == b.Board() {
		b.TurnTo(b.index + 1)
	}
}

// TurnTo goes to the start of any step.
func (b *Bookmark) TurnTo(index int) {
	b.index = index
	b.movesMade = 0
}

// Back goes to the start of the step or, from there, to the start of the one before.
func (b *Bookmark) Back() {
	if b.movesMade == 0 && b.index > 0 {
		b.index--
	}
	b.movesMade = 0
}
