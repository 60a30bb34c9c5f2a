package pattern

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/work"
)

// A round is cut into at least wantedBranches subtrees, if it has so many.
var WantedBranches = 500

var PerJob = 4

// Searcher runs rounds of IDA*, one at a time, each shared among its workers.
type Searcher struct {
	db      *Database
	walkers []*walker
}

// NewSearcher returns a Searcher that uses so many goroutines.
func (db *Database) NewSearcher(workers int) *Searcher {
	s := &Searcher{db: db}
	for range workers {
		s.walkers = append(s.walkers, &walker{db: db})
	}
	return s
}

// Visited is the number of boards that the last round expanded.
func (s *Searcher) Visited() int {
	sum := 0
	for _, w := range s.walkers {
		sum += w.visited
	}
	return sum
}

// Search looks for a solution of exactly length moves. The caller must know
// that there is no shorter one. The error is ctx's, if it cut the round short.
func (s *Searcher) Search(ctx context.Context, b game.Board, length int) (moves []game.Move, found bool, err error) {
	if s.db.Estimate(b) > length {
		return nil, false, nil
	}
	for _, w := range s.walkers {
		w.reset(length)
	}
	crown := s.crown(b, length)
	branches, left := crown[len(crown)-1], length-(len(crown)-1)

	unsolved, stop := context.WithCancel(ctx)
	defer stop()
	var solution atomic.Pointer[[]game.Move]
	work.Share(len(s.walkers), (len(branches)+PerJob-1)/PerJob, func(worker, job int) {
		if unsolved.Err() != nil {
			return
		}
		start := job * PerJob
		if i, backwards, found := s.walkers[worker].descend(unsolved, branches[start:min(start+PerJob, len(branches))], left); found {
			moves := crown.retrace(start+i, backwards)
			solution.Store(&moves)
			stop()
		}
	})
	if moves := solution.Load(); moves != nil {
		return *moves, true, nil
	}
	return nil, false, ctx.Err()
}

// crown is the top of the search tree, a layer for each depth.
type crown [][]node

// crown makes the first moves breadth first. The most promising branches come
// first, because the round that has a solution ends as soon as it meets one.
func (s *Searcher) crown(b game.Board, length int) crown {
	layer := []node{s.db.root(b)}
	layers := crown{layer}
	for left := length; left > 0 && len(layer) > 0 && len(layer) < WantedBranches; left-- {
		layer = s.walkers[0].expand(nil, layer, left)
		layers = append(layers, layer)
	}
	promise := func(n node) int { return s.db.splits[0].estimate(n.first) + s.db.splits[1].estimate(n.second) }
	slices.SortFunc(layer, func(a, b node) int { return cmp.Compare(promise(a), promise(b)) })
	return layers
}

// retrace completes a solution, given its moves from a branch on, last first.
func (c crown) retrace(branch int, backwards []game.Move) []game.Move {
	for _, layer := range slices.Backward(c[1:]) {
		backwards = append(backwards, layer[branch].by.move())
		branch = int(layer[branch].parent)
	}
	slices.Reverse(backwards)
	return backwards
}
