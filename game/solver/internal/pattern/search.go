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
	minBranches     = 64
	maxBranches     = 1 << 14
	visitsPerBranch = 16 // in the round before
	branchesPerJob  = 16
)

// Searcher runs rounds of IDA*, one at a time, each shared among its workers.
type Searcher struct {
	db      *Database
	workers []*worker
}

// NewSearcher returns a Searcher that uses so many goroutines.
func (db *Database) NewSearcher(workers int) *Searcher {
	s := &Searcher{db: db}
	for range workers {
		s.workers = append(s.workers, &worker{db: db})
	}
	return s
}

// Visited is the number of boards that the last round expanded.
func (s *Searcher) Visited() int {
	sum := 0
	for _, w := range s.workers {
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

	wanted := min(minBranches+s.Visited()/visitsPerBranch, maxBranches)
	for _, w := range s.workers {
		w.reset(length)
	}
	frontier := s.frontier(b, length, wanted)
	depth := len(frontier) - 1
	branches := frontier[depth]

	searching, stop := context.WithCancel(ctx)
	defer stop()

	var solution atomic.Pointer[[]game.Move]
	jobs := (len(branches) + branchesPerJob - 1) / branchesPerJob
	pool.Share(len(s.workers), jobs, func(worker, job int) {
		if searching.Err() != nil {
			return
		}
		start := job * branchesPerJob
		some := branches[start:min(start+branchesPerJob, len(branches))]
		i, backwards, found := s.workers[worker].descend(searching, some, length-depth)
		if found {
			moves := frontier.retrace(start+i, backwards)
			solution.Store(&moves)
			stop()
		}
	})

	if solution.Load() == nil {
		return nil, false, ctx.Err()
	}
	return *solution.Load(), true, nil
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
		layer = s.workers[0].expand(nil, layer, left)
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
		backwards = append(backwards, layer[branch].reachedBy.move())
		branch = int(layer[branch].parent)
	}
	slices.Reverse(backwards)
	return backwards
}
