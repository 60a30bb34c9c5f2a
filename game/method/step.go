package method

import "slidepuzzle/game"

// Kind is what a step is for.
type Kind int

// The kinds of step. First and Second are the tiles of a [Step]. The last two tiles of
// a line cannot go in one after the other, so they take the kinds from ParkFirst to SendAway.
const (
	Place      Kind = iota // bring First home
	ParkFirst              // park First in the corner, which is Second's home
	ParkSecond             // park Second beside it, outside the line
	TurnIn                 // slide First home, and Second after it
	SendAway               // take Second two lines away, so that parking First cannot trap it
	TurnLast               // turn the last three tiles round their square
	FillGap                // slide in whichever tile belongs in the gap, until the board is solved
	Shortcut               // one move of a way that is shorter than the method's; see [LookAhead]
)

// Step identifies a whole step: it stays the same from the step's first move to its last.
type Step struct {
	Kind Kind
	// First and Second are a pair, in the order of their line. Place has only
	// First, and the kinds from TurnLast on have neither.
	First, Second int
}

// partnerOf returns the other tile of the step's pair, or 0.
func (s Step) partnerOf(tile int) int {
	switch tile {
	case s.First:
		return s.Second
	case s.Second:
		return s.First
	}
	return 0
}

// task is a step with all that it takes to carry it out.
type task struct {
	Step
	goal     Goal
	line     line
	finished cellSet // the cells that come before the step
	keep     cellSet // those, and any that the player has finished out of turn

	followsSendAway bool // the step before this one sent a tile away
}

// nextTask chooses the step for a board that has not reached its goal. It
// reports false if the lines are all finished.
func nextTask(b game.Board, goal Goal, lines []line) (task, bool) {
	t := task{goal: goal}
	for _, l := range lines {
		t.line = l
		step, found := t.stepInLine(b)
		if !found {
			continue
		}

		t.Step = step
		t.keep = t.finished
		if goal.IsWhole() {
			t.keep = t.finished.with(finishedColumns(b)...)
		}
		if goal.IsWhole() && fillsItself(b) {
			t.Step = Step{Kind: FillGap}
		}
		return t, true
	}
	return task{}, false
}

// stepInLine finds the line's first step that is still to do, and adds the cells before it to t.finished.
func (t *task) stepInLine(b game.Board) (Step, bool) {
	if t.line.Shape == LastSquare {
		return Step{Kind: TurnLast}, !b.IsSolved()
	}

	for i, cell := range t.line.cells {
		startsPair := t.line.endsInPair && i == len(t.line.cells)-2
		if startsPair && !t.pair(b).isHome() {
			p := t.pair(b)
			return Step{Kind: p.nextKind(), First: p.first, Second: p.second}, true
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
	case t.Kind == TurnLast || t.Kind == FillGap || t.Kind == Shortcut:
		return false
	case !t.finished.areHome(b):
		return false
	case t.Kind == Place:
		return b.Tile(homeOf(t.First)) == t.First
	}
	return t.pair(b).isDone(t.Kind)
}

// nextLeg is the gap's next stretch of the step.
func (t *task) nextLeg(b game.Board) leg {
	switch t.Kind {
	case Place:
		return steer(b, t.First, homeOf(t.First), t.keep)
	case TurnLast:
		return turnLast(b, t.keep)
	case FillGap:
		return slideTowardsHome(b, cellOf(b, tileOf(b.GapCell())))
	}
	return t.pair(b).nextLeg(t.Kind, t.keep)
}

// moves carries the step out.
func (t *task) moves(b game.Board) []game.Move {
	var moves []game.Move
	for {
		for _, m := range t.nextLeg(b).moves(b) {
			moves = append(moves, m)
			b = b.After(m)
			if t.isDone(b) {
				return moves
			}
		}
	}
}

// fillsItself reports whether b is solved by sliding in, again and again, the
// tile that belongs where the gap is. Anyone can see such an ending, and would
// distrust a hint that missed it.
func fillsItself(b game.Board) bool {
	for b.GapCell() != b.GapHome() {
		m, tilesPushed := b.Push(cellOf(b, tileOf(b.GapCell())))
		if tilesPushed != 1 {
			return false
		}
		b = b.After(m)
	}
	return b.IsSolved()
}
