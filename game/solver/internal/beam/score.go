package beam

import (
	"bytes"
	"math"
	"math/rand/v2"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
)

// node is what the search knows of a board besides its tiles.
type node struct {
	hash        uint32
	cost        int32 // the part of the score that adds up move by move
	score       int32
	parent      int32 // its index in the layer before
	estimate    int16 // a lower bound on the moves left
	gap         uint8
	previousGap uint8
	last        game.Move
	settled     uint8 // how many tiles are home, counting in order up to the first that is not
	dueAt       uint8 // the cell of that first tile, which is the one that is due
}

// scorer scores boards, each from its parent's score and the move between them. Lower is better.
type scorer struct {
	grid    *grid.Grid
	weights weights
	cells   int
	terms   []term     // for each tile, for each cell
	order   []uint8    // the tiles in the order that they are due, and then the gap
	rank    [256]uint8 // each tile's place in that order
}

// term is one tile's share in a node, while it is in one cell.
type term struct {
	hash uint32
	cost int32
}

func newScorer(b game.Board, w weights) *scorer {
	size := b.Size()
	s := &scorer{
		grid:    grid.New(b),
		weights: w,
		cells:   size.Cells(),
		order:   dueOrder(size, b.GapHome()),
	}
	for rank, tile := range s.order {
		s.rank[tile] = uint8(rank)
	}

	random := rand.NewPCG(1, 2) // any fixed seed will do for the hashes
	s.terms = make([]term, 0, s.cells*s.cells)
	for tile := range s.cells {
		homeCol, homeRow := size.ColRow(tile)
		urgency := 1 + w.early*math.Sqrt(1-float64(s.rank[tile])/float64(s.cells))
		for cell := range s.cells {
			col, row := size.ColRow(cell)
			squared := float64((col-homeCol)*(col-homeCol) + (row-homeRow)*(row-homeRow))
			cost := w.taxicab*float64(size.Steps(cell, tile)) + w.squared*squared
			s.terms = append(s.terms, term{
				hash: uint32(random.Uint64()),
				cost: int32(math.Round(urgency * cost)),
			})
		}
	}
	return s
}

func (s *scorer) termOf(tile, cell uint8) term { return s.terms[int(tile)*s.cells+int(cell)] }

// root makes the node for the board that the search starts from.
func (s *scorer) root(b game.Board) node {
	tiles := grid.Tiles(b)
	conflicts := s.grid.Conflicts(tiles)
	n := node{
		cost:     s.weights.conflict * int32(conflicts),
		estimate: int16(b.Distance() + grid.MovesPerConflict*conflicts),
		gap:      uint8(b.GapCell()),
		last:     grid.NoMove,
	}
	for cell, tile := range tiles {
		if cell != b.GapCell() {
			t := s.termOf(tile, uint8(cell))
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

// fillChild works out the node that a move from tiles leads to, all but its parent's index.
func (s *scorer) fillChild(child, parent *node, tiles []uint8, e grid.Exit) {
	tile := tiles[e.From]
	before := s.termOf(tile, e.From)
	after := s.termOf(tile, parent.gap)
	distance, conflicts := s.grid.Change(tiles, parent.gap, e)

	child.hash = parent.hash ^ before.hash ^ after.hash
	child.cost = parent.cost - before.cost + after.cost + s.weights.conflict*int32(conflicts)
	child.estimate = parent.estimate + int16(distance+grid.MovesPerConflict*conflicts)
	child.gap = e.From
	child.previousGap = parent.gap
	child.last = e.Move

	// Only a move of the due tile, or of a settled one, changes which is due or where it is.
	settled := parent.settled
	dueAt := parent.dueAt
	rank := s.rank[tile]
	if rank <= settled {
		settled = rank
		dueAt = parent.gap
		if tile == parent.gap { // the tile has arrived home
			settled, dueAt = s.nextDue(tiles, rank+1)
		}
	}
	child.settled = settled
	child.dueAt = dueAt

	child.score = child.cost - s.weights.settled*int32(settled) +
		s.weights.approach*int32(s.grid.Steps(child.gap, dueAt)) +
		s.weights.dueSteps*int32(s.grid.Steps(dueAt, s.order[settled]))
}
