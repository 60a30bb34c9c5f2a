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
	return &Dealer{source: rand.NewPCG(seed, stream)}
}

// Pick returns a uniform number from 0 to n-1. It stands in for rand.IntN,
// whose use of the generator a later Go is free to change.
func (d *Dealer) Pick(n int) int {
	// Values from the last multiple of n on would favour the low numbers, so they are drawn again.
	limit := math.MaxUint64 - math.MaxUint64%uint64(n)
	for {
		value := d.source.Uint64()
		if value < limit {
			return int(value % uint64(n))
		}
	}
}

// Shuffle deals uniformly from the solvable boards that are not nearly solved.
func (d *Dealer) Shuffle(size Size, gapHome int) Board {
	for {
		b := d.anySolvable(size, gapHome)
		if !b.IsNearlySolved() {
			return b
		}
	}
}

// anySolvable deals uniformly from all the solvable boards, by a Fisher-Yates shuffle.
func (d *Dealer) anySolvable(size Size, gapHome int) Board {
	b := Solved(size, gapHome)
	for cell := size.LastCell(); cell > 0; cell-- {
		b.swap(cell, d.Pick(cell+1))
	}
	b.gap = uint8(slices.Index(b.tiles[:], Gap))

	// This swap turns each unsolvable board into a different solvable one, so the deal stays uniform.
	if !b.solvable() {
		b.swap(b.firstTwoTiles())
	}
	return b
}

func (b *Board) swap(cell, other int) {
	b.tiles[cell], b.tiles[other] = b.tiles[other], b.tiles[cell]
}

// Walk deals by random legal moves from the solved board, none of which takes
// back the one before. A walk that ends where it began goes one move further.
func (d *Dealer) Walk(size Size, gapHome, moves int) Board {
	b := Solved(size, gapHome)
	previous := b
	for made := 0; made < moves || b.IsSolved(); made++ {
		var choices []Board
		for _, m := range AllMoves() {
			next, ok := b.Slide(m)
			if ok && next != previous {
				choices = append(choices, next)
			}
		}

		previous = b
		b = choices[d.Pick(len(choices))]
	}
	return b
}

// IsNearlySolved reports whether b is nearer to solved than a full deal may
// be: under one step a cell, or under about half of a usual deal's distance.
func (b Board) IsNearlySolved() bool {
	cells := b.size.Cells()
	tiles := cells - 1
	// A tile in a random cell is about a third of each side from its home.
	usualDistance := tiles * (b.size.Cols + b.size.Rows) / 3
	return b.Distance() < max(cells, usualDistance/2)
}
