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
	s.parentTiles = withRoom(s.parentTiles, width*s.scorer.cells)

	hashes := max(minSeen, seenPerNode*width)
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

// boardAt picks one board out of a layer's boards.
func (s *Searcher) boardAt(boards []uint8, index int) []uint8 {
	start := index * s.scorer.cells
	return boards[start : start+s.scorer.cells]
}

// expand adds the children of a node that could be solved in fewer than left moves,
// or returns the move that solves it.
func (s *Searcher) expand(index, left int) (last game.Move, solved bool) {
	parent := &s.layer[index]
	tiles := s.boardAt(s.tiles, index)
	for _, e := range s.scorer.grid.Exits[parent.gap] {
		if e.Move == parent.last.Opposite() {
			continue
		}

		// The child is built in place, just past the end of the slice, which grows only if it is wanted.
		count := len(s.children)
		extended := s.children[:count+1]
		child := &extended[count]
		s.scorer.fillChild(child, parent, tiles, e)
		child.parent = int32(index)
		if child.estimate == 0 {
			return e.Move, true
		}
		if int(child.estimate) < left {
			s.children = extended
		}
	}
	return 0, false
}

// dropRepeats removes children that were met before. It is a loop of its own
// so that its cache misses can overlap.
func (s *Searcher) dropRepeats() {
	fresh := 0
	for _, child := range s.children {
		slot, _ := bits.Mul32(child.hash, uint32(len(s.seen))) // scales the hash without a division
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
	parents := len(s.layer)
	cutoff, tiesLeft := s.cutoff(width)

	s.layer = s.layer[:0]
	for _, child := range s.children {
		if child.score < cutoff {
			s.layer = append(s.layer, child)
		} else if child.score == cutoff && tiesLeft > 0 {
			s.layer = append(s.layer, child)
			tiesLeft--
		}
	}

	s.copyBoards()
	s.trail.add(parents, s.layer)
}

// copyBoards gives each node of a new layer its parent's board, with its own move made.
func (s *Searcher) copyBoards() {
	s.tiles, s.parentTiles = s.parentTiles, s.tiles
	s.tiles = s.tiles[:len(s.layer)*s.scorer.cells]
	for i := range s.layer {
		n := &s.layer[i]
		tiles := s.boardAt(s.tiles, i)
		copy(tiles, s.boardAt(s.parentTiles, int(n.parent)))
		tiles[n.gap], tiles[n.previousGap] = tiles[n.previousGap], tiles[n.gap]
	}
}

// cutoff finds the worst score to keep, and how many children with just that
// score fit. Scores lie close together, so counting is faster than sorting.
func (s *Searcher) cutoff(width int) (score int32, ties int) {
	if len(s.children) <= width {
		return math.MaxInt32, 0
	}

	lowest := int32(math.MaxInt32)
	highest := int32(math.MinInt32)
	for i := range s.children {
		lowest = min(lowest, s.children[i].score)
		highest = max(highest, s.children[i].score)
	}

	spread := int(highest-lowest) + 1
	s.histogram = slices.Grow(s.histogram[:0], spread)[:spread]
	clear(s.histogram)
	for i := range s.children {
		s.histogram[s.children[i].score-lowest]++
	}

	room := width
	score = lowest
	for _, count := range s.histogram {
		if int(count) >= room {
			break
		}
		room -= int(count)
		score++
	}
	return score, room
}
