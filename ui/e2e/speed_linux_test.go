package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game"
)

type speedResults struct {
	Solves []struct {
		Seconds float64
		Moves   int
		DNF     bool
	}
	Of5 *float64 `json:"average_of_5"`
}

func (d *desktop) awaitSolves(count int) (results speedResults) {
	d.t.Helper()
	d.await(fmt.Sprint(count, " solves"), func() bool {
		must(d.t, json.Unmarshal([]byte(d.run(program, "scores", "--speed", "--json")), &results))
		return len(results.Solves) == count
	})
	return results
}

func TestASpeedSittingFollowsItsSeedAndCountsADNF(t *testing.T) {
	skipIfShort(t)
	d, dealer, size := newDesktop(t, 1), game.NewDealer(7), game.Square(3)
	w := d.play("speed", "--size", "3", "--seed", "7", "--player", "Ada")
	var want []int
	for solve := range 5 {
		moves := shortest(dealer.Shuffle(size, size.LastCell()))
		if solve == 2 {
			moves = moves[:3]
		}
		w.keyMoves(arrows, moves, 40)
		w.xdotool("sleep", "0.2", "key", "space", "sleep", "0.2")
		want = append(want, len(moves))
	}
	results := d.awaitSolves(5)
	var times []float64
	for i, solve := range results.Solves {
		if solve.Moves != want[i] || solve.DNF != (i == 2) {
			t.Errorf("solve %d is %+v, want %d moves", i+1, solve, want[i])
		} else if !solve.DNF {
			times = append(times, solve.Seconds)
		}
	}
	if slices.Sort(times); len(times) != 4 || results.Of5 == nil || math.Abs(*results.Of5-(times[1]+times[2]+times[3])/3) > 0.001 || d.read("scores.txt") != "" {
		t.Errorf("the average of %v and a DNF is %v, and the leaderboard holds %q", times, results.Of5, d.read("scores.txt"))
	}
}

func TestRolledArrowsKeepTheirOrder(t *testing.T) {
	skipIfShort(t)
	d := newDesktop(t, 1)
	w := d.play("--board", "5 4 7/8 0 3/6 2 1")
	const rolls = 20
	var script []string
	for roll := range rolls {
		first, second := []string{"Up", "Down"}[roll%2], []string{"Left", "Right"}[roll%2]
		script = append(script, "keydown", "--delay", "0", first, "sleep", "0.004", "keydown", "--delay", "0", second, "sleep", "0.03", "keyup", first, "keyup", second, "sleep", "0.2")
	}
	w.xdotool(script...)
	d.await("the moves", func() bool { return len(movesIn(d.read("games/*.txt"))) == 2*rolls })
	if got := movesIn(d.read("games/*.txt")); got != strings.Repeat("ULDR", rolls/2) {
		t.Errorf("made %s", got)
	}
}

func TestAFastSweepLosesNoTileAndTheWayInMovesNone(t *testing.T) {
	d, size := newDesktop(t, 1), game.Square(4)
	d.write("settings.txt", "speed_hover = yes\n")
	w := d.play("speed", "--seed", "2026")
	board := game.NewDealer(2026).Shuffle(size, size.LastCell())
	var script []string
	visit := func(cell int, wait string) {
		script = append(append(script, w.pointTo(middleIn(speedBoardArea, size, cell))...), "sleep", wait)
	}
	for cell := range size.Cells() { // over every tile, and through the gap
		visit(cell, "0.004")
	}
	visit(board.GapCell(), "0.5")
	moves := shortest(board)
	for _, m := range moves {
		board, _ = board.Slide(m)
		visit(board.GapCell(), "0.004")
	}
	w.xdotool(script...)
	if solve := d.awaitSolves(1).Solves[0]; solve.Moves != len(moves) || solve.DNF {
		t.Errorf("recorded %+v, want %d moves", solve, len(moves))
	}
}
