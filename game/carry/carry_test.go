package carry

import (
	"fmt"
	"testing"
	"time"

	"slidepuzzle/game"
)

// carryOne makes the next carry, and checks all that is promised of it.
func carryOne(t *testing.T, start game.Board) (after game.Board, slides int) {
	t.Helper()
	place, ok := Next(start)
	if !ok || start.Tile(place.Cell) == place.Tile {
		t.Fatalf("%v: the next place is %d, found %v", start, place.Cell, ok)
	}

	b := start
	moves := place.Slides()
	for _, m := range moves {
		next, legal := b.Slide(m)
		if !legal || b.IsSolved() {
			t.Fatalf("%v: %s cannot be played", start, game.FormatMoves(moves))
		}
		b = next
	}

	if b.Tile(place.Cell) != place.Tile {
		t.Fatalf("%v: tile %d is not home on %v", start, place.Tile, b)
	}
	for _, cell := range place.Finished {
		if start.Tile(cell) != cell+1 || b.Tile(cell) != cell+1 {
			t.Fatalf("%v: the finished tile %d is not home on %v", start, cell+1, b)
		}
	}
	return b, len(moves)
}

// carryAll finishes a board, and returns the number of slides of each carry.
func carryAll(t *testing.T, b game.Board) []int {
	t.Helper()
	var lengths []int
	for !b.IsSolved() {
		var slides int
		b, slides = carryOne(t, b)
		lengths = append(lengths, slides)
		if len(lengths) >= b.Size().Cells() {
			t.Fatalf("%v: more carries than tiles", b)
		}
	}

	if place, ok := Next(b); ok {
		t.Fatalf("%v is solved, but cell %d is to be filled", b, place.Cell)
	}
	return lengths
}

func TestEveryShapeIsFinishedWithAnyHomeOfTheGap(t *testing.T) {
	const (
		smallCells = 36 // up to this size, every home is tried
		someHomes  = 4
	)
	longestSide := game.MaxSide
	if testing.Short() {
		longestSide = 5
	}

	dealer := game.NewDealer(1)
	for cols := game.MinSide; cols <= longestSide; cols++ {
		for rows := game.MinSide; rows <= longestSide; rows++ {
			size := game.Size{Cols: cols, Rows: rows}
			for home := range size.Cells() {
				if size.Cells() <= smallCells || dealer.Pick(size.Cells()) < someHomes {
					carryAll(t, dealer.Shuffle(size, home))
				}
			}
		}
	}
}

func TestCarriesGoOnAfterSlidesByHand(t *testing.T) {
	const (
		longerSide = 5
		rounds     = 6
		mostByHand = 8
	)
	deals := 3000
	if testing.Short() {
		deals = 500
	}

	dealer := game.NewDealer(2)
	side := func() int { return game.MinSide + dealer.Pick(longerSide-game.MinSide+1) }

	for range deals {
		size := game.Size{Cols: side(), Rows: side()}
		b := dealer.Shuffle(size, dealer.Pick(size.Cells()))
		for range rounds {
			if !b.IsSolved() {
				b, _ = carryOne(t, b)
			}
			for range dealer.Pick(mostByHand) {
				b = b.After(game.AllMoves()[dealer.Pick(4)])
			}
		}
		carryAll(t, b)
	}
}

func TestCarriesAreShort(t *testing.T) {
	const deals = 100
	mostOnAverage := map[int]int{3: 8, 4: 11, 6: 17} // slides, by the board's side

	for side, most := range mostOnAverage {
		dealer := game.NewDealer(3)
		size := game.Square(side)
		var carries, slides int
		for range deals {
			for _, length := range carryAll(t, dealer.Shuffle(size, size.LastCell())) {
				carries++
				slides += length
			}
		}
		if slides > most*carries {
			t.Errorf("%v: %d carries take %d slides", size, carries, slides)
		}
	}
}

func ExampleNext() {
	b, _ := game.ParseBoard("1 2 3/5 0 6/4 7 8")
	place, _ := Next(b)
	fmt.Println("tile", place.Tile, "by", game.FormatMoves(place.Slides()))
	// Output: tile 4 by RU
}

// BenchmarkSlowestCarry reports the slowest carry of some 10x10 games as a
// share of one frame. Each carry counts at its fastest run, to leave out noise.
func BenchmarkSlowestCarry(b *testing.B) {
	const (
		deals = 10
		frame = time.Second / 60
	)
	size := game.Square(game.MaxSide)
	fastest := map[game.Board]time.Duration{}

	for b.Loop() {
		dealer := game.NewDealer(1)
		for range deals {
			board := dealer.Shuffle(size, dealer.Pick(size.Cells()))
			for !board.IsSolved() {
				began := time.Now()
				place, _ := Next(board)
				moves := place.Slides()
				took := time.Since(began)

				if fastest[board] == 0 || took < fastest[board] {
					fastest[board] = took
				}
				board = board.After(moves...)
			}
		}
	}

	var slowest time.Duration
	for _, took := range fastest {
		slowest = max(slowest, took)
	}
	b.ReportMetric(float64(slowest)/float64(frame), "frames")
}
