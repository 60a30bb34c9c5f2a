package pattern

import (
	"context"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pool"
)

const (
	batchSize = 64
	seenBits  = 16
	pollEvery = 1 << 14
)

// walker searches depth first, but a batch of boards at a time. One board at a
// time, the processor would wait for each look-up and then guess wrongly
// whether to go deeper. Over a batch the look-ups overlap and nothing is guessed.
type walker struct {
	db      *Database
	batches [][]node // room for the children at each depth, by moves left
	tries   []try
	seen    [1 << seenBits]placements // recent boards, for dropRepeats
	visited int
	stopped bool
}

// try is a move to be tried on one board of a batch.
type try struct {
	parent uint16
	slide  slideID
}

// descend looks for a way to solve one of the nodes in left moves. It returns
// that node's index and the moves, last first. It gives up if ctx ends.
func (w *walker) descend(ctx context.Context, nodes []node, left int) (index int, backwards []game.Move, found bool) {
	if left == 0 {
		return 0, nil, len(nodes) > 0
	}
	for start := 0; start < len(nodes); start += batchSize {
		batch := nodes[start:min(start+batchSize, len(nodes))]
		w.visited += len(batch)
		if w.visited%pollEvery < len(batch) {
			w.stopped = pool.Stopped(ctx)
		}
		if w.stopped {
			break
		}
		children := w.expand(w.batches[left], batch, left)
		w.batches[left] = children
		if i, backwards, found := w.descend(ctx, children, left-1); found {
			return start + int(children[i].parent), append(backwards, children[i].by.move()), true
		}
	}
	return 0, nil, false
}

// expand returns, in room's memory if they fit, those children of the parents
// that might be solved in fewer than left moves. Each of its passes writes
// every item and counts only the wanted ones, which needs no branch.
func (w *walker) expand(room, parents []node, left int) []node {
	tries := w.listTries(parents)
	children := slices.Grow(room[:0], len(tries))[:len(tries)]
	return w.dropRepeats(w.db.makeTries(children, parents, tries, left), left)
}

// listTries lists every move that may follow on each parent.
func (w *walker) listTries(parents []node) []try {
	const most = len(slide{}.onward)
	w.tries = slices.Grow(w.tries[:0], most*len(parents))
	tries, count := w.tries[:cap(w.tries)], 0
	for i := range parents {
		s, parent := &w.db.slides[parents[i].by], uint16(i)
		next := (*[most]try)(tries[count:])
		next[0], next[1] = try{parent, s.onward[0]}, try{parent, s.onward[1]}
		next[2], next[3] = try{parent, s.onward[2]}, try{parent, s.onward[3]}
		count += int(s.onwardCount)
	}
	return tries[:count]
}

// makeTries makes each move into children, and keeps those whose estimate is under left.
func (db *Database) makeTries(children, parents []node, tries []try, left int) []node {
	for i, t := range tries {
		parent, s, child := &parents[t.parent], &db.slides[t.slide], &children[i]
		tile := parent.tiles >> (s.fromShift & 63) & cellMask
		child.tiles = parent.tiles ^ tile<<(s.fromShift&63) ^ tile<<(s.gapShift&63)
		child.first = db.splits[0].moved(parent.first, tile, s.hops[0])
		child.second = db.splits[1].moved(parent.second, tile, s.hops[1])
		child.parent, child.by = t.parent, t.slide
	}
	count := 0
	for i := range children {
		c := &children[i]
		estimate := max(db.splits[0].estimate(c.first), db.splits[1].estimate(c.second))
		children[count] = *c
		if estimate < left {
			count++
		}
	}
	return children[:count]
}

// dropRepeats removes boards that were lately met with as many moves left. A
// placements names a board exactly, and left is part of the slot, so a match is never false.
func (w *walker) dropRepeats(nodes []node, left int) []node {
	const scatter = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	count := 0
	for i := range nodes {
		board := nodes[i].first
		slot := &w.seen[(int(board*scatter>>(64-seenBits))+left)&(len(w.seen)-1)]
		nodes[count] = nodes[i]
		if *slot != board {
			count++
		}
		*slot = board
	}
	return nodes[:count]
}

// reset prepares for a round that looks for so many moves.
func (w *walker) reset(length int) {
	for len(w.batches) <= length {
		w.batches = append(w.batches, nil)
	}
	clear(w.seen[:])
	w.visited, w.stopped = 0, false
}
