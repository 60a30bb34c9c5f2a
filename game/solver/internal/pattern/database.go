// Package pattern finds shortest solutions on boards of up to 16 cells, by
// IDA* with additive pattern databases.
package pattern

import (
	"context"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pool"
)

// MaxCells is the size of the largest board whose cells can be named in four bits.
const MaxCells = 1 << cellBits

// Database holds the tables for one size and one home of the gap. It does not
// change once built, so searches can share it.
type Database struct {
	size    game.Size
	gapHome int
	splits  [2]split
	slides  [1 << 8]slide // by slideID
}

// slideID names a move made with the gap in a given cell.
type slideID uint8

func idOf(gap int, m game.Move) slideID { return slideID(gap<<3) | slideID(m) }

func (id slideID) move() game.Move { return game.Move(id & 7) }

// slide is all that can be known of a move before seeing which tile makes it.
// A slide with the move [grid.NoMove] starts a search, and has only onward slides.
type slide struct {
	fromShift, gapShift uint8    // where the two cells lie in node.tiles
	hops                [2]uint8 // for split.moved
	onward              [4]slideID
	onwardCount         uint8 // what may follow: all but the move that takes this one back
}

func build(ctx context.Context, size game.Size, gapHome, workers int) (*Database, error) {
	db := &Database{size: size, gapHome: gapHome}
	var jobs []func()
	plan := func(order []int) split {
		s := newSplit(order)
		for i, group := range slices.Collect(slices.Chunk(order, groupSize)) {
			jobs = append(jobs, func() { s.tables[i].build(ctx, size, gapHome, group) })
		}
		return s
	}
	orders := tileOrders(size, gapHome)
	db.splits[0] = plan(orders[0])
	if mirror, ok := db.splits[0].mirrored(size, gapHome); ok {
		db.splits[1] = mirror
	} else {
		db.splits[1] = plan(orders[1])
	}
	db.listSlides()
	pool.Share(workers, len(jobs), func(_, job int) {
		if ctx.Err() == nil {
			jobs[job]()
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return db, nil
}

func (db *Database) listSlides() {
	exits := grid.Exits(db.size)
	for gap := range exits {
		for _, e := range append(exits[gap], grid.Exit{Move: grid.NoMove, From: uint8(gap)}) {
			s := &db.slides[idOf(gap, e.Move)]
			s.fromShift, s.gapShift = e.From*cellBits, uint8(gap*cellBits)
			for i, split := range db.splits {
				s.hops[i] = split.view[e.From] ^ split.view[gap]
			}
			for _, next := range exits[e.From] {
				if next.Move != e.Move.Opposite() {
					s.onward[s.onwardCount] = idOf(int(e.From), next.Move)
					s.onwardCount++
				}
			}
		}
	}
}

// node is a board met in a search.
type node struct {
	tiles         uint64 // the tile in each cell, four bits each; 0 in the gap's
	first, second placements
	parent        uint16 // its index in the batch before
	priority      uint16 // the sum of both estimates; the lowest branch is searched first
	by            slideID
}

func (db *Database) root(b game.Board) node {
	n, first, second := node{by: idOf(b.GapCell(), grid.NoMove)}, &db.splits[0], &db.splits[1]
	for cell, tile := range grid.Tiles(b) {
		if cell != b.GapCell() {
			n.tiles |= uint64(tile) << (cell * cellBits)
			n.first = first.moved(n.first, uint64(tile), first.view[cell])
			n.second = second.moved(n.second, uint64(tile), second.view[cell])
		}
	}
	return n
}

func (db *Database) estimate(n node) int {
	return max(db.splits[0].estimate(n.first), db.splits[1].estimate(n.second))
}

// Estimate is a lower bound on the length of b's solutions, and has their parity.
func (db *Database) Estimate(b game.Board) int { return db.estimate(db.root(b)) }
