package beam

import (
	"math"
	"math/bits"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
)

// reset makes b the only board of the layer, with room for a search of a width and depth.
func (s *Searcher) reset(b game.Board, width, depth int) {
	s.trail.reset(width, depth)
	s.layer = append(withRoom(s.layer, width), s.scorer.root(b))
	s.children = withRoom(s.children, childrenPerNode*width+1)
	s.tiles = append(withRoom(s.tiles, width*s.scorer.cells), grid.Tiles(b)...)
	s.spare = withRoom(s.spare, width*s.scorer.cells)
	hashes := max(leastSeen, seenPerNode*width)
	s.seen = withRoom(s.seen, hashes)[:hashes]
	clear(s.seen)
}

// withRoom returns an empty slice that can hold n elements, in the old one's memory if they fit.
func withRoom[T node | uint8 | uint32](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, 0, n)
	}
	return old[:0]
}

// expand adds the children of a node that could be solved in fewer than left moves,
// or returns the move that solves it.
func (s *Searcher) expand(index, left int) (last game.Move, solved bool) {
	parent, tiles := &s.layer[index], s.tiles[index*s.scorer.cells:][:s.scorer.cells]
	for _, e := range s.scorer.grid.Exits[parent.gap] {
		if e.Move == parent.last.Opposite() {
			continue
		}
		count := len(s.children)
		child := &s.children[:count+1][count]
		s.scorer.fillChild(child, parent, tiles, e)
		child.parent = int32(index)
		if child.estimate == 0 {
			return e.Move, true
		}
		if int(child.estimate) < left {
			s.children = s.children[:count+1]
		}
	}
	return 0, false
}

// dropRepeats removes children that were met before. It is a loop of its own
// so that its cache misses can overlap.
func (s *Searcher) dropRepeats() {
	fresh := 0
	for _, child := range s.children {
		slot, _ := bits.Mul32(child.hash, uint32(len(s.seen)))
		s.children[fresh] = child
		if s.seen[slot] != child.hash {
			fresh++
		}
		s.seen[slot] = child.hash
	}
	s.children = s.children[:fresh]
}

// keepBest makes the next layer from the lowest-scoring children, in their
// order. Only now are boards copied, since most children are not kept.
func (s *Searcher) keepBest(width int) {
	cutoff, ties := s.cutoff(width)
	parents, cells := len(s.layer), s.scorer.cells
	s.layer = s.layer[:0]
	for _, child := range s.children {
		if child.score == cutoff {
			ties--
		}
		if child.score < cutoff || child.score == cutoff && ties >= 0 {
			s.layer = append(s.layer, child)
		}
	}
	s.tiles, s.spare = s.spare[:len(s.layer)*cells], s.tiles
	for i := range s.layer {
		n, tiles := &s.layer[i], s.tiles[i*cells:][:cells]
		copy(tiles, s.spare[int(n.parent)*cells:])
		tiles[n.gap], tiles[n.filled] = tiles[n.filled], tiles[n.gap]
	}
	s.trail.add(parents, s.layer)
}

// cutoff finds the worst score to keep, and how many children with just that
// score fit. Scores lie close together, so counting beats sorting.
func (s *Searcher) cutoff(width int) (score int32, ties int) {
	if len(s.children) <= width {
		return math.MaxInt32, 0
	}
	lowest, highest := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range s.children {
		lowest, highest = min(lowest, s.children[i].score), max(highest, s.children[i].score)
	}
	spread := int(highest-lowest) + 1
	s.tally = slices.Grow(s.tally[:0], spread)[:spread]
	clear(s.tally)
	for i := range s.children {
		s.tally[s.children[i].score-lowest]++
	}
	for score = lowest; int(s.tally[score-lowest]) < width; score++ {
		width -= int(s.tally[score-lowest])
	}
	return score, width
}
