package game

import (
	"slices"
	"time"
)

// Step is one move of a game and the time on the game's clock when it was made.
type Step struct {
	Move Move
	At   time.Duration
	// Undo marks a move that took an earlier one back.
	Undo bool
}

// MovesOf returns the moves of some steps, without their times.
func MovesOf(steps []Step) []Move {
	moves := make([]Move, len(steps))
	for i, step := range steps {
		moves[i] = step.Move
	}
	return moves
}

// Play is a board and the timed moves that have led to it. The move count, undo,
// the saved game and the replay all come from it.
type Play struct {
	board    Board
	steps    []Step
	undoable []Move
}

// NewPlay starts a game on a board.
func NewPlay(start Board) *Play { return &Play{board: start} }

// Board is the board as it stands.
func (p *Play) Board() Board { return p.board }

// Count is the number of moves made, undos included.
func (p *Play) Count() int { return len(p.steps) }

// Steps returns the moves so far. Later moves leave the result as it is; the
// caller must not change it.
func (p *Play) Steps() []Step { return slices.Clip(p.steps) }

// Won reports whether the board is solved, after which it takes no moves.
func (p *Play) Won() bool { return p.board.IsSolved() }

// Slide makes a move at a time on the game's clock. It reports false, and
// changes nothing, if no tile can make it or the game is won.
func (p *Play) Slide(m Move, at time.Duration) bool {
	moved := p.take(Step{Move: m, At: at})
	if moved {
		p.undoable = append(p.undoable, m)
	}
	return moved
}

// CanUndo reports whether there is a move to take back.
func (p *Play) CanUndo() bool { return len(p.undoable) > 0 && !p.Won() }

// Undo slides back the latest move that still stands. That counts as a move.
func (p *Play) Undo(at time.Duration) bool {
	if !p.CanUndo() {
		return false
	}
	last := p.undoable[len(p.undoable)-1]
	p.undoable = p.undoable[:len(p.undoable)-1]
	return p.take(Step{Move: last.Opposite(), At: at, Undo: true})
}

func (p *Play) take(step Step) bool {
	next, ok := p.board.Slide(step.Move)
	if !ok || p.Won() {
		return false
	}
	p.board = next
	p.steps = append(p.steps, step)
	return true
}
