// Package speed is speed solving: its events, averages, bests and splits, and speed.txt.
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

// shortestResult keeps a time of nothing from being taken for no result.
const shortestResult Result = 1

// Spans are how many solves each of a tally's figures covers. The first is the single solve.
var Spans = [...]int{1, 5, 12, 50, 100}

// Tally keeps the figures of one event as its solves come in, at the same cost
// however many there have been. The zero Tally has had none.
type Tally struct {
	Count   int
	Current [len(Spans)]Result
	Best    [len(Spans)]Result
	// BestEnd is what Count was when each best was set.
	BestEnd [len(Spans)]int

	latest []Result             // the last few, oldest first
	sorted [len(Spans)][]Result // those that each span covers
	splits [][]time.Duration    // of the last few that were finished
}

// longestSpan is how many of the latest solves a tally needs to remember.
const longestSpan = 100

// Add takes in a solve, and returns the spans in which it has beaten an earlier best.
func (t *Tally) Add(r Result, splits []time.Duration) (beaten []int) {
	r = max(r, shortestResult)
	t.Count++
	t.latest = append(t.latest, r)

	for i, span := range Spans {
		t.sorted[i] = t.slide(t.sorted[i], span, r)
		if len(t.sorted[i]) < span {
			continue
		}
		t.Current[i] = average(t.sorted[i])
		isFirst := t.Best[i] == 0
		if !isFirst && t.Current[i] >= t.Best[i] {
			continue
		}
		t.Best[i] = t.Current[i]
		t.BestEnd[i] = t.Count
		if !isFirst {
			beaten = append(beaten, span)
		}
	}

	if r != DNF && splits != nil {
		t.splits = append(t.splits, splits)
	}
	t.splits = t.splits[max(0, len(t.splits)-longestSpan):]
	t.latest = t.latest[max(0, len(t.latest)-longestSpan):]
	return beaten
}

// slide moves a span's sorted results on by one solve: the oldest leaves, and the newest joins.
func (t *Tally) slide(sorted []Result, span int, newest Result) []Result {
	if len(sorted) == span {
		oldest := t.latest[len(t.latest)-1-span]
		at, _ := slices.BinarySearch(sorted, oldest)
		sorted = slices.Delete(sorted, at, at+1)
	}
	at, _ := slices.BinarySearch(sorted, newest)
	return slices.Insert(sorted, at, newest)
}

// average is the mean without the best and the worst few. With more DNFs than that drops, it is a DNF too.
func average(sorted []Result) Result {
	counted := trim(sorted)
	if counted[len(counted)-1] == DNF {
		return DNF
	}

	var sum time.Duration
	for _, r := range counted {
		sum += time.Duration(r)
	}
	mean := sum / time.Duration(len(counted))
	return max(shortestResult, Result(mean.Round(time.Millisecond)))
}

// Dropped tells, for each of the results in an average, whether the average leaves it out.
func Dropped(results []Result) []bool {
	counted := map[Result]int{}
	for _, r := range trim(slices.Sorted(slices.Values(results))) {
		counted[r]++
	}
	dropped := make([]bool, len(results))
	for i, r := range results {
		dropped[i] = counted[r] <= 0
		counted[r]--
	}
	return dropped
}

// trim drops the best and the worst twentieth of some sorted results, rounded up. A single result stays.
func trim(sorted []Result) []Result {
	const share = 20
	if len(sorted) == 1 {
		return sorted
	}
	dropped := (len(sorted) + share - 1) / share
	return sorted[dropped : len(sorted)-dropped]
}

// Tallies sums up solves, which come oldest first, by event.
func Tallies(solves []Solve) map[Event]*Tally {
	tallies := map[Event]*Tally{}
	for _, solve := range solves {
		if tallies[solve.Event] == nil {
			tallies[solve.Event] = &Tally{}
		}
		tallies[solve.Event].Add(solve.Result(), solve.Splits)
	}
	return tallies
}

// UsualSplits is the mean of each split, over the latest solves that had so many.
// It is nil until there are two.
func (t *Tally) UsualSplits(count int) []time.Duration {
	sums := make([]time.Duration, count)
	solves := 0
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
