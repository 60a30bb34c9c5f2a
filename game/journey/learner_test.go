package journey

import (
	"slices"

	"slidepuzzle/game"
)

// The chapters that each add a rule.
const (
	firstSlides = iota + 1
	oneTile
	pairs
	stuckCorner
	lastTwoRows
)

// maxLearnerMoves stops a learner who goes round in circles.
const maxLearnerMoves = 2000

type point struct{ x, y int }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func (p point) stepsTo(q point) int { return max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y) }

var (
	up, down, left, right = point{0, -1}, point{0, 1}, point{-1, 0}, point{1, 0}
	directions            = []point{up, down, left, right}
)

// learner plays by the rules that the chapters state, each given above its
// method. It shares no code with the package method and never looks ahead.
// Where the rules leave a choice, it picks at random.
type learner struct {
	board  game.Board
	goal   []int // the tiles that must be home
	taught int   // the last chapter that it has read
	whim   *game.Dealer
	keep   map[point]bool // finished and parked tiles
	moves  int
	laps   int // how often it needed the four laps
	lost   bool
}

// play lets a learner try a board, and reports whether it reached the goal.
func play(b game.Board, goal []int, taught int, seed uint64) (*learner, bool) {
	l := &learner{board: b, goal: goal, taught: taught, whim: game.NewDealer(seed), keep: map[point]bool{}}
	switch {
	case taught == firstSlides:
		l.fillTheGap()
	case len(goal) == 1:
		l.bring(goal[0], l.place(goal[0]))
	default:
		l.fillRows()
		l.fillLastTwoRows()
	}
	return l, l.won()
}

func (l *learner) point(cell int) point {
	col, row := l.board.Size().ColRow(cell)
	return point{col, row}
}

func (l *learner) place(tile int) point { return l.point(tile - 1) }

func (l *learner) where(tile int) point {
	cell, _ := l.board.CellOf(tile)
	return l.point(cell)
}

func (l *learner) gap() point { return l.where(game.Gap) }

func (l *learner) areHome(tiles ...int) bool {
	return !slices.ContainsFunc(tiles, func(tile int) bool { return l.where(tile) != l.place(tile) })
}

func (l *learner) won() bool { return l.areHome(l.goal...) }

func (l *learner) stopped() bool { return l.lost || l.won() }

func (l *learner) isFree(p point) bool {
	_, onBoard := l.board.Size().Cell(p.x, p.y)
	return onBoard && !l.keep[p]
}

// moveGap slides the tile at p into the gap.
func (l *learner) moveGap(p point) {
	if l.stopped() {
		return
	}
	if l.lost = !l.isFree(p) || p.stepsTo(l.gap()) != 1 || l.moves == maxLearnerMoves; l.lost {
		return
	}
	cell, _ := l.board.Size().Cell(p.x, p.y)
	m, _ := l.board.Push(cell)
	l.board, _ = l.board.Slide(m)
	l.moves++
}

// nearer picks a free neighbour of from that is nearer to a target. With none, the learner is lost.
func (l *learner) nearer(from, target point) point {
	var choices []point
	for _, d := range directions {
		if p := from.plus(d); l.isFree(p) && p.stepsTo(target) < from.stepsTo(target) {
			choices = append(choices, p)
		}
	}
	if choices == nil {
		l.lost = true
		return from
	}
	return choices[l.whim.Pick(len(choices))]
}

// ring lists the cells round the edge of a rectangle, clockwise.
func ring(topLeft point, width, height int) []point {
	var cells []point
	p := topLeft
	for i, d := range []point{right, down, left, up} {
		for range []int{width, height}[i%2] - 1 {
			cells, p = append(cells, p), p.plus(d)
		}
	}
	return cells
}

// arc lists the cells of a ring after from, up to and including to.
func arc(cells []point, from, to point, clockwise bool) []point {
	step := len(cells) - 1
	if clockwise {
		step = 1
	}
	var way []point
	for i := slices.Index(cells, from); len(way) == 0 || cells[i] != to; {
		i = (i + step) % len(cells)
		way = append(way, cells[i])
	}
	return way
}

// Chapter 1: "Find the tile that belongs where the gap is, and slide it in."
func (l *learner) fillTheGap() {
	for !l.stopped() {
		l.moveGap(l.where(l.board.GapCell() + 1))
	}
}

// Chapter 2: "Take the gap round the tile until it is in front, on a side
// nearer to the tile's place. Slide the tile in, and repeat."
func (l *learner) bring(tile int, target point) {
	for !l.stopped() && l.where(tile) != target {
		at := l.where(tile)
		if l.gap().stepsTo(at) > 1 || l.gap().stepsTo(target) > at.stepsTo(target) {
			l.goRound(at, l.nearer(at, target))
		}
		l.moveGap(at)
	}
}

// goRound walks the gap up to a tile, and circles it on whichever side is open:
// "go round the tiles that are finished too".
func (l *learner) goRound(tile, to point) {
	around := ring(tile.plus(up).plus(left), 3, 3)
	for !l.stopped() && !slices.Contains(around, l.gap()) {
		l.moveGap(l.nearer(l.gap(), tile))
	}
	if l.stopped() || l.gap() == to {
		return
	}
	way, other := arc(around, l.gap(), to, true), arc(around, l.gap(), to, false)
	isShut := func(way []point) bool { return slices.ContainsFunc(way, func(p point) bool { return !l.isFree(p) }) }
	if isShut(way) || !isShut(other) && len(other) < len(way) {
		way = other
	}
	for _, p := range way {
		l.moveGap(p)
	}
}

// Chapters 2 and 6: "Work from left to right"; "fill the rows from the top until two are left".
func (l *learner) fillRows() {
	size := l.board.Size()
	for row := range size.Rows - 2 {
		last := (row + 1) * size.Cols
		for tile := last - size.Cols + 1; tile < last-1; tile++ {
			l.bring(tile, l.place(tile))
			l.keep[l.place(tile)] = true
		}
		l.placePair(last-1, last, down)
	}
}

// Chapter 3: "Park the first in the second's place, and the second just below
// it. Then take the gap round to the first's place, and slide both in."
func (l *learner) placePair(first, second int, inward point) {
	home, corner := l.place(first), l.place(second)
	beside := corner.plus(inward)
	defer func() { l.keep[home], l.keep[corner] = true, true }()
	if l.stopped() || l.areHome(first, second) {
		return
	}
	if l.lost = l.taught < pairs; l.lost {
		return
	}
	l.bring(first, corner)
	l.keep[corner] = true
	// Chapter 4: "If the gap is shut in behind the second tile, slide that tile first."
	if l.taught >= stuckCorner && l.gap() == home && l.where(second) == home.plus(inward) {
		l.moveGap(l.where(second))
	}
	if l.taught >= stuckCorner && l.where(second) == home {
		l.fourLaps(home, corner, inward)
		return
	}
	l.bring(second, beside)
	l.goRound(beside, home)
	l.keep[corner] = false
	l.moveGap(corner)
	l.moveGap(beside)
}

// Chapter 4: "Bring the gap below the corner and take four laps. Go anticlockwise
// round the corner's six cells, clockwise round the upper four, clockwise round
// the lower four, and anticlockwise round the upper four until both are home."
// Chapter 5: "the same four laps on their side, each turning the other way."
func (l *learner) fourLaps(home, corner, inward point) {
	l.laps++
	start := corner.plus(inward)
	l.keep[home] = true
	for !l.stopped() && l.gap() != start {
		l.moveGap(l.nearer(l.gap(), start))
	}
	l.keep[home], l.keep[corner] = false, false
	six, upper, lower := ring(home, 2, 3), ring(home, 2, 2), ring(home.plus(inward), 2, 2)
	onSide := inward == right
	if onSide {
		six = ring(home, 3, 2)
	}
	way := slices.Concat(arc(six, start, start, onSide), arc(upper, start, start, !onSide),
		arc(lower, start, start, !onSide), arc(upper, start, start, onSide))
	for _, p := range way[:len(way)-1] {
		l.moveGap(p)
	}
}

// Chapter 5: "Fill the last two rows a column at a time, from the left, each
// column as a pair"; "Then turn the last three tiles round until they are home."
func (l *learner) fillLastTwoRows() {
	if l.taught < lastTwoRows {
		return
	}
	size := l.board.Size()
	upper := (size.Rows-2)*size.Cols + 1
	for col := range size.Cols - 2 {
		l.placePair(upper+col, upper+col+size.Cols, right)
	}
	square, clockwise := ring(point{size.Cols - 2, size.Rows - 2}, 2, 2), l.whim.Pick(2) == 0
	for !l.stopped() {
		l.moveGap(arc(square, l.gap(), l.gap(), clockwise)[0])
	}
}
