package screen

import (
	"path/filepath"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
)

func (p *driver) solveSprint() {
	p.t.Helper()
	p.byHand(game.FormatMoves(method.Solve(p.games.Current().Board(), method.Goal{})))
}

func (p *driver) storedSolves() []scores.Solve {
	p.t.Helper()
	p.flush()
	solves, bad, err := p.disk.Store.Solves(p.profile.Player().ID)
	if bad != nil || err != nil {
		p.t.Fatal(bad, err)
	}
	return solves
}

func TestARelayRunsOnOneClockDownTo2x2(t *testing.T) {
	p := newPlayer(t)
	p.click("speed", "event:1")
	for _, side := range []int{4, 3, 2} {
		if size := p.games.Current().Board().Size(); size != game.Square(side) {
			t.Fatalf("the board is %v, want %d a side", size, side)
		}
		p.standStill(2 * time.Second) // before the first board, this is free
		p.solveSprint()
	}
	solves := p.storedSolves()
	if len(solves) != 1 || !solves[0].Relay || len(solves[0].Splits) != 3 || len(p.stored()) != 0 {
		t.Fatalf("recorded %v", solves)
	}
	if want := time.Duration(solves[0].Moves-1)*100*time.Millisecond + 4*time.Second; solves[0].Time != want {
		t.Errorf("the relay took %v, want %v", solves[0].Time, want)
	}
	p.click("board:2")
	p.expect("Review", "The last three tiles")
}

func TestLeavingASeriesIsADNFAndARetryDoesNotCount(t *testing.T) {
	p := newPlayer(t)
	p.click("speed", "size:less", "event:2")
	p.solveSprint()
	p.expect("Board 2 of 5", "Space gives up")
	p.keys("F5")
	p.expect("does not count")
	p.solveSprint()
	p.keys(input.Space, input.Space) // a deal that was only looked at is no DNF
	p.solveSprint()
	p = p.reopen()
	if solves := p.storedSolves(); len(solves) != 2 || !solves[0].DNF || !solves[1].DNF || solves[1].Marathon != 5 || len(p.games.Unfinished()) != 0 {
		t.Errorf("recorded %v, and kept %v", solves, p.games.Unfinished())
	}
}

func TestAveragesOutlastTheProgramAndANewBestStopsNothing(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "players", "first", "speed.txt"), "slidepuzzle speed 1\n4 90 50\n4 90 60\n4 90 70\n4 9 1 DNF\n")
	p := playerIn(t, dir)
	p.awaitText("Best on 4 × 4 50.000")
	p.click("speed")
	p.solveSprint()
	p.awaitText("Par ")
	p.expect("A new best time!", "1:00.000 1:00.000 Average of 5", "Longest pause")
	p.keys(input.Space)
	p.expect("0.0")
}

func TestCtrlSuspendsHovering(t *testing.T) {
	p := newPlayer(t)
	p.click("speed", "hover")
	g := p.games.Current()
	gap, grid := g.Board().GapCell(), board.GridOver(p.rect(boardID), g.Board().Size())
	beside := grid.CellRect(gap ^ 1).Centre()
	p.pointer(input.PointerMove, grid.CellRect(gap).Centre())
	p.wait(time.Second)
	p.Handle(input.Event{Kind: input.PointerMove, At: beside, Ctrl: true})
	suspended := g.Moves()
	p.pointer(input.PointerMove, grid.CellRect(gap).Centre())
	p.wait(time.Second)
	if p.pointer(input.PointerMove, beside); suspended != 0 || g.Moves() != 1 {
		t.Errorf("%d moves with Ctrl held, and then %d", suspended, g.Moves())
	}
}

func TestARaceSaysWhoIsAheadAndIsPractice(t *testing.T) {
	p := playing(t, fullDeal)
	p.byHand(shortestWay)
	p.click("review", "race")
	p.slide(shortestWay[:1])
	p.wait(2 * time.Second)
	p.expect("The ghost is ahead")
	p.slide(shortestWay[1:])
	p.expect("You won by 0.500 s")
	if e := p.stored(); len(e) != 2 || !e[1].Practice {
		t.Errorf("recorded %v", e)
	}
}

func TestARaceSaysWhenTheGhostHasFinished(t *testing.T) {
	p := playing(t, fullDeal)
	p.byHand(shortestWay)
	p.click("review", "race")
	p.slide(shortestWay[:1])
	p.wait(time.Minute)
	p.expect("The ghost has finished")
}

func TestKeysThatShareAFrameAreOrderedByWhatCanBeKnown(t *testing.T) {
	for _, c := range []struct{ before, first, second, want string }{
		{"", input.Up, input.Down, "DU"},        // Up cannot be made yet
		{"DR", input.Left, input.Up, "DRUL"},    // Left would take the last move back
		{"DR", input.Down, input.Right, "DRDR"}, // nothing is known
	} {
		p := playing(t, fullDeal)
		p.slide(c.before)
		for _, e := range p.Untie([]input.Event{{Key: c.first, Tied: true}, {Key: c.second}}) {
			p.Handle(e)
		}
		if got := game.FormatMoves(game.MovesOf(p.play().game.Record().Steps)); got != c.want {
			t.Errorf("made %s, want %s", got, c.want)
		}
	}
}
