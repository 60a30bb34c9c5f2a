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

// table gives, for each placement of one group of tiles, the fewest moves of
// those tiles that bring them home. A placement is their cells, four bits each.
type table [1 << groupBits]uint8

// cellSet has one bit for each cell.
type cellSet uint16

// shape moves whole sets of cells about a board at once.
type shape struct {
	cols                   uint
	all, notLeft, notRight cellSet
}

func newShape(size game.Size) shape {
	s := shape{cols: uint(size.Cols), all: 1<<size.Cells() - 1}
	s.notLeft, s.notRight = s.all, s.all
	for row := range size.Rows {
		s.notLeft &^= 1 << (row * size.Cols)
		s.notRight &^= 1 << ((row+1)*size.Cols - 1)
	}
	return s
}

// beside is the cells next to any of the given ones. It may spill over the bottom edge.
func (s shape) beside(cells cellSet) cellSet {
	return cells&s.notRight<<1 | cells&s.notLeft>>1 | cells<<(s.cols&cellMask) | cells>>(s.cols&cellMask)
}

// flood spreads a region through all the open cells that it can reach.
func (s shape) flood(region, open cellSet) cellSet {
	for {
		wider := region | s.beside(region)&open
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
	shape shape
	table *table
	// For each placement: where the gap has been, and where the latest moves left it.
	reached, arrived []cellSet
	usedBits         int // of a placement; fewer than groupBits for a small group
	layer            []position
}

type position struct {
	placement uint32
	gap       cellSet
}

// build fills t for the tiles whose homes are group, unless ctx ends first.
func (t *table) build(ctx context.Context, size game.Size, gapHome int, group []int) {
	b := builder{shape: newShape(size), table: t, usedBits: len(group) * cellBits}
	b.reached, b.arrived = make([]cellSet, 1<<b.usedBits), make([]cellSet, 1<<b.usedBits)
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
		if arrived&^reached[placement] == 0 {
			continue
		}
		if reached[placement] == 0 {
			b.table[placement] = moves
		}
		open := b.shape.all
		for shift := 0; shift < b.usedBits; shift += cellBits {
			open &^= 1 << (placement >> (shift & 63) & cellMask)
		}
		gap := b.shape.flood(arrived&^reached[placement], open)
		reached[placement] |= gap
		b.layer = append(b.layer, position{uint32(placement), gap})
	}
}

// expand slides each tile of the group into the gap's region from every side.
// A move that cannot be made adds the empty set to some placement, which is
// cheaper than a branch that cannot be predicted.
func (b *builder) expand(p position) {
	cols, arrived := b.shape.cols&cellMask, b.arrived
	leftOfGap, rightOfGap := p.gap&b.shape.notLeft>>1, p.gap&b.shape.notRight<<1
	aboveGap, belowGap := p.gap>>cols, p.gap<<cols
	placement, wrap := uint(p.placement), uint(len(arrived)-1)
	// Adding across to a placement moves one tile a column on, and down a row.
	for rest, across := placement, uint(1); across < wrap; rest, across = rest>>cellBits, across<<cellBits {
		tile, down := cellSet(1)<<(rest&cellMask), across*cols
		arrived[(placement+across)&wrap] |= tile & leftOfGap
		arrived[(placement-across)&wrap] |= tile & rightOfGap
		arrived[(placement+down)&wrap] |= tile & aboveGap
		arrived[(placement-down)&wrap] |= tile & belowGap
	}
}
