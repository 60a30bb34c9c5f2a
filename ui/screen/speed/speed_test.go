package speed_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/record"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// openOn3x3 opens the speed screen on the smallest size that is worth timing.
func openOn3x3(t *testing.T) *screentest.Driver {
	p := screentest.New(t)
	p.Click("speed", "size:less")
	return p
}

// openWithSolves opens the speed screen for a player whose speed.txt has some lines.
func openWithSolves(t *testing.T, lines ...string) *screentest.Driver {
	dir := t.TempDir()
	text := "slidepuzzle speed 1\n" + strings.Join(lines, "\n") + "\n"
	screentest.WriteFile(t, filepath.Join(dir, "players", "first", "speed.txt"), text)
	p := screentest.Open(t, dir)
	p.Click("speed")
	return p
}

func solveBoard(p *screentest.Driver) {
	p.T.Helper()
	p.ByHand(game.FormatMoves(method.Solve(p.Games.Current().Board(), method.Goal{})))
}

func makeAMove(p *screentest.Driver) {
	p.T.Helper()
	p.ByHand(game.FormatMoves(method.Solve(p.Games.Current().Board(), method.Goal{})[:1]))
}

func storedSolves(p *screentest.Driver) []speed.Solve {
	p.T.Helper()
	p.Flush()
	solves, warnings, err := speed.Read(speed.File(p.Disk.Store, p.Profile.Player().ID))
	if warnings != nil || err != nil {
		p.T.Fatal(warnings, err)
	}
	return solves
}

func expectNo(p *screentest.Driver, text string) {
	p.T.Helper()
	if strings.Contains(p.Text(), text) {
		p.T.Errorf("the page says %q:\n%s", text, p.Text())
	}
}

func TestTheBoardStaysWhereItIsAfterASolve(t *testing.T) {
	p := openOn3x3(t)
	before := p.Rect(board.ID)
	solveBoard(p)
	p.Expect("Watch")
	after := p.Rect(board.ID)
	if after != before {
		t.Errorf("the board moved from %v to %v", before, after)
	}
}

func TestARelayRunsOnOneClockAndIsCopiedWhole(t *testing.T) {
	p := openOn3x3(t)
	p.Click("event:1")
	for _, side := range []int{3, 2} {
		if size := p.Games.Current().Board().Size(); size != game.Square(side) {
			t.Fatalf("the board is %v, want %d a side", size, side)
		}
		p.StandStill(2 * time.Second) // before the first board, this is free
		solveBoard(p)
	}
	solves := storedSolves(p)
	if len(solves) != 1 || !solves[0].Relay || len(solves[0].Splits) != 2 || len(p.Stored()) != 0 {
		t.Fatalf("recorded %v", solves)
	}
	want := time.Duration(solves[0].Moves-1)*100*time.Millisecond + 2*time.Second
	if solves[0].Time != want {
		t.Errorf("the relay took %v, want %v", solves[0].Time, want)
	}

	p.AwaitText("Board 2: 2 × 2")
	p.Click("copy")
	lines := strings.Split(p.Copied.Text, "\n")
	for _, line := range lines {
		solution, err := record.Parse(line)
		if err != nil || solution.Moves == nil || len(lines) != 2 {
			t.Errorf("copied %q: %v", p.Copied.Text, err)
		}
	}
	p.CheckLayout("a relay")
	p.Click("board:1")
	p.Expect("Review")
}

func TestLeavingASeriesIsADNFAndARetryDoesNotCount(t *testing.T) {
	p := openOn3x3(t)
	p.Click("event:2")
	p.CheckLayout("a marathon")
	solveBoard(p)
	p.Expect("Board 2 of 5", "Space gives up")
	p.Press("F5")
	p.Expect("does not count")
	solveBoard(p)
	p.Press(input.Space, input.Space) // a deal that was only looked at is no DNF
	solveBoard(p)

	p = p.Reopen()
	solves := storedSolves(p)
	if len(solves) != 2 || !solves[0].DNF || !solves[1].DNF || solves[1].Marathon != 5 {
		t.Errorf("recorded %v", solves)
	}
	if kept := p.Games.Unfinished(); len(kept) != 0 {
		t.Errorf("kept %v", kept)
	}
}

func TestASolveCannotBePaused(t *testing.T) {
	p := openOn3x3(t)
	makeAMove(p)
	p.Press("P")
	p.StandStill(5 * time.Second)
	solveBoard(p)
	if solves := storedSolves(p); len(solves) != 1 || solves[0].Time < 5*time.Second {
		t.Fatalf("recorded %v", solves)
	}

	p.Press(input.Space)
	makeAMove(p)
	p.Press(input.Help, input.Escape)
	if solves := storedSolves(p); len(solves) != 2 || !solves[1].DNF {
		t.Errorf("after a look at Help, recorded %v", solves)
	}
}

func TestANewBestIsToldOnlyOverItsOwnTime(t *testing.T) {
	p := openWithSolves(t, "4 90 50", "4 90 60", "4 90 70", "4 9 1 DNF")
	solveBoard(p)
	p.Expect("A new best time!", "1:00.000 1:00.000", "The longest pause", "New best")
	p.CheckLayout("a new best")
	p.Press(input.Space)
	p.Expect("0.0")
	expectNo(p, "A new best time!")
}

func TestARemovedSolveLeavesNoOtherSolvesNewsOverItsTime(t *testing.T) {
	p := openWithSolves(t, "4 90 60", "4 777 50")
	solveBoard(p)
	p.Expect("A new best time!")
	p.Click("remove")
	expectNo(p, "A new best time!")
	expectNo(p, "777 moves")
}

func TestChoosingThePresentEventAgainGivesNothingUp(t *testing.T) {
	p := openOn3x3(t)
	p.Click("event:2", "boards:more")
	makeAMove(p)
	p.Click("event:2")
	p.Expect("Board 1 of 10")
	if solves := storedSolves(p); len(solves) != 0 {
		t.Errorf("recorded %v", solves)
	}
}

func TestAMarathonsLengthStepsToTheNearestFive(t *testing.T) {
	p := screentest.New(t)
	p.ShowSpeed(speed.Event{Size: game.Square(3), Marathon: 12}, nil)
	p.Flush()
	for _, want := range []string{"of 10", "of 5", "of 2", "of 2"} {
		p.Click("boards:less")
		p.Expect("Board 1 " + want)
	}
}

func TestAnAverageOpensToShowItsSolves(t *testing.T) {
	p := openWithSolves(t, "4 90 12", "4 90 10", "4 90 11", "4 90 14", "4 90 13", "4 90 90", "4 90 95")
	p.Click("best:5")
	p.Expect("Best average of 5 12.000", "1 12.000 2 Left out 10.000 3 11.000 4 Left out 14.000 5 13.000")
	p.CheckLayout("an average")
	p.Click("solve:3")
	p.Expect("This solve has no replay.")
	p.Click("current:5")
	p.Expect("Average of 5 39.000", "3 Left out 11.000", "7 Left out 1:35.000")
}

func TestAnOldSolveCanBeWatchedRacedAndRemoved(t *testing.T) {
	p := openOn3x3(t)
	deal := p.Games.Current().Board()
	solveBoard(p)

	p = p.Reopen()
	p.Click("speed", "solve:1", "watch")
	p.Expect("Review")
	p.Click("back", "race")
	if p.Games.Current().Board() != deal || p.Games.Current().Display().Ghost == nil {
		t.Fatalf("the race is on %v, want %v", p.Games.Current().Board(), deal)
	}
	p.Nav.CloseGame()
	p.Flush()

	p.Click("remove")
	if solves := storedSolves(p); len(solves) != 0 {
		t.Fatalf("after the removal, there are %v", solves)
	}
	p.Click("notice:undo")
	p.AwaitText("3 × 3")
	p.Await("the solve", func() bool { return p.Page.Find("solve:1") != nil })
	p.Click("solve:1", "watch")
	p.Expect("Review")
}

func TestCtrlCCopiesWhatIsOnTheScreen(t *testing.T) {
	p := openOn3x3(t)
	first := p.Games.Current().Board()
	solution := record.Snippet{Board: first, Moves: method.Solve(first, method.Goal{})}
	solveBoard(p)
	p.AwaitText("The longest pause")
	p.Ctrl("C")
	p.ExpectCopied(solution.String())

	p.Press(input.Space)
	p.Ctrl("C")
	p.ExpectCopied(p.Games.Current().Board().String())

	p.Click("solve:1")
	p.Ctrl("C")
	p.ExpectCopied(solution.String())
}

func TestTheArrowsWorkTheListOnceTabHasLeftTheBoard(t *testing.T) {
	p := openWithSolves(t, "4 90 12", "4 80 10")
	for tabs := 0; !strings.HasPrefix(p.Router.Focused(), "solve:"); tabs++ {
		if tabs > len(p.Page.Controls) {
			t.Fatal("Tab never comes to the list")
		}
		p.Press(input.Tab)
	}
	p.Press(input.Down, input.Space)
	p.Expect("90 moves")
	if p.Games.Current().Started() {
		t.Error("a tile has slid")
	}
}

func TestCtrlSuspendsHovering(t *testing.T) {
	p := screentest.New(t)
	p.Click("speed", "options", "hover")
	g := p.Games.Current()
	gap := p.Rect(board.TileID(game.Gap)).Centre()
	cellBeside := g.Board().GapCell() + 1
	if cellBeside%g.Board().Size().Cols == 0 { // the gap ends its row
		cellBeside = g.Board().GapCell() - 1
	}
	beside := p.Rect(board.TileID(g.Board().Tile(cellBeside))).Centre()

	p.Pointer(input.PointerMove, gap)
	p.Wait(time.Second)
	p.Handle(input.Event{Kind: input.PointerMove, At: beside, Ctrl: true})
	if g.Moves() != 0 {
		t.Errorf("%d moves with Ctrl held", g.Moves())
	}
	p.Pointer(input.PointerMove, gap)
	p.Wait(time.Second)
	p.Pointer(input.PointerMove, beside)
	if g.Moves() != 1 {
		t.Errorf("%d moves after Ctrl was let go, want 1", g.Moves())
	}
}
