package solver

import (
	"testing"

	"slidepuzzle/game"
)

// followHints plays hints to the end, failing if one is illegal or a board comes round again.
func followHints(t *testing.T, guide *Guide, b game.Board, each func(game.Board, Hint)) {
	t.Helper()
	for seen := map[game.Board]bool{}; !b.IsSolved(); {
		hint, ok := guide.Hint(b)
		next, legal := b.Slide(hint.Move)
		if !ok || !legal || seen[b] {
			t.Fatalf("%v: hint %v, legal %v, seen before %v", b, ok, legal, seen[b])
		}
		seen[b], b = true, next
		each(b, hint)
	}
}

func TestHintsFinishEveryShapeAfterStraying(t *testing.T) {
	dealer, goals := game.NewDealer(1), map[Goal]bool{}
	for cols := game.MinSide; cols <= game.MaxSide; cols++ {
		for rows := game.MinSide; rows <= game.MaxSide; rows++ {
			size := game.Size{Cols: cols, Rows: rows}
			// Every home on the small boards, and a few on the large.
			for home := size.LastCell(); home >= 0; home -= 1 + size.Cells()/26*size.Cells()/7 {
				b, guide := dealer.Shuffle(size, home), &Guide{}
				for range 2 {
					for range dealer.Pick(30) {
						if hint, ok := guide.Hint(b); ok {
							b, _ = b.Slide(hint.Move)
						}
					}
					b, _ = b.Slide(game.Move(dealer.Pick(4)))
				}
				followHints(t, guide, b, func(_ game.Board, hint Hint) { goals[hint.Step.Goal] = true })
			}
		}
	}
	if len(goals) != int(Finish)+1 {
		t.Errorf("only the goals %v came up", goals)
	}
}

func TestHintsLeaveFinishedLinesAlone(t *testing.T) {
	for text, finished := range map[string][]int{
		"1 2 3 4/5 6 7 8/15 0 13 9/10 14 12 11": {0, 1, 2, 3, 4, 5, 6, 7},
		"1 0 3 2/5 4 7 8/9 10 11 12/13 14 15 6": {0, 4, 8, 12},
		"5 0 3/6 2 1/7 8 9":                     {6, 7, 8},
	} {
		b, err := game.ParseBoard(text)
		if err != nil {
			t.Error(text, err)
			continue
		}
		followHints(t, &Guide{}, b, func(after game.Board, _ Hint) {
			for _, cell := range finished {
				if after.Home(cell) != cell {
					t.Fatalf("%s: cell %d was disturbed: %v", text, cell, after)
				}
			}
		})
	}
}

func BenchmarkTeach10x10(b *testing.B) {
	board := game.NewDealer(1).Shuffle(game.Square(10), 99)
	for b.Loop() {
		Teach(board)
	}
}

func TestAHintNeverWorksOnAPairThatIsHome(t *testing.T) {
	dealer := game.NewDealer(2)
	for range 300 {
		b, guide := dealer.Shuffle(game.Square(3), 8), &Guide{}
		for hint, ok := guide.Hint(b); ok; hint, ok = guide.Hint(b) {
			if s := hint.Step; s.Partner != 0 && b.Tile(s.Tile-1) == s.Tile && b.Tile(s.Partner-1) == s.Partner {
				t.Fatalf("%v: %+v", b, s)
			}
			if dealer.Pick(5) == 0 {
				hint.Move = game.Move(dealer.Pick(4))
			}
			b, _ = b.Slide(hint.Move)
		}
	}
}
