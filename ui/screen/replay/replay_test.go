package replay_test

import (
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// openReplay shows a game of four moves, of which the first is a detour.
func openReplay(t *testing.T, playing bool) *screentest.Driver {
	solution, err := record.Parse(screentest.TwoAway + " DULL")
	screentest.Must(t, err)
	solution.Elapsed = 2 * time.Second

	p := screentest.New(t)
	p.Nav.ShowReplay(record.Record{
		ID:      "replay",
		Player:  record.Everyone,
		Start:   solution.Board,
		Steps:   solution.Steps(),
		Elapsed: solution.Elapsed,
		Picture: "dog",
	}, playing)
	p.Flush()
	return p
}

func TestAReplayPlaysToItsEndAndStepsBack(t *testing.T) {
	p := openReplay(t, true)
	p.Expect("0 of 4")
	for range 4 {
		p.Wait(time.Second)
	}
	p.Expect("4 of 4")
	p.Click("step:back")
	p.Expect("3 of 4")
	p.Press(input.Home, input.Right)
	p.Expect("1 of 4")
}

func TestHoldingThePauseKeyPausesOnce(t *testing.T) {
	p := openReplay(t, true)
	p.Press("P")
	p.Handle(input.Event{Kind: input.KeyDown, Key: "P", Repeat: true})
	p.Wait(time.Second)
	p.Expect("0 of 4")
}

func TestTheReviewFindsTheDetour(t *testing.T) {
	p := openReplay(t, false)
	p.Expect("2 moves more than the method needs")
	p.CheckLayout("the method")
	p.Click("view:1")
	p.AwaitText("Sliding tile 4 was a detour. Tile 7 was better, with 2 moves to go.")
	p.CheckLayout("the shortest way")
	p.Click("scrub")
	p.AwaitText("Detours: 1. Moves played: 4. Fewest possible: 2.")
	p.Click("detour")
	p.Expect("0 of 4")
}

func TestTheDealCanBePlayedAgain(t *testing.T) {
	p := openReplay(t, false)
	p.Click("again")
	want, err := game.ParseBoard(screentest.TwoAway)
	screentest.Must(t, err)
	if got := p.Games.Current().Board(); got != want {
		t.Errorf("the board is %v, want %v", got, want)
	}
}

func TestASolveThatWasGivenUpIsNotPraised(t *testing.T) {
	solution, err := record.Parse(screentest.TwoAway + " LL")
	screentest.Must(t, err)

	p := screentest.New(t)
	p.Nav.ShowReplay(record.Record{
		ID:      "replay",
		Mode:    mode.SpeedName,
		Player:  record.Everyone,
		Start:   solution.Board,
		Steps:   solution.Steps()[:1],
		Picture: "dog",
	}, false)
	p.Flush()
	p.Click("view:1")
	p.Disk.Loop.Settle()
	p.Flush()
	p.Expect("Detours: 0. Moves played: 1. Fewest possible: 2.")
}
