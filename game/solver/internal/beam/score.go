package beam

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
)

// Weights say what makes a board look far from solved. Unlike a lower bound,
// the score may overestimate: it only has to rank boards of the same depth.
type Weights struct {
	Taxicab   float64 // for each step between a tile and its home
	Straight  float64 // the same as the crow flies
	Squared   float64 // for the square of that, so that no tile is left far behind
	Misplaced float64
	Outer     float64 // the share added to those for the tiles that are due first
	Conflict  float64 // for each linear conflict
	Unsettled float64 // for each tile from the first misplaced one on, in the order that they are due
	Approach  float64 // for each step between the gap and that tile
	Lead      float64
}

// node is what the search knows of a board besides its tiles.
type node struct {
	hash     uint32
	cost     int32 // the part of the score that adds up move by move
	score    int32
	parent   int32 // its index in the layer before
	estimate int16 // a lower bound on the moves left
	gap      uint8
	filled   uint8 // where the gap was before the last move
	last     game.Move
	settled  uint8 // how many tiles are home, counting in order up to the first that is not
	dueAt    uint8 // where that one is
}

// scorer scores boards, each from its parent's score and the move between them.
type scorer struct {
	grid                                *grid.Grid
	cells                               int
	terms                               []term  // for each tile, for each cell
	order                               []uint8 // the tiles in the order that they are due, and then the gap
	rank                                [256]uint8
	conflict, unsettled, approach, lead int32
}

// term is one tile's share in a node, while it is in one cell.
type term struct {
	hash uint32
	cost int32
}

func newScorer(b game.Board, w Weights) *scorer {
	size := b.Size()
	s := &scorer{
		grid: grid.New(b), cells: size.Cells(), order: dueOrder(size, b.GapHome()),
		conflict: int32(w.Conflict), unsettled: int32(w.Unsettled), approach: int32(w.Approach), lead: int32(w.Lead),
	}
	for rank, tile := range s.order {
		s.rank[tile] = uint8(rank)
	}
	random := rand.NewPCG(1, 2)
	s.terms = make([]term, 0, s.cells*s.cells)
	for tile := range s.cells {
		homeCol, homeRow := size.ColRow(tile)
		urgency := 1 + w.Outer*math.Sqrt(1-float64(s.rank[tile])/float64(s.cells))
		for cell := range s.cells {
			col, row := size.ColRow(cell)
			squared := float64((col-homeCol)*(col-homeCol) + (row-homeRow)*(row-homeRow))
			cost := w.Taxicab*float64(size.Steps(cell, tile)) + w.Straight*math.Sqrt(squared) + w.Squared*squared + w.Misplaced*min(squared, 1)
			s.terms = append(s.terms, term{uint32(random.Uint64()), int32(math.Round(urgency * cost))})
		}
	}
	return s
}

// dueOrder peels lines off the board, longest side first, closing in on the
// gap's home. What is left is always a rectangle, and so can still be solved.
func dueOrder(size game.Size, gapHome int) []uint8 {
	homeCol, homeRow := size.ColRow(gapHome)
	cols, rows := farthestFirst(size.Cols, homeCol), farthestFirst(size.Rows, homeRow)
	var order []uint8
	for len(cols) > 0 {
		if len(rows) > 1 && len(rows) >= len(cols) {
			for _, col := range sweep(cols) {
				order = append(order, uint8(rows[0]*size.Cols+col))
			}
			rows = rows[1:]
		} else {
			for _, row := range sweep(rows) {
				order = append(order, uint8(row*size.Cols+cols[0]))
			}
			cols = cols[1:]
		}
	}
	return order
}

// farthestFirst lists 0 to n-1, closing in on home from its far side and then from the near one.
func farthestFirst(n, home int) []int {
	var below, above []int
	for i := range home {
		below = append(below, i)
	}
	for i := n - 1; i > home; i-- {
		above = append(above, i)
	}
	if len(above) > len(below) {
		below, above = above, below
	}
	return append(append(below, above...), home)
}

// sweep puts a line's places in order from one end to the other, keeping the first first.
func sweep(places []int) []int {
	sorted := slices.Sorted(slices.Values(places))
	if sorted[0] != places[0] {
		slices.Reverse(sorted)
	}
	return sorted
}

// root makes the node for the board that the search starts from.
func (s *scorer) root(b game.Board) node {
	tiles := grid.Tiles(b)
	conflicts := s.grid.Conflicts(tiles)
	n := node{
		cost: s.conflict * int32(conflicts), estimate: int16(b.Distance() + 2*conflicts),
		gap: uint8(b.GapCell()), last: grid.NoMove,
	}
	for cell, tile := range tiles {
		if cell != b.GapCell() {
			t := s.terms[int(tile)*s.cells+cell]
			n.hash ^= t.hash
			n.cost += t.cost
		}
	}
	n.settled, n.dueAt = s.nextDue(tiles, 0)
	return n
}

// settled counts the tiles that are home, in order, up to the first that is not.
func (s *scorer) settled(b game.Board) uint8 {
	settled, _ := s.nextDue(grid.Tiles(b), 0)
	return settled
}

// nextDue finds the first misplaced tile from a rank on. If there is none it gives the gap.
func (s *scorer) nextDue(tiles []uint8, rank uint8) (settled, dueAt uint8) {
	for int(rank) < s.cells-1 && tiles[s.order[rank]] == s.order[rank] {
		rank++
	}
	return rank, uint8(bytes.IndexByte(tiles, s.order[rank]))
}

// fillChild works out the node that a move leads to, all but its parent's index.
func (s *scorer) fillChild(child, parent *node, tiles []uint8, e grid.Exit) {
	tile := tiles[e.From]
	before, after := s.terms[int(tile)*s.cells+int(e.From)], s.terms[int(tile)*s.cells+int(parent.gap)]
	distance, conflicts := s.grid.Change(tiles, parent.gap, e)
	child.hash = parent.hash ^ before.hash ^ after.hash
	child.cost = parent.cost - before.cost + after.cost + s.conflict*int32(conflicts)
	child.estimate = parent.estimate + int16(distance+2*conflicts)
	child.gap, child.filled, child.last = e.From, parent.gap, e.Move

	settled, dueAt := parent.settled, parent.dueAt
	if rank := s.rank[tile]; rank <= settled {
		settled, dueAt = rank, parent.gap
		if tile == parent.gap {
			settled, dueAt = s.nextDue(tiles, rank+1)
		}
	}
	child.settled, child.dueAt = settled, dueAt
	child.score = child.cost - s.unsettled*int32(settled) + s.approach*int32(s.grid.Steps(e.From, dueAt)) + s.lead*int32(s.grid.Steps(dueAt, s.order[settled]))
}
