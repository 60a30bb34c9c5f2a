// Package speed is the arithmetic of speed solving: averages, bests and splits.
package speed

import (
	"math"
	"slices"
	"time"
)

// Result is a solve's time, or an average. The zero Result is none yet.
type Result time.Duration

// DNF is the result of a solve that was given up. It is worse than any time.
const DNF Result = math.MaxInt64

// Spans are how many solves each of a tally's figures covers. The first is the single solve.
var Spans = [...]int{1, 5, 12, 50, 100}

// Tally keeps the figures of one event as its solves come in, at the same cost
// however many there have been. The zero Tally has had none.
type Tally struct {
	Count         int
	Current, Best [len(Spans)]Result

	latest []Result             // the last few, oldest first
	sorted [len(Spans)][]Result // those that each span covers
	splits [][]time.Duration    // of the last few that were finished
}

// Add takes in a solve, and returns the spans in which it has beaten an earlier best.
func (t *Tally) Add(r Result, splits []time.Duration) (beaten []int) {
	const kept = 100
	r = max(r, 1) // a time, however short
	t.Count, t.latest = t.Count+1, append(t.latest, r)
	for i, span := range Spans {
		window := t.sorted[i]
		if len(window) == span {
			oldest, _ := slices.BinarySearch(window, t.latest[len(t.latest)-1-span])
			window = slices.Delete(window, oldest, oldest+1)
		}
		at, _ := slices.BinarySearch(window, r)
		if t.sorted[i] = slices.Insert(window, at, r); len(t.sorted[i]) < span {
			continue
		}
		if t.Current[i] = average(t.sorted[i]); t.Best[i] == 0 || t.Current[i] < t.Best[i] {
			if t.Best[i] != 0 {
				beaten = append(beaten, span)
			}
			t.Best[i] = t.Current[i]
		}
	}
	if r != DNF && splits != nil {
		t.splits = append(t.splits[max(0, len(t.splits)+1-kept):], splits)
	}
	t.latest = t.latest[max(0, len(t.latest)-kept):]
	return beaten
}

// average is the mean without the best and the worst twentieth, rounded up.
// With more DNFs than that drops, it is a DNF too.
func average(sorted []Result) Result {
	if len(sorted) > 1 {
		trim := (len(sorted) + 19) / 20
		sorted = sorted[trim : len(sorted)-trim]
	}
	if sorted[len(sorted)-1] == DNF {
		return DNF
	}
	var sum Result
	for _, r := range sorted {
		sum += r
	}
	return max(1, Result(time.Duration(sum/Result(len(sorted))).Round(time.Millisecond)))
}

// UsualSplits is the mean of each split, over the latest solves that had so many.
// It is nil until there are two.
func (t *Tally) UsualSplits(count int) []time.Duration {
	sums, solves := make([]time.Duration, count), 0
	for _, splits := range t.splits {
		if len(splits) != count {
			continue
		}
		solves++
		for i, split := range splits {
			sums[i] += split
		}
	}
	if solves < 2 {
		return nil
	}
	for i := range sums {
		sums[i] /= time.Duration(solves)
	}
	return sums
}
