// Package beam finds short solutions on boards of any size. It searches
// breadth first, but keeps only the best-looking boards at each depth: the
// wider the beam, the shorter the solution tends to be.
package beam

import (
	"context"
	"math"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pool"
)

// Plan describes one search.
type Plan struct {
	Width int // the most boards to keep at each depth
	Limit int // only solutions shorter than this are wanted
	// Variant picks one of many equally good searches, each a fresh chance.
	// The odd ones go backwards, from the solved board to the given one.
	Variant int
	// Fetch gets the beam out of a dead end. It returns moves that bring home
	// the tile that belongs in the cell due, and end with the settled cells intact.
	Fetch func(b game.Board, settled []uint8, due uint8) []game.Move
}

// Searcher runs one search after another in the same memory. The zero Searcher is ready to use.
type Searcher struct {
	scorer      *scorer
	layer       []node
	children    []node
	tiles       []uint8 // the boards of the layer, end to end
	parentTiles []uint8 // the same for the layer before
	// seen holds hashes of recent boards. Each may overwrite another, which
	// costs only some repeated work.
	seen      []uint32
	histogram []int32 // how many children have each score
	trail     trail
	visited   int
}

const (
	childrenPerNode = 3
	seenPerNode     = 4
	minSeen         = 1 << 14
	pollEvery       = 1 << 12
	// patience is how many layers may pass without a better score before the beam counts as stuck.
	patience = 24
)

// Footprint is about how many bytes a search needs for each unit of width.
func Footprint(size game.Size, depth int) int {
	const (
		nodeBytes = 24
		hashBytes = 4
	)
	nodes := (1 + childrenPerNode) * nodeBytes
	boards := 2 * size.Cells() // one in this layer, and one in the layer before
	hashes := seenPerNode * hashBytes
	return nodes + boards + hashes + depth*movesPerNode/bitsPerByte
}

// Search looks for a solution of a board that is not solved. It reports false
// if the beam finds none within the limit, or if ctx ends. A backward search
// may stray back to where it began, so its solution may pass through the solved board.
func (s *Searcher) Search(ctx context.Context, b game.Board, plan Plan) ([]game.Move, bool) {
	isForward := plan.Variant%2 == 0
	if isForward {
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

// forward runs the beam and, whenever that gets stuck, fetches tiles home and runs it again.
func (s *Searcher) forward(ctx context.Context, b game.Board, plan Plan) ([]game.Move, bool) {
	s.scorer = newScorer(b, weightsFor(b.Size(), plan.Width, plan.Variant))

	var moves []game.Move
	var wanted uint8 // how many tiles the latest fetches had to settle
	for !b.IsSolved() {
		found, ok := s.runBeam(ctx, b, plan.Width, plan.Limit-len(moves))
		if !ok {
			return nil, false
		}
		moves = append(moves, found...)
		b = b.After(found...)

		// A beam may undo a fetch to get back to a board that scored well, so
		// each rescue settles at least one tile more than the one before.
		settled := s.scorer.settled(b)
		wanted = max(wanted, settled) + 1
		for settled < wanted && !b.IsSolved() {
			if pool.Stopped(ctx) {
				return nil, false
			}
			fetched := plan.Fetch(b, s.scorer.order[:settled], s.scorer.order[settled])
			moves = append(moves, fetched...)
			b = b.After(fetched...)
			settled = s.scorer.settled(b)
		}
	}
	return moves, len(moves) < plan.Limit
}

// runBeam returns the moves to the solved board or, if the beam gets stuck, to
// the best board that it met. It reports false if ctx ends or no board is left
// that could be solved in fewer than limit moves.
func (s *Searcher) runBeam(ctx context.Context, b game.Board, width, limit int) ([]game.Move, bool) {
	s.reset(b, width, max(limit, 0))

	bestScore := int32(math.MaxInt32)
	bestDepth := 0
	bestIndex := 0
	for depth := 1; depth <= bestDepth+patience; depth++ {
		s.children = s.children[:0]
		for i := range s.layer {
			s.visited++
			if s.visited%pollEvery == 0 && pool.Stopped(ctx) {
				return nil, false
			}
			last, solved := s.expand(i, limit-depth)
			if solved {
				return append(s.trail.movesTo(depth-1, i), last), true
			}
		}
		if len(s.children) == 0 {
			return nil, false
		}

		s.dropRepeats()
		if len(s.children) == 0 {
			break
		}

		s.keepBest(width)
		for i := range s.layer {
			if s.layer[i].score < bestScore {
				bestScore = s.layer[i].score
				bestDepth = depth
				bestIndex = i
			}
		}
	}
	return s.trail.movesTo(bestDepth, bestIndex), true
}
