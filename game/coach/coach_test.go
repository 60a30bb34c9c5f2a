package coach

import (
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

func start(t *testing.T, text string, goal method.Goal) *Coach {
	t.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return New(b, goal)
}

// play makes some moves, and returns each notice that they newly bring.
func play(t *testing.T, c *Coach, letters string) []Notice {
	t.Helper()
	moves, err := game.ParseMoves(letters)
	if err != nil {
		t.Fatal(err)
	}

	var notices []Notice
	for _, m := range moves {
		if c.board.After(m) == c.board {
			t.Fatalf("%v cannot be made on %v", m, c.board)
		}
		c.Follow(game.Step{Move: m})
		if c.movesLeft == noticeMoves {
			notices = append(notices, c.notice)
		}
	}
	return notices
}

func TestABrokenRowIsNoticedOnceWithTheWayBack(t *testing.T) {
	c := start(t, "1 2 3/7 5 0/4 6 8", method.Goal{})
	play(t, c, "DRU")
	notice, isShown := c.Notice()
	if !isShown || notice.Kind != Broken || notice.Part != (method.Part{Shape: method.Row, Number: 1}) {
		t.Fatalf("the notice is %+v, shown %v", notice, isShown)
	}

	play(t, c, game.FormatMoves(notice.WayBack))
	_, isShown = c.Notice()
	if isShown || c.board.String() != "1 2 3/7 5 0/4 6 8" {
		t.Errorf("the way back leads to %v, and the notice stays: %v", c.board, isShown)
	}
	if again := play(t, c, "D"); len(again) > 0 {
		t.Errorf("the coach nags: %+v", again)
	}
}

func TestAnUndoIsNotNoticed(t *testing.T) {
	c := start(t, "1 2 3/7 5 0/4 6 8", method.Goal{})
	c.Follow(game.Step{Move: game.Down, Undo: true})
	if notice, isShown := c.Notice(); isShown {
		t.Errorf("%+v", notice)
	}
}

func TestCirclingIsNoticedOnce(t *testing.T) {
	c := start(t, "8 2 6/3 4 0/5 7 1", method.GoalOf(1)) // ten moves are enough
	threeLaps := strings.Repeat("DRUL", 3)

	notices := play(t, c, strings.Repeat(threeLaps, 3))
	if len(notices) != 1 || notices[0].Kind != Circling {
		t.Fatalf("36 moves in a circle bring %+v", notices)
	}
	if again := play(t, c, strings.Repeat(threeLaps, 10)); len(again) > 0 {
		t.Errorf("the coach nags: %+v", again)
	}
	if _, isShown := c.Notice(); isShown {
		t.Error("the notice never goes")
	}
}

func TestAStuckPairIsNoticedOnlyIfThePlayerMadeIt(t *testing.T) {
	c := start(t, "1 3 0/5 4 2/7 8 6", method.Goal{})
	notices := play(t, c, "U")
	if len(notices) != 1 || notices[0].Kind != Stuck || notices[0].Pair.First != 2 || notices[0].Pair.Second != 3 {
		t.Errorf("making 1 3 2 brings %+v", notices)
	}

	c = start(t, "1 3 2/5 4 0/7 8 6", method.Goal{})
	notices = play(t, c, "R")
	if len(notices) > 0 {
		t.Errorf("a pair that was dealt stuck brings %+v", notices)
	}
}

func TestTheMethodIsNeverToldThatItBreaksOrCircles(t *testing.T) {
	d := game.NewDealer(1)
	for range 400 {
		size := game.Size{Cols: 2 + d.Pick(4), Rows: 2 + d.Pick(4)}
		b := d.Shuffle(size, d.Pick(size.Cells()))

		notices := play(t, New(b, method.Goal{}), game.FormatMoves(method.Solve(b, method.Goal{})))
		if slices.ContainsFunc(notices, func(n Notice) bool { return n.Kind != Stuck }) {
			t.Fatalf("%v: %+v", b, notices)
		}
	}
}
