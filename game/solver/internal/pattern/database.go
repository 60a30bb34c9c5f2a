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

// A slideID has the move in its low bits, with room for [grid.NoMove], and the cell above them.
const (
	moveBits = 3
	moveMask = 1<<moveBits - 1
)

func idOf(gap int, m game.Move) slideID { return slideID(gap<<moveBits) | slideID(m) }

func (id slideID) move() game.Move { return game.Move(id & moveMask) }

// slide is all that can be known of a move before seeing which tile makes it.
// A slide with the move [grid.NoMove] starts a search, and has only onward slides.
type slide struct {
	fromShift   uint8      // where the tile's cell lies in node.tiles
	gapShift    uint8      // where the gap's cell lies in node.tiles
	cellChange  [2]uint8   // for each split, the two cells exclusive-ored; see split.moved
	onward      [4]slideID // what may follow: all but the move that takes this one back
	onwardCount uint8
}

func build(ctx context.Context, size game.Size, gapHome, workers int) (*Database, error) {
	db := &Database{size: size, gapHome: gapHome}

	// Each split is laid out first, and its tables are then built in parallel.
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
	mirror, hasMirror := db.splits[0].mirrored(size, gapHome)
	if hasMirror {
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

// listSlides fills in db.slides, for the gap in every cell.
func (db *Database) listSlides() {
	exits := grid.Exits(db.size)
	for gap := range exits {
		start := grid.Exit{Move: grid.NoMove, From: uint8(gap)}
		db.slides[idOf(gap, start.Move)] = db.newSlide(gap, start, exits[gap])
		for _, e := range exits[gap] {
			db.slides[idOf(gap, e.Move)] = db.newSlide(gap, e, exits[e.From])
		}
	}
}

// newSlide describes the move e from a gap, after which the moves in next are possible.
func (db *Database) newSlide(gap int, e grid.Exit, next []grid.Exit) slide {
	s := slide{
		fromShift: e.From * cellBits,
		gapShift:  uint8(gap * cellBits),
	}
	for i, split := range db.splits {
		s.cellChange[i] = split.cellName[e.From] ^ split.cellName[gap]
	}
	for _, onward := range next {
		if onward.Move != e.Move.Opposite() {
			s.onward[s.onwardCount] = idOf(int(e.From), onward.Move)
			s.onwardCount++
		}
	}
	return s
}

// node is a board met in a search.
type node struct {
	tiles     uint64     // the tile in each cell, four bits each; 0 in the gap's
	first     placements // as the first split sees the board
	second    placements // as the second split sees it
	parent    uint16     // its index in the batch before
	priority  uint16     // the sum of both estimates; the lowest branch is searched first
	reachedBy slideID
}

func (db *Database) root(b game.Board) node {
	first := &db.splits[0]
	second := &db.splits[1]

	n := node{reachedBy: idOf(b.GapCell(), grid.NoMove)}
	for cell, tile := range grid.Tiles(b) {
		if cell != b.GapCell() {
			n.tiles |= uint64(tile) << (cell * cellBits)
			n.first = first.moved(n.first, uint64(tile), first.cellName[cell])
			n.second = second.moved(n.second, uint64(tile), second.cellName[cell])
		}
	}
	return n
}

func (db *Database) estimate(n node) int {
	return max(db.splits[0].estimate(n.first), db.splits[1].estimate(n.second))
}

// Estimate is a lower bound on the length of b's solutions, and has their parity.
func (db *Database) Estimate(b game.Board) int { return db.estimate(db.root(b)) }
