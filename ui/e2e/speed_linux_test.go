package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

type speedSolve struct {
	Seconds float64
	Moves   int
	DNF     bool
}

type speedResults struct {
	Solves     []speedSolve
	AverageOf5 float64 `json:"average_of_5"`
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
	testenv.OnlyInFull(t)
	const solves, givenUp = 5, 2
	d := newDesktop(t)
	dealer := game.NewDealer(7)
	size := game.Square(3)
	w := d.play("speed", "--size", "3", "--seed", "7", "--player", "Ada")
	var sent []int
	for solve := range solves {
		deal := dealer.Shuffle(size, size.LastCell())
		d.await("the seed's next deal", func() bool { return w.readBoard(size).Board == deal })
		moves := shortest(deal)
		if solve == givenUp {
			moves = moves[:3]
		}
		w.keyMoves(arrows, moves, handRate)
		w.press("space")
		sent = append(sent, len(moves))
	}

	results := d.awaitSolves(solves)
	var times []float64
	for i, solve := range results.Solves {
		if solve.Moves != sent[i] || solve.DNF != (i == givenUp) {
			t.Fatalf("solve %d is %+v, want %d moves", i+1, solve, sent[i])
		}
		if !solve.DNF {
			times = append(times, solve.Seconds)
		}
	}
	// The DNF is dropped as the worst, and the quickest as the best.
	slices.Sort(times)
	if want := (times[1] + times[2] + times[3]) / 3; math.Abs(results.AverageOf5-want) > 0.001 {
		t.Errorf("the average of %v and a DNF is %v", times, results.AverageOf5)
	}
	if scores := d.read("scores.txt"); scores != "" {
		t.Errorf("the leaderboard holds %q", scores)
	}
}

func TestAFastSweepLosesNoTileAndTheWayInMovesNone(t *testing.T) {
	const sweepStep, restInGap = "0.004", "0.5" // in seconds
	d := newDesktop(t)
	d.write("settings.txt", "speed_hover = yes\n")
	w := d.play("speed", "--seed", "2026")
	shown := w.readBoard(game.Square(4))
	var script []string
	visit := func(cell int, seconds string) {
		script = append(script, pointTo(centreOf(shown.cells[cell]))...)
		script = append(script, "sleep", seconds)
	}
	for cell := range shown.cells { // over every tile, and through the gap
		visit(cell, sweepStep)
	}
	visit(shown.GapCell(), restInGap)

	// So quick a solve would not count, so this one stops a move short, where it can be read.
	moves := shortEnough(shown.Board)
	board := shown.Board
	for _, m := range moves[:len(moves)-1] {
		board = board.After(m)
		visit(board.GapCell(), sweepStep)
	}
	w.xdotool(script...)
	w.await("the board "+board.String(), func() bool { return w.readBoard(board.Size()).Board == board })
}
