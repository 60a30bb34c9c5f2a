package pattern

import (
	"context"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pool"
)

const (
	cellBits  = 4
	cellMask  = 1<<cellBits - 1
	groupSize = 5
	groupBits = groupSize * cellBits
	groupMask = 1<<groupBits - 1
)

// shiftMask changes no shift that is used here. Masking with it tells the
// compiler that the shift is under 64, which spares a check in the inner loops.
const shiftMask = 63

// table gives, for each placement of one group of tiles, the fewest moves of
// those tiles that bring them home. A placement is their cells, four bits each.
type table [1 << groupBits]uint8

// cellSet has one bit for each cell.
type cellSet uint16

// shape moves whole sets of cells about a board at once.
type shape struct {
	cols     uint
	all      cellSet
	notLeft  cellSet // all but the first column
	notRight cellSet // all but the last column
}

func newShape(size game.Size) shape {
	s := shape{cols: uint(size.Cols), all: 1<<size.Cells() - 1}
	s.notLeft = s.all
	s.notRight = s.all
	for row := range size.Rows {
		s.notLeft &^= 1 << (row * size.Cols)
		s.notRight &^= 1 << ((row+1)*size.Cols - 1)
	}
	return s
}

// beside is the cells next to any of the given ones. It may spill over the bottom edge.
func (s shape) beside(cells cellSet) cellSet {
	right := (cells & s.notRight) << 1
	left := (cells & s.notLeft) >> 1
	below := cells << (s.cols & cellMask)
	above := cells >> (s.cols & cellMask)
	return right | left | below | above
}

// flood spreads a region through all the open cells that it can reach.
func (s shape) flood(region, open cellSet) cellSet {
	for {
		wider := region | (s.beside(region) & open)
		if wider == region {
			return region
		}
		region = wider
	}
}

// builder searches breadth first, outwards from the solved board. Moves of
// tiles outside the group are free, so the gap is not in one cell but anywhere
// in a region that the group walls in, and a region is dealt with in one go.
type builder struct {
	shape    shape
	table    *table
	reached  []cellSet // for each placement, where the gap has been
	arrived  []cellSet // for each placement, where moves have left the gap
	usedBits int       // of a placement; fewer than groupBits for a small group
	layer    []position
}

// position is a placement, and the region that the gap can reach without changing it.
type position struct {
	placement uint32
	gap       cellSet
}

// build fills t for the tiles whose homes are group, unless ctx ends first.
func (t *table) build(ctx context.Context, size game.Size, gapHome int, group []int) {
	usedBits := len(group) * cellBits
	b := builder{
		shape:    newShape(size),
		table:    t,
		reached:  make([]cellSet, 1<<usedBits),
		arrived:  make([]cellSet, 1<<usedBits),
		usedBits: usedBits,
	}

	solved := 0
	for i, home := range group {
		solved |= home << (i * cellBits)
	}
	b.arrived[solved] = 1 << gapHome

	for moves := uint8(0); !pool.Stopped(ctx); moves++ {
		b.collect(moves)
		if len(b.layer) == 0 || pool.Stopped(ctx) {
			return
		}
		for _, p := range b.layer {
			b.expand(p)
		}
	}
}

// collect makes a layer of the arrivals that are new. Sweeping the whole table
// for them puts them in order, so that expand does not jump about in memory.
func (b *builder) collect(moves uint8) {
	b.layer = b.layer[:0]
	reached := b.reached[:len(b.arrived)]
	for placement, arrived := range b.arrived {
		fresh := arrived &^ reached[placement]
		if fresh == 0 {
			continue
		}
		if reached[placement] == 0 {
			b.table[placement] = moves
		}

		open := b.shape.all
		for shift := 0; shift < b.usedBits; shift += cellBits {
			occupied := (placement >> (shift & shiftMask)) & cellMask
			open &^= 1 << occupied
		}
		gap := b.shape.flood(fresh, open)
		reached[placement] |= gap
		b.layer = append(b.layer, position{placement: uint32(placement), gap: gap})
	}
}

// expand slides each tile of the group into the gap's region from every side.
// A move that cannot be made adds the empty set to some placement, which is
// cheaper than a branch that cannot be predicted.
func (b *builder) expand(p position) {
	cols := b.shape.cols & cellMask
	leftOfGap := (p.gap & b.shape.notLeft) >> 1
	rightOfGap := (p.gap & b.shape.notRight) << 1
	aboveGap := p.gap >> cols
	belowGap := p.gap << cols

	arrived := b.arrived
	indexMask := uint(len(arrived) - 1) // keeps an impossible move's placement within the table
	placement := uint(p.placement)

	// Adding oneCol to a placement moves the current tile a column on, and adding oneRow a row down.
	rest := placement
	for oneCol := uint(1); oneCol < indexMask; oneCol <<= cellBits {
		oneRow := oneCol * cols
		tile := cellSet(1) << (rest & cellMask)
		rest >>= cellBits

		arrived[(placement+oneCol)&indexMask] |= tile & leftOfGap
		arrived[(placement-oneCol)&indexMask] |= tile & rightOfGap
		arrived[(placement+oneRow)&indexMask] |= tile & aboveGap
		arrived[(placement-oneRow)&indexMask] |= tile & belowGap
	}
}
