package method

import "slidepuzzle/game"

// spot is one of the cells in which a pair is turned in. For a top row they lie so:
//
//	home      corner
//	nearHome  nearCorner
//	farHome
//
// The pair's first tile belongs in home, and its second in corner.
type spot int

const (
	home spot = iota
	corner
	nearHome
	nearCorner
	farHome
	spotCount
)

// pair is the last two tiles of a line, on one board.
type pair struct {
	board         game.Board
	first, second int
	cells         [spotCount]int
}

func (t *task) pair(b game.Board) pair {
	last := len(t.line.cells) - 1
	homeCell := t.line.cells[last-1]
	cornerCell := t.line.cells[last]

	cols, rows := t.line.inward.Offset()
	oneInward := cols + rows*b.Size().Cols // added to a cell, it gives the next one away from the line

	return pair{
		board:  b,
		first:  tileOf(homeCell),
		second: tileOf(cornerCell),
		cells: [spotCount]int{
			home:       homeCell,
			corner:     cornerCell,
			nearHome:   homeCell + oneInward,
			nearCorner: cornerCell + oneInward,
			farHome:    homeCell + 2*oneInward,
		},
	}
}

func (p pair) at(s spot) (tile int) { return p.board.Tile(p.cells[s]) }

func (p pair) isHome() bool { return p.at(home) == p.first && p.at(corner) == p.second }

func (p pair) firstIsParked() bool { return p.at(corner) == p.first }

func (p pair) bothAreParked() bool { return p.firstIsParked() && p.at(nearCorner) == p.second }

func (p pair) secondIsAway() bool { return p.at(farHome) == p.second }

// isHalfIn reports whether only the second tile has still to slide home.
func (p pair) isHalfIn() bool {
	return p.at(home) == p.first && p.at(corner) == game.Gap && p.at(nearCorner) == p.second
}

// isSwapped reports whether each tile is in the other's home.
func (p pair) isSwapped() bool { return p.firstIsParked() && p.at(home) == p.second }

// isShutIn reports whether the gap's only way out, with the first tile left parked, swaps the pair.
func (p pair) isShutIn() bool {
	return p.firstIsParked() && p.at(home) == game.Gap && p.at(nearHome) == p.second
}

// wouldShutIn reports whether parking the first tile would shut the gap in.
// Seeing this coming saves parking the tile only to slide it straight back.
func (p pair) wouldShutIn() bool { return p.at(home) == p.first && p.at(nearHome) == p.second }

// nextKind is the step for a pair that is not home.
func (p pair) nextKind() Kind {
	switch {
	case p.isSwapped() || p.isShutIn() || p.wouldShutIn():
		return SendAway
	case p.isHalfIn() || p.bothAreParked():
		return TurnIn
	case p.firstIsParked():
		return ParkSecond
	}
	return ParkFirst
}

// isDone reports whether a kind of step has nothing more to do for the pair.
func (p pair) isDone(kind Kind) bool {
	if p.isHome() {
		return true
	}

	switch kind {
	case ParkFirst:
		return p.firstIsParked() || p.wouldShutIn()
	case ParkSecond:
		return p.nextKind() == TurnIn
	case SendAway:
		return p.secondIsAway() || p.nextKind() == TurnIn
	}
	return false
}

// nextLeg is the next leg of a kind of step. The last two cases are TurnIn's.
func (p pair) nextLeg(kind Kind, finished cellSet) leg {
	switch {
	case kind == ParkFirst:
		return steer(p.board, p.first, p.cells[corner], finished)
	case kind == ParkSecond:
		return steer(p.board, p.second, p.cells[nearCorner], finished.with(p.cells[corner]))
	case kind == SendAway:
		return steer(p.board, p.second, p.cells[farHome], finished)
	case p.isHalfIn():
		return steer(p.board, p.second, p.cells[corner], finished)
	}
	return steer(p.board, p.first, p.cells[home], finished.with(p.cells[nearCorner]))
}
