// Package fair tells a result that may be ranked from one that was not earned.
package rating

import (
	"slices"
	"sync"
	"time"

	"slidepuzzle/game"
)

// TooFast reports whether a game was played faster than any hand can.
func TooFast(moves int, elapsed time.Duration) bool {
	const mostPerSecond = 50
	return float64(moves) > mostPerSecond*elapsed.Seconds()
}

// leastPars is the par that 99 in 100 full deals reach, by a size's long and
// short side. docs/playing.md says how they were found.
var leastPars = map[[2]int]int{
	{2, 2}: 4, {3, 2}: 6, {4, 2}: 12, {5, 2}: 21, {6, 2}: 31, {7, 2}: 44, {8, 2}: 59,
	{3, 3}: 13, {4, 3}: 24, {5, 3}: 37, {4, 4}: 39,
}

// IsEasy reports whether a board that has a solution of some length is easier
// than 99 in 100 full deals of its size.
func IsEasy(size game.Size, solution int) bool {
	if par, known := leastPars[[2]int{max(size.Cols, size.Rows), min(size.Cols, size.Rows)}]; known {
		return solution < par
	}
	// On the sizes that can be proven, par lies about this far above the distance.
	const detours = 0.3
	least, median := distances(size)
	return solution < least+int(detours*float64(median))
}

// LooksEasy is IsEasy for a board too large to search well, by how far its tiles are from home.
func LooksEasy(b game.Board) bool {
	const largestSearched = 16
	if b.Size().Cells() <= largestSearched {
		return false
	}
	least, _ := distances(b.Size())
	return b.Distance() < least
}

// distances returns the distance that 99 in 100 full deals of a size reach, and that half do.
func distances(size game.Size) (least, median int) {
	sampled.Lock()
	defer sampled.Unlock()
	if sampled.bySize[size] == nil {
		sampled.bySize[size] = sampleDistances(size)
	}
	sample := sampled.bySize[size]
	return sample[len(sample)/100], sample[len(sample)/2]
}

var sampled = struct {
	sync.Mutex
	bySize map[game.Size][]int
}{bySize: map[game.Size][]int{}}

func sampleDistances(size game.Size) []int {
	sample, dealer := make([]int, 1000), game.NewDealer(0)
	for i := range sample {
		sample[i] = dealer.Shuffle(size, size.LastCell()).Distance()
	}
	slices.Sort(sample)
	return sample
}
