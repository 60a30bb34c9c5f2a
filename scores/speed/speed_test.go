package speed

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// plainAverage follows the custom word for word.
func plainAverage(results []Result) Result {
	sorted := slices.Sorted(slices.Values(results))
	drop := int(math.Ceil(float64(len(results)) / 20))
	if len(results) == 1 {
		drop = 0
	}
	sum := 0.0
	for _, r := range sorted[drop : len(sorted)-drop] {
		if r == DNF {
			return DNF
		}
		sum += float64(r)
	}
	return Result(time.Duration(sum / float64(len(sorted)-2*drop)).Round(time.Millisecond))
}

func TestATallyAgreesWithWorkingEachAverageOutAfresh(t *testing.T) {
	var tally Tally
	var results []Result
	var best [len(Spans)]Result
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		r := Result(time.Duration(9000+random.IntN(40)*250) * time.Millisecond)
		if random.IntN(22) == 0 {
			r = DNF
		}
		results = append(results, r)
		beaten := tally.Add(r, nil)
		for i, span := range Spans {
			var want Result
			if len(results) >= span {
				want = plainAverage(results[len(results)-span:])
			}
			isNewBest := want < best[i]
			if best[i] == 0 || isNewBest {
				best[i] = want
			}
			if tally.Current[i] != want || tally.Best[i] != best[i] || slices.Contains(beaten, span) != isNewBest {
				t.Fatalf("after %d solves, span %d is %v and at best %v, want %v and %v",
					len(results), span, tally.Current[i], tally.Best[i], want, best[i])
			}
		}
	}
}

func TestSplitsFollowThePlayersOrderAndAddUp(t *testing.T) {
	// The first column is home before the first row is.
	start, _ := game.ParseBoard("1 3 6/4 2 8/0 7 5")
	moves, _ := game.ParseMoves("LLDDRUUL")
	seconds := []int{0, 1, 2, 3, 11, 12, 13, 14}
	var steps []game.Step
	for i, m := range moves {
		steps = append(steps, game.Step{Move: m, At: time.Duration(seconds[i]) * time.Second})
	}

	splits := Splits(start, steps)
	var total time.Duration
	for _, split := range splits {
		total += split.Time
	}
	firstColumn := method.Part{Shape: method.Column, Number: 1}
	if len(splits) != 3 || splits[0].Part != firstColumn || splits[0].End != 1 || total != 14*time.Second {
		t.Errorf("the splits are %+v", splits)
	}

	want := []Pause{{Before: 4, From: 3 * time.Second, Time: 8 * time.Second}}
	if pauses := LongestPauses(steps, 1); !slices.Equal(pauses, want) {
		t.Errorf("the longest pause is %+v", pauses)
	}
}

func TestUsualSplitsAreThoseOfFinishedSolves(t *testing.T) {
	var tally Tally
	tally.Add(6, []time.Duration{2, 4})
	tally.Add(DNF, []time.Duration{90, 90})
	tally.Add(12, []time.Duration{4, 8})
	if usual := tally.UsualSplits(2); !slices.Equal(usual, []time.Duration{3, 6}) || tally.UsualSplits(3) != nil {
		t.Errorf("the usual splits are %v", usual)
	}
}
