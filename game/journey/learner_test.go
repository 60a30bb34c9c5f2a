package journey

import (
	"slices"

	"slidepuzzle/game"
)

// learner plays by the rules that the lessons state, each quoted above its
// method. It shares no code with the package method and never looks ahead.
// Where the rules leave a choice, it picks at random.
type learner struct {
	board   game.Board
	goal    []int           // the tiles that must be home
	knows   map[string]bool // the lessons that it has had
	choices *game.Dealer

	slipOneIn int             // one move in so many is made at random; 0 for none
	onMove    func(game.Move) // may be nil

	moves      int
	keep       map[point]bool // finished and parked tiles
	isLost     bool           // no rule that it knows applies
	hasSlipped bool
}

// maxLearnerMoves stops a learner who goes round in circles.
const maxLearnerMoves = 5000

// newLearner returns a learner who has had the lessons up to a level.
func newLearner(level Level, seed uint64) *learner {
	l := &learner{
		board:   level.Board,
		goal:    level.Goal.Tiles(level.Board),
		knows:   map[string]bool{},
		choices: game.NewDealer(seed),
	}
	for _, lesson := range lessons() {
		isEarlierInChapter := lesson.Level.Chapter == level.Chapter && lesson.Level.Number <= level.Number
		l.knows[lesson.ID] = lesson.Level.Chapter < level.Chapter || isEarlierInChapter
	}
	return l
}

// play looks at the board afresh, and follows the rules until it wins, is lost or slips.
func (l *learner) play() {
	l.keep = map[point]bool{}
	l.isLost = false
	l.hasSlipped = false

	switch {
	case !l.knows["steer"]:
		l.fillTheGap()
	case len(l.goal) == 1:
		l.steer(l.goal[0], l.place(l.goal[0]))
	case l.needs("keep"):
		l.fillRows()
		l.fillLastTwoRows()
	}
}

// needs reports whether the learner can go on with a lesson's rule. Without the lesson, it is lost.
func (l *learner) needs(lesson string) bool {
	if !l.hasStopped() && !l.knows[lesson] {
		l.isLost = true
	}
	return !l.hasStopped()
}

func (l *learner) point(cell int) point {
	col, row := l.board.Size().ColRow(cell)
	return point{x: col, y: row}
}

func (l *learner) place(tile int) point { return l.point(tile - 1) }

func (l *learner) where(tile int) point {
	cell, _ := l.board.CellOf(tile)
	return l.point(cell)
}

func (l *learner) gap() point { return l.point(l.board.GapCell()) }

func (l *learner) areHome(tiles ...int) bool {
	return !slices.ContainsFunc(tiles, func(tile int) bool { return l.board.Tile(tile-1) != tile })
}

func (l *learner) hasWon() bool { return l.areHome(l.goal...) }

func (l *learner) hasStopped() bool { return l.isLost || l.hasSlipped || l.hasWon() }

func (l *learner) isFree(p point) bool {
	_, isOnBoard := l.board.Size().Cell(p.x, p.y)
	return isOnBoard && !l.keep[p]
}

// moveGap slides the tile at p into the gap.
func (l *learner) moveGap(p point) {
	if l.hasStopped() {
		return
	}
	if !l.isFree(p) || p.stepsTo(l.gap()) != 1 || l.moves >= maxLearnerMoves {
		l.isLost = true
		return
	}

	cell, _ := l.board.Size().Cell(p.x, p.y)
	m, _ := l.board.Push(cell)
	l.slide(m)
}

// slide makes a move or, now and then, a random one in its place.
func (l *learner) slide(intended game.Move) {
	m := intended
	if l.slipOneIn > 0 && l.choices.Pick(l.slipOneIn) == 0 {
		m = l.randomMove()
	}

	l.hasSlipped = m != intended
	l.board = l.board.After(m)
	l.moves++
	if l.onMove != nil {
		l.onMove(m)
	}
}

func (l *learner) randomMove() game.Move {
	var possible []game.Move
	for _, m := range game.AllMoves() {
		if l.board.After(m) != l.board {
			possible = append(possible, m)
		}
	}
	return possible[l.choices.Pick(len(possible))]
}

// nearer picks a free neighbour of from that is nearer to a target. With none, the learner is lost.
func (l *learner) nearer(from, target point) point {
	var neighbours []point
	for _, direction := range []point{up, down, left, right} {
		p := from.plus(direction)
		if l.isFree(p) && p.stepsTo(target) < from.stepsTo(target) {
			neighbours = append(neighbours, p)
		}
	}

	if len(neighbours) == 0 {
		l.isLost = true
		return from
	}
	return neighbours[l.choices.Pick(len(neighbours))]
}

// "The gap is in 4's place. Slide 4 in, and it is home."
func (l *learner) fillTheGap() {
	for !l.hasStopped() {
		if l.board.GapCell() == l.board.GapHome() {
			l.isLost = true
			return
		}
		l.moveGap(l.where(l.board.GapCell() + 1))
	}
}

// "Put the gap in front, and slide. That takes any tile anywhere."
func (l *learner) steer(tile int, target point) {
	for !l.hasStopped() && l.where(tile) != target {
		at := l.where(tile)
		isInFront := l.gap().stepsTo(at) == 1 && l.gap().stepsTo(target) < at.stepsTo(target)
		if !isInFront {
			l.goRound(at, l.nearer(at, target))
		}
		l.moveGap(at)
	}
}

// goRound walks the gap up to a tile, and circles it on a side that is open:
// "On the left, the gap would push 1 out of its place. So go round on the right."
func (l *learner) goRound(tile, to point) {
	around := ring(tile.plus(up).plus(left), 3, 3)
	for !l.hasStopped() && !slices.Contains(around, l.gap()) {
		l.moveGap(l.nearer(l.gap(), tile))
	}
	if l.hasStopped() || l.gap() == to {
		return
	}

	isOpen := func(way []point) bool {
		return !slices.ContainsFunc(way, func(p point) bool { return !l.isFree(p) })
	}
	way := arc(around, l.gap(), to)
	other := arc(reversed(around), l.gap(), to)
	isOtherBetter := len(other) < len(way) || len(other) == len(way) && l.choices.Pick(2) == 0
	if !isOpen(way) || isOpen(other) && isOtherBetter {
		way = other
	}

	for _, p := range way {
		l.moveGap(p)
	}
}

// "Work from the left." "Fill rows until two are left."
func (l *learner) fillRows() {
	size := l.board.Size()
	for row := range size.Rows - 2 {
		last := (row + 1) * size.Cols
		for tile := last - size.Cols + 1; tile < last-1; tile++ {
			l.steer(tile, l.place(tile))
			l.keep[l.place(tile)] = true
		}
		l.placePair(last-1, last, rowPair)
	}
}

// pairKind is the way that a pair lies, and the lessons that teach it.
type pairKind struct {
	inward                 point
	lesson, stuck, trapped string
}

var (
	rowPair    = pairKind{inward: down, lesson: "pair", stuck: "stuck", trapped: "trapped"}
	columnPair = pairKind{inward: right, lesson: "columns", stuck: "stuck_column", trapped: "stuck_column"}
)

// "Park 2 in 3's place. Bring 3 below it. Take the gap round to 2's place. 2 slides home, and 3 follows."
func (l *learner) placePair(first, second int, kind pairKind) {
	home, corner := l.place(first), l.place(second)
	beside := corner.plus(kind.inward)

	if !l.areHome(first, second) && l.needs(kind.lesson) {
		l.steer(first, corner)

		isSwapped := l.where(second) == home
		isTrapped := l.gap() == home && l.where(second) == home.plus(kind.inward)
		if isSwapped && l.needs(kind.stuck) || isTrapped && l.needs(kind.trapped) {
			l.freePair(first, second, kind.inward)
		}

		l.keep[corner] = true
		l.steer(second, beside)
		l.goRound(beside, home)
		l.keep[corner] = false
		l.moveGap(corner)
		l.moveGap(beside)
	}

	l.keep[home] = true
	l.keep[corner] = true
}

// "Send 3 far away: two rows down. Never mind where 2 goes. Park 2 again, and leave 3 where it is."
func (l *learner) freePair(first, second int, inward point) {
	far := l.place(first).plus(inward).plus(inward)
	l.steer(second, far)

	l.keep[far] = true
	l.steer(first, l.place(second))
	l.keep[far] = false
}

// "A column is a pair on its side." "Keep turning the same way, and all three come home."
func (l *learner) fillLastTwoRows() {
	size := l.board.Size()
	upper := (size.Rows-2)*size.Cols + 1
	for col := range size.Cols - 2 {
		l.placePair(upper+col, upper+col+size.Cols, columnPair)
	}

	square := ring(point{x: size.Cols - 2, y: size.Rows - 2}, 2, 2)
	if l.choices.Pick(2) == 0 {
		square = reversed(square)
	}
	for l.needs("last_square") {
		l.moveGap(arc(square, l.gap(), l.gap())[0])
	}
}
