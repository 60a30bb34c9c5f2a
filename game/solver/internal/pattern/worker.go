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

// worker searches depth first, but a batch of boards at a time. One board at a
// time, the processor would wait for each look-up and then guess wrongly
// whether to go deeper. Over a batch the look-ups overlap and nothing is guessed.
type worker struct {
	db         *Database
	batches    [][]node // room for the children at each depth, by moves left
	candidates []candidate
	seen       [1 << seenBits]placements // recent boards, for dropRepeats
	visited    int
	stopped    bool
}

// candidate is a move to be tried on one board of a batch.
type candidate struct {
	parent uint16
	slide  slideID
}

// descend looks for a way to solve one of the nodes in left moves. It returns
// that node's index and the moves, last first. It gives up if ctx ends.
func (w *worker) descend(ctx context.Context, nodes []node, left int) (index int, backwards []game.Move, found bool) {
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
		i, backwards, found := w.descend(ctx, children, left-1)
		if found {
			child := children[i]
			return start + int(child.parent), append(backwards, child.reachedBy.move()), true
		}
	}
	return 0, nil, false
}

// expand returns, in room's memory if they fit, those children of the parents
// that might be solved in fewer than left moves. Each of its passes writes
// every item and counts only the wanted ones, which needs no branch.
func (w *worker) expand(room, parents []node, left int) []node {
	candidates := w.listCandidates(parents)
	children := slices.Grow(room[:0], len(candidates))[:len(candidates)]
	w.db.makeMoves(children, parents, candidates)
	children = w.db.dropHopeless(children, left)
	return w.dropRepeats(children, left)
}

// listCandidates lists every move that may follow on each parent.
func (w *worker) listCandidates(parents []node) []candidate {
	const most = len(slide{}.onward)
	w.candidates = slices.Grow(w.candidates[:0], most*len(parents))
	candidates := w.candidates[:cap(w.candidates)]

	count := 0
	for i := range parents {
		s := &w.db.slides[parents[i].reachedBy]
		parent := uint16(i)

		// All four are written, without a loop. The next parent overwrites those that are not counted.
		next := (*[most]candidate)(candidates[count:])
		next[0] = candidate{parent: parent, slide: s.onward[0]}
		next[1] = candidate{parent: parent, slide: s.onward[1]}
		next[2] = candidate{parent: parent, slide: s.onward[2]}
		next[3] = candidate{parent: parent, slide: s.onward[3]}
		count += int(s.onwardCount)
	}
	return candidates[:count]
}

// makeMoves writes to children the board that each candidate leads to.
func (db *Database) makeMoves(children, parents []node, candidates []candidate) {
	for i, c := range candidates {
		parent := &parents[c.parent]
		s := &db.slides[c.slide]
		from := s.fromShift & shiftMask
		to := s.gapShift & shiftMask
		tile := (parent.tiles >> from) & cellMask

		child := &children[i]
		child.tiles = parent.tiles ^ (tile << from) ^ (tile << to)
		child.first = db.splits[0].moved(parent.first, tile, s.cellChange[0])
		child.second = db.splits[1].moved(parent.second, tile, s.cellChange[1])
		child.parent = c.parent
		child.reachedBy = c.slide
	}
}

// dropHopeless removes the nodes that cannot be solved in fewer than left moves.
func (db *Database) dropHopeless(nodes []node, left int) []node {
	count := 0
	for i := range nodes {
		n := &nodes[i]
		// This is db.estimate written out, as the compiler does not inline it.
		estimate := max(db.splits[0].estimate(n.first), db.splits[1].estimate(n.second))
		nodes[count] = *n
		if estimate < left {
			count++
		}
	}
	return nodes[:count]
}

// dropRepeats removes boards that were lately met with as many moves left. A
// placements names a board exactly, and left is part of the slot, so a match is never false.
func (w *worker) dropRepeats(nodes []node, left int) []node {
	const scatter = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	count := 0
	for i := range nodes {
		board := nodes[i].first
		hash := int((board * scatter) >> (64 - seenBits))
		slot := &w.seen[(hash+left)&(len(w.seen)-1)]

		nodes[count] = nodes[i]
		if *slot != board {
			count++
		}
		*slot = board
	}
	return nodes[:count]
}

// reset prepares for a round that looks for so many moves.
func (w *worker) reset(length int) {
	for len(w.batches) <= length {
		w.batches = append(w.batches, nil)
	}
	clear(w.seen[:])
	w.visited = 0
	w.stopped = false
}
