package solver

import (
	"slices"

	"slidepuzzle/game"
)

// goal asks for a tile, or the gap, to be brought to a cell.
type goal struct{ tile, to int }

// whereabouts holds the cells of the gap and of up to two tiles that are being followed.
type whereabouts [3]uint8

// router keeps its memory from one route to the next.
type router struct {
	seen   []bool // by whereabouts; all false between routes
	visits []visit
}

// route finds the fewest moves that reach one or two goals and leave the
// locked cells alone. It searches breadth first, and heeds no other tile.
func (r *router) route(b game.Board, locked []bool, goals []goal) ([]game.Move, bool) {
	start := whereabouts{uint8(b.GapCell())}
	for i, g := range goals {
		cell, _ := b.CellOf(g.tile)
		start[i+1] = uint8(cell)
	}
	arrived := func(w whereabouts) bool {
		return int(w[1]) == goals[0].to && (len(goals) == 1 || int(w[2]) == goals[1].to)
	}
	cells := len(locked)
	index := func(w whereabouts) int { return int(w[0]) + cells*(int(w[1])+cells*int(w[2])) }
	if states := cells * cells * []int{1, cells}[len(goals)-1]; len(r.seen) < states {
		r.seen = make([]bool, states)
	}
	seen, visits, sources := r.seen, r.visits[:0], openSources(b.Size(), locked)
	visits = append(visits, visit{at: start})
	seen[index(start)] = true
	defer func() {
		for _, v := range visits {
			seen[index(v.at)] = false
		}
		r.visits = visits
	}()
	for i := 0; i < len(visits); i++ {
		at := visits[i].at
		if arrived(at) {
			return movesTo(visits, i), true
		}
		for _, source := range sources[at[0]] {
			next := at
			for k := range 1 + len(goals) {
				switch at[k] {
				case at[0]:
					next[k] = source.cell
				case source.cell:
					next[k] = at[0]
				}
			}
			if !seen[index(next)] {
				seen[index(next)] = true
				visits = append(visits, visit{next, source.move, int32(i)})
			}
		}
	}
	return nil, false
}

type visit struct {
	at   whereabouts
	by   game.Move
	from int32
}

func movesTo(visits []visit, last int) []game.Move {
	var moves []game.Move
	for ; last > 0; last = int(visits[last].from) {
		moves = append(moves, visits[last].by)
	}
	slices.Reverse(moves)
	return moves
}

type openSource struct {
	move game.Move
	cell uint8
}

// openSources lists, for the gap in each cell, the unlocked cells that a tile can slide from.
func openSources(size game.Size, locked []bool) [][]openSource {
	sources := make([][]openSource, size.Cells())
	for gap := range sources {
		col, row := size.ColRow(gap)
		sources[gap] = make([]openSource, 0, 4)
		for _, m := range game.AllMoves() {
			cols, rows := m.Offset()
			if cell, ok := size.Cell(col-cols, row-rows); ok && !locked[cell] {
				sources[gap] = append(sources[gap], openSource{m, uint8(cell)})
			}
		}
	}
	return sources
}
