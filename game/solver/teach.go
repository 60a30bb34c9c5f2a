package solver

import (
	"slices"

	"slidepuzzle/game"
)

// Goal is what a step of the method is for.
type Goal int

// The last two tiles of a line cannot go in one after the other, so they take
// the four goals between Place and Finish.
const (
	Place      Goal = iota // bring Tile home
	ParkFirst              // put Tile in the corner, which is Partner's home
	ParkSecond             // park Partner beside the corner, outside the line
	Untangle               // the same, when Partner is trapped in Tile's home
	TurnIn                 // slide Tile home, and Partner after it
	Finish                 // turn the last three tiles round
)

// Step is one named part of the method that people use.
type Step struct {
	Goal          Goal
	Tile, Partner int
	Target        int // the cell that the step brings a tile to
	// Inward is the way from the line being filled to the rest of the board:
	// Down for a top row.
	Inward game.Move
	Moves  []game.Move
}

// Teach solves a board as people do: a row at a time, then a column at a time,
// closing in on the gap's home. Lines that are already finished stay so.
func Teach(b game.Board) []Step {
	t := teacher{board: b, locked: make([]bool, b.Size().Cells())}
	open := region{right: b.Size().Cols - 1, bottom: b.Size().Rows - 1}
	for {
		lines := open.outerLines(b)
		if len(lines) == 0 {
			break
		}
		next := lines[max(0, slices.IndexFunc(lines, func(l line) bool { return t.areHome(l.cells...) }))]
		t.fill(next)
		open = next.rest
	}
	t.finish()
	return t.steps
}

// region is the part of the board still in play, its edges included.
type region struct{ left, top, right, bottom int }

// line is an outer row or column, and the region that is left without it.
type line struct {
	cells  []int
	inward game.Move
	rest   region
}

// outerLines lists the lines that may be filled next, in order of choice. A
// line needs two more behind it to turn in, and must not hold the gap's home.
func (r region) outerLines(b game.Board) []line {
	var lines []line
	add := func(edge, rest region, inward game.Move) {
		if cells := edge.cells(b.Size()); !slices.Contains(cells, b.GapHome()) {
			lines = append(lines, line{cells, inward, rest})
		}
	}
	if r.bottom-r.top >= 2 {
		add(region{r.left, r.top, r.right, r.top}, region{r.left, r.top + 1, r.right, r.bottom}, game.Down)
		add(region{r.left, r.bottom, r.right, r.bottom}, region{r.left, r.top, r.right, r.bottom - 1}, game.Up)
	}
	if r.right-r.left >= 2 {
		add(region{r.left, r.top, r.left, r.bottom}, region{r.left + 1, r.top, r.right, r.bottom}, game.Right)
		add(region{r.right, r.top, r.right, r.bottom}, region{r.left, r.top, r.right - 1, r.bottom}, game.Left)
	}
	return lines
}

func (r region) cells(size game.Size) []int {
	var cells []int
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			cells = append(cells, row*size.Cols+col)
		}
	}
	return cells
}

type teacher struct {
	board  game.Board
	locked []bool
	steps  []Step
	router
}

func (t *teacher) areHome(cells ...int) bool {
	return !slices.ContainsFunc(cells, func(cell int) bool { return t.board.Home(cell) != cell })
}

func (t *teacher) fill(l line) {
	last := len(l.cells) - 1
	for _, cell := range l.cells[:last-1] {
		t.take(Step{Goal: Place, Tile: cell + 1, Target: cell, Inward: l.inward}, goal{cell + 1, cell})
		t.locked[cell] = true
	}
	t.placePair(l.cells[last-1], l.cells[last], l.inward)
	t.locked[l.cells[last-1]], t.locked[l.cells[last]] = true, true
}

func (t *teacher) placePair(home, corner int, inward game.Move) {
	cols, rows := inward.Offset()
	first, second, beside := home+1, corner+1, corner+cols+rows*t.board.Size().Cols
	step := func(purpose Goal, target int) Step {
		return Step{Goal: purpose, Tile: first, Partner: second, Target: target, Inward: inward}
	}
	oneMoveLeft := t.areHome(home) && t.board.GapCell() == corner && t.board.Tile(beside) == second
	if !oneMoveLeft {
		t.take(step(ParkFirst, corner), goal{first, corner})
		t.locked[corner] = true
		parked := t.take(step(ParkSecond, beside), goal{second, beside})
		t.locked[corner] = false
		if !parked {
			t.take(step(Untangle, beside), goal{first, corner}, goal{second, beside})
		}
	}
	t.take(step(TurnIn, home), goal{first, home}, goal{second, corner})
}

// finish solves the last 2x2, where one tile and the gap settle the other two.
func (t *teacher) finish() {
	for cell, locked := range t.locked {
		if !locked && cell != t.board.GapHome() {
			t.take(Step{Goal: Finish, Tile: cell + 1, Target: cell}, goal{cell + 1, cell}, goal{game.Gap, t.board.GapHome()})
			return
		}
	}
}

// isDone reports whether a step has lost its point, as a pair may fall into
// place on the way to somewhere else.
func (t *teacher) isDone(step Step) bool {
	return t.board.IsSolved() || step.Partner != 0 && t.areHome(step.Tile-1, step.Partner-1)
}

// take reaches the goals in one step, and reports whether that can be done.
func (t *teacher) take(step Step, goals ...goal) bool {
	if t.isDone(step) {
		return true
	}
	moves, ok := t.route(t.board, t.locked, goals)
	for _, m := range moves {
		if !t.isDone(step) {
			t.board, _ = t.board.Slide(m)
			step.Moves = append(step.Moves, m)
		}
	}
	if len(step.Moves) > 0 {
		t.steps = append(t.steps, step)
	}
	return ok
}
