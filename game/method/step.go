package method

import "slidepuzzle/game"

// Kind is what a step is for.
type Kind int

// The last two tiles of a line cannot go in one after the other, so they take
// the kinds from ParkFirst to Untangle.
const (
	Place      Kind = iota // bring First home
	ParkFirst              // park First in the corner, which is Second's home
	ParkSecond             // park Second beside it, outside the line
	TurnIn                 // slide First home, and Second after it
	Untangle               // the four laps that bring home a pair stuck in each other's homes
	TurnLast               // turn the last three tiles round their square
	FillGap                // slide in whichever tile belongs in the gap, until the board is solved
)

// Step identifies a whole step: it stays the same from the step's first move to its last.
type Step struct {
	Kind Kind
	// First and Second are a pair, in the order of their line. Place has only
	// First, and TurnLast and FillGap have neither.
	First, Second int
}

// task is a step with all that it takes to carry it out.
type task struct {
	Step
	goal     Goal
	line     line
	finished cellSet // the cells that come before the step
	keep     cellSet // those, and any that the player has finished out of turn
}

// nextTask chooses the step for a board that has not reached its goal. It
// reports false if the lines are all finished.
func nextTask(b game.Board, goal Goal, lines []line) (task, bool) {
	t := task{goal: goal}
	for _, t.line = range lines {
		if step, ok := t.stepInLine(b); ok {
			t.Step, t.keep = step, t.finished
			if goal.IsWhole() {
				t.keep = t.finished.with(finishedColumns(b)...)
			}
			if goal.IsWhole() && fillsItself(b) {
				t.Step = Step{Kind: FillGap}
			}
			return t, true
		}
	}
	return task{}, false
}

// stepInLine finds the line's first step that is still to do, and adds the cells before it to t.finished.
func (t *task) stepInLine(b game.Board) (Step, bool) {
	if t.line.Shape == LastSquare {
		return Step{Kind: TurnLast}, !b.IsSolved()
	}
	for i, cell := range t.line.cells {
		if t.line.paired && i == len(t.line.cells)-2 {
			if p := t.pair(b); !p.isHome() {
				return Step{p.nextKind(), p.first, p.second}, true
			}
		}
		if b.Home(cell) != cell {
			return Step{Kind: Place, First: tileOf(cell)}, true
		}
		t.finished[cell] = true
	}
	return Step{}, false
}

// isDone reports whether b shows the step's result, however it came about.
func (t *task) isDone(b game.Board) bool {
	switch {
	case t.goal.Reached(b):
		return true
	case t.Kind == TurnLast || t.Kind == FillGap || !t.finished.areHome(b):
		return false
	case t.Kind == Place:
		return b.Tile(homeOf(t.First)) == t.First
	}
	p := t.pair(b)
	return p.isHome() || t.Kind == ParkFirst && p.firstIsParked() || t.Kind == ParkSecond && p.nextKind() == TurnIn
}

// nextLeg is the gap's next stretch of the step.
func (t *task) nextLeg(b game.Board) leg {
	switch t.Kind {
	case Place:
		return bring(b, t.First, homeOf(t.First), t.keep)
	case TurnLast:
		return turnLast(b, t.keep)
	case FillGap:
		tile := tileOf(b.GapCell())
		return leg{Push, tile, b.GapCell(), []int{b.GapCell(), cellOf(b, tile)}}
	}
	return t.pair(b).nextLeg(t.Kind, t.keep)
}

// run carries the step out, and returns its moves and the board after them.
func (t *task) run(b game.Board) ([]game.Move, game.Board) {
	var moves []game.Move
	for {
		for _, cell := range t.nextLeg(b).route[1:] {
			m, _ := b.Push(cell)
			b, _ = b.Slide(m)
			moves = append(moves, m)
			if t.isDone(b) {
				return moves, b
			}
		}
	}
}

// fillsItself reports whether b is solved by sliding in, again and again, the
// tile that belongs where the gap is. Anyone can see such an ending, and would
// distrust a hint that missed it.
func fillsItself(b game.Board) bool {
	for b.GapCell() != b.GapHome() {
		m, count := b.Push(cellOf(b, tileOf(b.GapCell())))
		if count != 1 {
			return false
		}
		b, _ = b.Slide(m)
	}
	return b.IsSolved()
}

func cellOf(b game.Board, tile int) int {
	cell, _ := b.CellOf(tile)
	return cell
}
