package game

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Dealer deals boards from a seed. What a seed deals is fixed for good, on
// every platform, because players share seeds and the daily puzzle is one.
type Dealer struct{ source *rand.PCG }

// NewDealer returns the dealer of a seed.
func NewDealer(seed uint64) *Dealer {
	const stream = 0x736c696465 // "slide"
	return &Dealer{rand.NewPCG(seed, stream)}
}

// Pick returns a uniform number from 0 to n-1. It stands in for rand.IntN,
// whose use of the generator a later Go is free to change.
func (d *Dealer) Pick(n int) int {
	limit := math.MaxUint64 - math.MaxUint64%uint64(n)
	for {
		if v := d.source.Uint64(); v < limit {
			return int(v % uint64(n))
		}
	}
}

// Shuffle deals uniformly from the solvable boards that are not nearly solved.
func (d *Dealer) Shuffle(size Size, gapHome int) Board {
	for {
		b := Solved(size, gapHome)
		for i := size.LastCell(); i > 0; i-- {
			j := d.Pick(i + 1)
			b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i]
		}
		b.gap = uint8(slices.Index(b.tiles[:], Gap))
		if !b.solvable() {
			// This swap pairs off the two halves, so the deal stays uniform.
			i, j := b.firstTwoTiles()
			b.tiles[i], b.tiles[j] = b.tiles[j], b.tiles[i]
		}
		if !b.IsNearlySolved() {
			return b
		}
	}
}

// Walk deals by random legal moves from the solved board, none of which takes
// back the one before. A walk that ends where it began goes one move further.
func (d *Dealer) Walk(size Size, gapHome, moves int) Board {
	b := Solved(size, gapHome)
	previous := b
	for made := 0; made < moves || b.IsSolved(); made++ {
		choices := make([]Board, 0, 4)
		for _, m := range AllMoves() {
			if next, ok := b.Slide(m); ok && next != previous {
				choices = append(choices, next)
			}
		}
		previous, b = b, choices[d.Pick(len(choices))]
	}
	return b
}

// IsNearlySolved reports whether b is nearer to solved than a full deal may
// be: under one step a cell, or under about half of a usual deal's distance.
func (b Board) IsNearlySolved() bool {
	cells := b.size.Cells()
	return b.Distance() < max(cells, (cells-1)*(b.size.Cols+b.size.Rows)/6)
}
