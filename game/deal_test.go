package game

import (
	"math"
	"testing"
)

func TestEveryDealIsValidAndFarFromSolved(t *testing.T) {
	dealer := NewDealer(1)
	for cols := MinSide; cols <= MaxSide; cols++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			size := Size{Cols: cols, Rows: rows}
			for home := range size.Cells() {
				shuffled := dealer.Shuffle(size, home)
				walked := dealer.Walk(size, home, 12)
				if shuffled.IsNearlySolved() || walked.IsSolved() || walked.Distance() > 13 {
					t.Fatalf("dealt %v and walked to %v", shuffled, walked)
				}
				for _, b := range []Board{shuffled, walked} {
					if mustParse(t, b.String()) != b || b.GapHome() != home {
						t.Fatalf("%v does not read back", b)
					}
				}
			}
		}
	}
}

func TestDealsAreUniform(t *testing.T) {
	const each = 200
	size := Size{Cols: 3, Rows: 2}
	for home := range size.Cells() {
		counts := map[Board]float64{}
		for b := range reachable(Solved(size, home)) {
			if !b.IsNearlySolved() {
				counts[b] = 0
			}
		}
		possible := len(counts)
		// A dealer for each deal, as neighbouring seeds must not deal alike.
		for seed := range possible * each {
			counts[NewDealer(uint64(seed)).Shuffle(size, home)]++
		}
		chiSquared := 0.0
		for _, n := range counts {
			chiSquared += (n - each) * (n - each) / each
		}
		freedom := float64(possible - 1)
		if len(counts) != possible || math.Abs(chiSquared-freedom) > 4*math.Sqrt(2*freedom) {
			t.Errorf("home %d: chi-squared %.0f over %d boards of %d", home, chiSquared, len(counts), possible)
		}
	}
}

// Players share seeds, so these boards may never change.
func TestSeededDealsArePinned(t *testing.T) {
	for want, got := range map[string]Board{
		"5 4 7/8 3 1/6 2 0":                     NewDealer(1).Shuffle(Square(3), 8),
		"3 2 5 6/4 15 7 0/13 12 11 14/9 8 1 10": NewDealer(2026).Shuffle(Square(4), 15),
		"1 2 8 3/9 5 0 4/6 10 7 11":             NewDealer(7).Walk(Size{Cols: 4, Rows: 3}, 11, 20),
	} {
		if got.String() != want {
			t.Errorf("dealt %v, want %s", got, want)
		}
	}
}
