package pattern

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/pool"
)

// A round is cut into branches, which the workers take a few at a time. More
// branches can be put in a better order, but sorting them pays only in a long round.
const (
	leastBranches   = 64
	mostBranches    = 1 << 14
	visitsPerBranch = 16 // in the round before
	branchesPerJob  = 16
)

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
	wanted := min(leastBranches+s.Visited()/visitsPerBranch, mostBranches)
	for _, w := range s.walkers {
		w.reset(length)
	}
	frontier := s.frontier(b, length, wanted)
	branches, left := frontier[len(frontier)-1], length-(len(frontier)-1)

	unsolved, stop := context.WithCancel(ctx)
	defer stop()
	var solution atomic.Pointer[[]game.Move]
	jobs := (len(branches) + branchesPerJob - 1) / branchesPerJob
	pool.Share(len(s.walkers), jobs, func(worker, job int) {
		if unsolved.Err() != nil {
			return
		}
		start := job * branchesPerJob
		some := branches[start:min(start+branchesPerJob, len(branches))]
		if i, backwards, found := s.walkers[worker].descend(unsolved, some, left); found {
			moves := frontier.retrace(start+i, backwards)
			solution.Store(&moves)
			stop()
		}
	})
	if moves := solution.Load(); moves != nil {
		return *moves, true, nil
	}
	return nil, false, ctx.Err()
}

// frontier is the top of the search tree, a layer for each depth. The
// depth-first searches start from its last layer.
type frontier [][]node

// frontier makes the first moves breadth first. The most promising branches come
// first, because the round that has a solution ends as soon as it meets one.
func (s *Searcher) frontier(b game.Board, length, wanted int) frontier {
	layer := []node{s.db.root(b)}
	layers := frontier{layer}
	for left := length; left > 0 && len(layer) > 0 && len(layer) < wanted; left-- {
		layer = s.walkers[0].expand(nil, layer, left)
		layers = append(layers, layer)
	}
	for i, n := range layer {
		layer[i].priority = uint16(s.db.splits[0].estimate(n.first) + s.db.splits[1].estimate(n.second))
	}
	slices.SortFunc(layer, func(a, b node) int { return cmp.Compare(a.priority, b.priority) })
	return layers
}

// retrace completes a solution, given its moves from a branch on, last first.
func (f frontier) retrace(branch int, backwards []game.Move) []game.Move {
	for _, layer := range slices.Backward(f[1:]) {
		backwards = append(backwards, layer[branch].by.move())
		branch = int(layer[branch].parent)
	}
	slices.Reverse(backwards)
	return backwards
}
