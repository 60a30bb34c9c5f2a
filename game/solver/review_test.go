package solver

import (
	"context"
	"errors"
	"math"
	"testing"

	"slidepuzzle/game"
)

// wander plays random moves and then, if asked, finishes by the method.
func wander(dealer *game.Dealer, b game.Board, finish bool) []game.Move {
	var moves []game.Move
	for len(moves) < 30 && !b.IsSolved() {
		m := game.Move(dealer.Pick(4))
		if next, ok := b.Slide(m); ok {
			b = next
			moves = append(moves, m)
		}
	}
	if finish {
		moves = append(moves, taughtMoves(b)...)
	}
	return moves
}

func verdictsOf(tb testing.TB, start game.Board, moves []game.Move) map[int]Verdict {
	tb.Helper()
	verdicts := map[int]Verdict{}
	calls := 0
	err := Review(tb.Context(), start, moves, func(i int, v Verdict) {
		verdicts[i] = v
		calls++
	})
	if err != nil || calls != len(moves) || len(verdicts) != len(moves) {
		tb.Fatalf("%v: %d verdicts on %d moves: %v", start, calls, len(moves), err)
	}
	return verdicts
}

func TestReviewMatchesBreadthFirstSearch(t *testing.T) {
	dealer := game.NewDealer(7)
	for _, size := range shapes(4, 9) {
		home := dealer.Pick(size.Cells())
		_, fewest := breadthFirst(size, home, math.MaxInt)
		for round := range 10 {
			b := dealer.Shuffle(size, home)
			moves := wander(dealer, b, round%2 == 0)
			verdicts := verdictsOf(t, b, moves)
			for i, m := range moves {
				v := verdicts[i]
				after, _ := b.Slide(m)
				better, _ := b.Slide(v.Better)
				judgedRight := v.Left == fewest[b] && v.Wasted == (fewest[after] > v.Left)
				advisedRight := fewest[better] == v.Left-1 && v.Wasted == (v.Better != m)
				if !judgedRight || !advisedRight {
					t.Fatalf("%v, %d from solved, move %v: %+v", b, fewest[b], m, v)
				}
				b = after
			}
		}
	}
}

func TestReviewOfA4x4AccountsForEveryMove(t *testing.T) {
	b := game.NewDealer(8).Shuffle(game.Square(4), 15)
	moves := taughtMoves(b)
	wasted := 0
	verdicts := verdictsOf(t, b, moves)
	for _, v := range verdicts {
		if v.Wasted {
			wasted++
		}
	}
	wantShortest(t, b, Solve(t.Context(), b, Options{}), verdicts[0].Left)
	if verdicts[0].Left+2*wasted != len(moves) {
		t.Errorf("par %d and %d wasted moves do not make %d", verdicts[0].Left, wasted, len(moves))
	}
}

func TestReviewRefusesWhatItCannotJudge(t *testing.T) {
	oneAway := mustParse(t, "1 2 3/4 5 6/7 0 8")
	for name, c := range map[string]struct {
		start game.Board
		moves []game.Move
	}{
		"too large":     {start: game.NewDealer(1).Shuffle(game.Square(5), 24)},
		"off the board": {start: oneAway, moves: []game.Move{game.Up}},
		"not a move":    {start: oneAway, moves: []game.Move{9}},
		"after the win": {start: oneAway, moves: []game.Move{game.Left, game.Right}},
	} {
		err := Review(t.Context(), c.start, c.moves, func(int, Verdict) { t.Errorf("%s: got a verdict", name) })
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestReviewStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b := game.NewDealer(9).Shuffle(game.Square(3), 8)
	calls := 0
	err := Review(ctx, b, taughtMoves(b), func(int, Verdict) {
		calls++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("got %v after %d verdicts", err, calls)
	}
}
