package rating

import (
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
)

func TestAboutOneFullDealInAHundredIsEasy(t *testing.T) {
	const deals = 1500
	for _, size := range []game.Size{{Cols: 2, Rows: 3}, {Cols: 4, Rows: 2}, game.Square(3), game.Square(5), {Cols: 10, Rows: 3}} {
		dealer, easy := game.NewDealer(7), 0
		for range deals {
			b := dealer.Shuffle(size, size.LastCell())
			if LooksEasy(b) || size.Cells() < 10 && IsEasy(size, len(solver.Solve(t.Context(), b, solver.Options{Workers: 1}).Moves)) {
				easy++
			}
		}
		if easy > deals*3/200 {
			t.Errorf("%v: %d of %d full deals are easy", size, easy, deals)
		}
	}
}

func TestAShortWalkIsEasyOnEverySize(t *testing.T) {
	for side := 3; side <= game.MaxSide; side++ {
		size, walk := game.Square(side), side*side*4/3
		if b := game.NewDealer(1).Walk(size, size.LastCell(), walk); !IsEasy(size, walk) || side > 4 && !LooksEasy(b) {
			t.Errorf("a walk of %d on %v is not easy", walk, size)
		}
	}
}
