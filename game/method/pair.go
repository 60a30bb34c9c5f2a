package method

import "slidepuzzle/game"

// spot is one of the six cells in which a pair is turned in. For a top row they lie so:
//
//	home      corner
//	nearHome  nearCorner
//	farHome   farCorner
//
// The pair's first tile belongs in home, and its second in corner.
type spot int

const (
	home spot = iota
	corner
	nearHome
	nearCorner
	farHome
	farCorner
)

// pair is the last two tiles of a line, on one board.
type pair struct {
	board         game.Board
	first, second int
	cells         [farCorner + 1]int // by spot
}

func (t *task) pair(b game.Board) pair {
	ends := t.line.cells[len(t.line.cells)-2:]
	cols, rows := t.line.inward.Offset()
	in := cols + rows*b.Size().Cols
	return pair{b, tileOf(ends[0]), tileOf(ends[1]), [...]int{
		home: ends[0], corner: ends[1],
		nearHome: ends[0] + in, nearCorner: ends[1] + in,
		farHome: ends[0] + 2*in, farCorner: ends[1] + 2*in,
	}}
}

func (p pair) at(s spot) (tile int) { return p.board.Tile(p.cells[s]) }

func (p pair) isHome() bool { return p.at(home) == p.first && p.at(corner) == p.second }

func (p pair) firstIsParked() bool { return p.at(corner) == p.first }

// isHalfIn reports whether only the second tile has still to slide home.
func (p pair) isHalfIn() bool {
	return p.at(home) == p.first && p.at(corner) == game.Gap && p.at(nearCorner) == p.second
}

// isSwapped reports whether each tile is in the other's home.
func (p pair) isSwapped() bool { return p.firstIsParked() && p.at(home) == p.second }

// isShutIn reports whether the gap's only way out swaps the pair.
func (p pair) isShutIn() bool {
	return p.firstIsParked() && p.at(home) == game.Gap && p.at(nearHome) == p.second
}

// nextKind is the step for a pair that is not home.
func (p pair) nextKind() Kind {
	_, onLap := p.restOfLap()
	switch {
	case onLap || p.isSwapped() || p.isShutIn():
		return Untangle
	case p.isHalfIn() || p.firstIsParked() && p.at(nearCorner) == p.second:
		return TurnIn
	case p.firstIsParked():
		return ParkSecond
	}
	return ParkFirst
}

func (p pair) nextLeg(kind Kind, finished cellSet) leg {
	switch {
	case kind == ParkFirst:
		return bring(p.board, p.first, p.cells[corner], finished)
	case kind == ParkSecond:
		return bring(p.board, p.second, p.cells[nearCorner], finished.with(p.cells[corner]))
	case kind == Untangle:
		return p.untangle(finished)
	case p.isHalfIn():
		return leg{Follow, p.second, p.cells[corner], p.route(corner, nearCorner)}
	}
	return bring(p.board, p.first, p.cells[home], finished.with(p.cells[nearCorner]))
}

func (p pair) route(spots ...spot) []int {
	cells := make([]int, len(spots))
	for i, s := range spots {
		cells[i] = p.cells[s]
	}
	return cells
}
