package speed_test

import (
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/screentest"
)

func TestARelayRunsOnOneClockDownTo2x2(t *testing.T) {
	p := screentest.New(t)
	p.Click("speed", "event:1")
	for _, side := range []int{4, 3, 2} {
		if size := p.Games.Current().Board().Size(); size != game.Square(side) {
			t.Fatalf("the board is %v, want %d a side", size, side)
		}
		p.StandStill(2 * time.Second) // before the first board, this is free
		p.SolveSprint()
	}
	solves := p.StoredSolves()
	if len(solves) != 1 || !solves[0].Relay || len(solves[0].Splits) != 3 || len(p.Stored()) != 0 {
		t.Fatalf("recorded %v", solves)
	}
	if want := time.Duration(solves[0].Moves-1)*100*time.Millisecond + 4*time.Second; solves[0].Time != want {
		t.Errorf("the relay took %v, want %v", solves[0].Time, want)
	}
	p.Click("board:2")
	p.Expect("Review", "The last three tiles")
}

func TestLeavingASeriesIsADNFAndARetryDoesNotCount(t *testing.T) {
	p := screentest.New(t)
	p.Click("speed", "size:less", "event:2")
	p.SolveSprint()
	p.Expect("Board 2 of 5", "Space gives up")
	p.Press("F5")
	p.Expect("does not count")
	p.SolveSprint()
	p.Press(input.Space, input.Space) // a deal that was only looked at is no DNF
	p.SolveSprint()
	p = p.Reopen()
	if solves := p.StoredSolves(); len(solves) != 2 || !solves[0].DNF || !solves[1].DNF || solves[1].Marathon != 5 || len(p.Games.Unfinished()) != 0 {
		t.Errorf("recorded %v, and kept %v", solves, p.Games.Unfinished())
	}
}

func TestAveragesOutlastTheProgramAndANewBestStopsNothing(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "players", "first", "speed.txt"), "slidepuzzle speed 1\n4 90 50\n4 90 60\n4 90 70\n4 9 1 DNF\n")
	p := screentest.Open(t, dir)
	p.AwaitText("Best on 4 × 4 50.000")
	p.Click("speed")
	p.SolveSprint()
	p.AwaitText("Par ")
	p.Expect("A new best time!", "1:00.000 1:00.000 Average of 5", "Longest pause")
	p.Press(input.Space)
	p.Expect("0.0")
}

func TestCtrlSuspendsHovering(t *testing.T) {
	p := screentest.New(t)
	p.Click("speed", "hover")
	g := p.Games.Current()
	gap, grid := g.Board().GapCell(), board.GridOver(p.Rect(screen.BoardID), g.Board().Size())
	beside := grid.CellRect(gap ^ 1).Centre()
	p.Pointer(input.PointerMove, grid.CellRect(gap).Centre())
	p.Wait(time.Second)
	p.Handle(input.Event{Kind: input.PointerMove, At: beside, Ctrl: true})
	suspended := g.Moves()
	p.Pointer(input.PointerMove, grid.CellRect(gap).Centre())
	p.Wait(time.Second)
	if p.Pointer(input.PointerMove, beside); suspended != 0 || g.Moves() != 1 {
		t.Errorf("%d moves with Ctrl held, and then %d", suspended, g.Moves())
	}
}

func TestARaceSaysWhoIsAheadAndIsPractice(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	p.Click("review", "race")
	p.Slide(screentest.ShortestWay[:1])
	p.Wait(2 * time.Second)
	p.Expect("The ghost is ahead")
	p.Slide(screentest.ShortestWay[1:])
	p.Expect("You won by 0.500 s")
	if e := p.Stored(); len(e) != 2 || !e[1].Practice {
		t.Errorf("recorded %v", e)
	}
}

func TestARaceSaysWhenTheGhostHasFinished(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	p.Click("review", "race")
	p.Slide(screentest.ShortestWay[:1])
	p.Wait(time.Minute)
	p.Expect("The ghost has finished")
}

func TestKeysThatShareAFrameAreOrderedByWhatCanBeKnown(t *testing.T) {
	for _, c := range []struct{ before, first, second, want string }{
		{"", input.Up, input.Down, "DU"},        // Up cannot be made yet
		{"DR", input.Left, input.Up, "DRUL"},    // Left would take the last move back
		{"DR", input.Down, input.Right, "DRDR"}, // nothing is known
	} {
		p := screentest.Playing(t, screentest.FullDeal)
		p.Slide(c.before)
		for _, e := range p.Untie([]input.Event{{Key: c.first, Tied: true}, {Key: c.second}}) {
			p.Handle(e)
		}
		if got := game.FormatMoves(game.MovesOf(p.PlayScreen().Game.Record().Steps)); got != c.want {
			t.Errorf("made %s, want %s", got, c.want)
		}
	}
}
