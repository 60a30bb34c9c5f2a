// Package beam finds short solutions on boards of any size. It searches
// breadth first, but keeps only the best-looking boards at each depth: the
// wider the beam, the shorter the solution tends to be.
package beam

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/work"
)

// Plan describes one search.
type Plan struct {
	Width int // the most boards to keep at each depth
	Limit int // only solutions shorter than this are wanted
	// Variant picks one of many equally good searches, each a fresh chance.
	// The odd ones go backwards, from the solved board to the given one.
	Variant int
	Weights *Weights
	// Fetch gets the beam out of a dead end. It returns moves that bring home
	// the tile that belongs in the cell due, and end with the settled cells intact.
	Fetch func(b game.Board, settled []uint8, due uint8) []game.Move
}

// Searcher runs one search after another in the same memory. The zero Searcher is ready to use.
type Searcher struct {
	scorer   *scorer
	layer    []node
	children []node
	// tiles holds the boards of the layer end to end, and spare those of the one before.
	tiles, spare []uint8
	// seen holds hashes of recent boards. Each may overwrite another, which
	// costs only some repeated work.
	seen    []uint32
	tally   []int32
	trail   trail
	visited int
}

const (
	childrenPerNode = 3
	seenPerNode     = 4
	minSeen         = 1 << 14
	pollEvery       = 1 << 13
)

// Footprint is about how many bytes a search needs for each unit of width.
func Footprint(size game.Size, depth int) int {
	const nodeBytes, hashBytes = 24, 4
	return (1+childrenPerNode)*nodeBytes + 2*size.Cells() + seenPerNode*hashBytes + depth*movesPerNode/8
}

// Search looks for a solution of a board that is not solved. It reports false
// if the beam finds none within the limit, or if ctx ends.
func (s *Searcher) Search(ctx context.Context, b game.Board, plan Plan) ([]game.Move, bool) {
	if plan.Variant%2 == 0 {
		return s.forward(ctx, b, plan)
	}
	moves, ok := s.forward(ctx, inverse(b), plan)
	slices.Reverse(moves)
	for i, m := range moves {
		moves[i] = m.Opposite()
	}
	return moves, ok
}

// inverse is the solved board, with its tiles renumbered so that b is the goal.
func inverse(b game.Board) game.Board {
	tiles := make([]int, b.Size().Cells())
	for cell := range tiles {
		tiles[b.Home(cell)] = cell + 1
	}
	tiles[b.GapHome()] = game.Gap
	inverted, err := game.NewBoard(b.Size(), tiles)
	if err != nil {
		panic(err) // every move can be taken back, so this is as solvable as b
	}
	return inverted
}

func (s *Searcher) forward(ctx context.Context, b game.Board, plan Plan) ([]game.Move, bool) {
	w := weightsFor(b.Size(), plan.Width, plan.Variant)
	if plan.Weights != nil {
		w = *plan.Weights
	}
	s.scorer = newScorer(b, w)
	var moves []game.Move
	follow := func(more []game.Move) {
		for _, m := range more {
			b, _ = b.Slide(m)
		}
		moves = append(moves, more...)
	}
	// A beam may undo a fetch to get back to a board that it liked. So it is
	// never left with fewer settled tiles than last time, plus one.
	for goal := uint8(0); !b.IsSolved(); {
		leg, ok := s.descend(ctx, b, plan.Width, plan.Limit-len(moves))
		if !ok {
			return nil, false
		}
		follow(leg)
		settled := s.scorer.settled(b)
		for goal = max(goal, settled) + 1; settled < goal && !b.IsSolved(); settled = s.scorer.settled(b) {
			follow(plan.Fetch(b, s.scorer.order[:settled], s.scorer.order[settled]))
		}
	}
	return moves, len(moves) < plan.Limit
}

var Patience = 24

// descend returns the moves to the solved board or, if the beam gets stuck, to
// the best board that it met.
func (s *Searcher) descend(ctx context.Context, b game.Board, width, limit int) ([]game.Move, bool) {
	s.reset(b, width, max(limit, 0))
	bestScore, bestDepth, bestIndex := int32(math.MaxInt32), 0, 0
	for depth := 1; depth <= bestDepth+Patience; depth++ {
		s.children = s.children[:0]
		for i := range s.layer {
			if s.visited++; s.visited%pollEvery == 0 && work.Stopped(ctx) {
				return nil, false
			}
			if last, solved := s.expand(i, limit-depth); solved {
				return append(s.trail.movesTo(depth-1, i), last), true
			}
		}
		s.dropRepeats()
		if s.keepBest(width); len(s.layer) == 0 {
			return nil, false
		}
		for i := range s.layer {
			if score := s.layer[i].score; score < bestScore {
				bestScore, bestDepth, bestIndex = score, depth, i
			}
		}
	}
	return s.trail.movesTo(bestDepth, bestIndex), true
}

func (s *Searcher) reset(b game.Board, width, limit int) {
	s.trail.reset(width, limit)
	s.layer = append(withRoom(s.layer, width), s.scorer.root(b))
	s.children = withRoom(s.children, childrenPerNode*width+1)
	s.tiles = append(withRoom(s.tiles, width*s.scorer.cells), grid.Tiles(b)...)
	s.spare = withRoom(s.spare, width*s.scorer.cells)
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

// expand adds the children of a node that could still be solved in time, or
// returns the move that solves it.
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

// dropRepeats is a loop of its own so that its cache misses can overlap.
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
