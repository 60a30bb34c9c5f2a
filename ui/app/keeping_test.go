package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// otherDeal takes 22 moves.
const otherDeal = "7 3 6/2 8 1/0 4 5"

func TestContinueBringsTheGameBack(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide("DR")
	p.Wait(7 * time.Second)
	p = p.Reopen()
	p.Wait(time.Hour)
	p.Press(input.Enter)
	p.ExpectBoard("5 4 7/8 0 3/6 2 1", 2)
	p.Expect("0:07", "Garden dog")
	p.Press("Z", "Z")
	p.ExpectBoard(screentest.FullDeal, 4)
}

func TestTwoCopiesKeepEachOthersGameScoresAndSettings(t *testing.T) {
	first := screentest.Playing(t, screentest.FullDeal)
	first.Slide(screentest.RoundTrip)
	first.Press("N")
	first.Flush()
	second := screentest.Open(t, first.Dir)
	if second.Page.Find("continue") != nil {
		t.Fatal("the second copy offers the first one's game")
	}
	second.StartBoard(screentest.TwoAway)
	second.Press("M")
	second.Slide("LL")
	second.Shut()
	first = first.Reopen()
	first.Click("continue")
	first.ExpectBoard(screentest.FullDeal, 12)
	if len(first.Stored()) != 1 || first.Profile.On(settings.Numbers) || !first.Profile.On(settings.Mute) {
		t.Errorf("scores %v, settings %v", first.Stored(), first.Profile.Settings)
	}
}

func TestAWorseResultNeverReplacesTheBest(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ByHand(screentest.RoundTrip + screentest.ShortestWay)
	p.Expect("Rank 1 of 1")
	p.StartBoard(otherDeal)
	p.Solve()
	p.Expect("A new best")
	p.StartBoard("8 6 7/2 5 4/3 0 1")
	p.Solve()
	p.Expect("Rank 2 of 3")
	p = p.Reopen()
	p.StartBoard(screentest.FullDeal)
	p.Slide("D")
	p.Press(input.Escape)
	p.Click("scores")
	p.Expect("Over par")
}

func TestTheWinIsWrittenBeforeTheName(t *testing.T) {
	const name = `李雷 "=1"`
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide(screentest.ShortestWay)
	if e := p.Stored(); len(e) != 1 || e[0].Name != "" {
		t.Fatalf("recorded %v", e)
	}
	p.Click("name")
	p.Handle(input.Event{Kind: input.Composing, Text: "lilei"})
	p.Expect("lilei")
	p.Press("M", input.Space) // letters are no shortcuts here
	p.Handle(input.Event{Kind: input.Composing})
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	p = p.Reopen()
	p.StartBoard(screentest.TwoAway)
	p.Slide("LL")
	e := p.Stored()
	if len(e) != 2 || e[0].Name != name || e[1].Name != name || p.Profile.On(settings.Mute) {
		t.Errorf("recorded %v", e)
	}
}

func TestTheDailyPuzzleIsPinnedAndMakesAStreak(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), "4 99 99 daily=2026-12-24\n")
	p := screentest.Open(t, dir)
	p.Expect("1 day so far")
	p.Click("daily")
	p.ExpectBoard("10 7 14 11/0 5 8 15/12 2 6 1/4 9 13 3", 0)
	if picture := p.PlayScreen().Art.ID; picture != "reef" {
		t.Errorf("the picture is %s", picture)
	}
	if presses := p.FollowHints(); presses > 20 {
		t.Errorf("%d presses of Hint", presses)
	}
	p.Expect("Daily streak: 2 days")
	p.Click("menu")
	p.Expect("2 days in a row")
	today := p.DailyPuzzle(screentest.Christmas)
	tomorrow := p.DailyPuzzle(screentest.Christmas.AddDate(0, 0, 1))
	if tomorrow.Setup().Board == today.Setup().Board {
		t.Error("tomorrow has the same deal")
	}
}

func TestAFolderThatCannotBeWrittenIsMentionedOnce(t *testing.T) {
	p := screentest.New(t)
	screentest.Must(t, os.MkdirAll(filepath.Join(p.Dir, ".lock"), 0o755))
	screentest.Must(t, os.MkdirAll(filepath.Join(p.Dir, "scores.txt.tmp", "in the way"), 0o755))
	screentest.WriteFile(t, filepath.Join(p.Dir, "games"), "in the way")
	p.StartBoard(screentest.FullDeal)
	p.Slide("D")
	p.Flush()
	p.Expect("You can still play")
	p.Click("notice")
	p.Slide("U" + screentest.ShortestWay)
	p.Flush()
	if strings.Contains(p.Text(), "still play") || len(p.Profile.Entries()) != 1 {
		t.Fatalf("%d scores, and the page says: %s", len(p.Profile.Entries()), p.Text())
	}
	// The score waits in memory, and is written once that can be done.
	for _, name := range []string{".lock", "scores.txt.tmp"} {
		screentest.Must(t, os.RemoveAll(filepath.Join(p.Dir, name)))
	}
	if e := p.Reopen().Stored(); len(e) != 1 {
		t.Errorf("recorded %v", e)
	}
}

func TestTheNameFieldTakesTextOnlyOnceChosen(t *testing.T) {
	p := screentest.Playing(t, screentest.TwoAway)
	p.ClickAt(p.Cell(8))
	p.Handle(input.Event{Kind: input.Typed, Text: "h"})
	p.Click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "Sam"})
	p.Press(input.Enter)
	p.Expect("Solved!")
	if p.Stored()[0].Name != "Sam" || p.Router.Focused() != "again" {
		t.Errorf("recorded %v, with the focus on %s", p.Stored(), p.Router.Focused())
	}
}

func TestOnlyABeginnerIsToldHowToPlay(t *testing.T) {
	p := screentest.New(t)
	for played := range uint64(5) {
		p.Launch(session.Request{Seed: &played}, "")
		p.NextPage()
		if strings.Contains(p.Text(), "How to play") != (played < 3) {
			t.Errorf("after %d games, the page says: %s", played, p.Text())
		}
		moves := game.FormatMoves(solver.Solve(t.Context(), p.PlayScreen().Game.Board(), solver.Options{}).Moves)
		p.Slide(moves[:1])
		p.Wait(time.Duration(1+played*played) * time.Second)
		p.Slide(moves[1:])
	}
	p.Press(input.Up, input.Space, input.Enter)
	if p.PlayScreen().Game.Moves() != 0 {
		t.Error("Enter should deal again at once")
	}
}

func TestAScoreOutlastsALockedLeaderboard(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	path := screentest.WriteFile(t, scores.File(p.Disk.Store).Path(), "3 99 99\n")
	screentest.Must(t, os.Chmod(path, 0o444))
	p.ByHand(screentest.ShortestWay)
	p = p.Reopen()
	p.Click("scores")
	p.Expect("0:02.5")
	screentest.Must(t, os.Chmod(path, 0o644))
	p.StartBoard(screentest.TwoAway)
	p.Slide("LL")
	p.Flush()
	text, _ := os.ReadFile(path)
	waiting, _ := filepath.Glob(filepath.Join(p.Dir, "scores-*"))
	if strings.Count(string(text), "\n") != 3 || waiting != nil {
		t.Errorf("the file holds %q, and %v is left", text, waiting)
	}
}

func TestClosingWhileAReplayLoadsOpensNothing(t *testing.T) {
	p := screentest.Playing(t, screentest.TwoAway)
	p.Slide("LL")
	p.Click("scores")
	p.Click("all_games")
	p.ClickAt(p.Rect("watch").Centre())
	p.Shut()
	if len(p.Screens) != 1 {
		t.Errorf("%d screens are open", len(p.Screens))
	}
}

func TestAnEditedKeyCannotTakeOverTheMenus(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "key_undo = Escape\n")
	p := screentest.Open(t, dir)
	p.Expect("settings.txt: line 1 is not understood")
	p.StartBoard(screentest.FullDeal)
	p.Press(input.Down, input.Escape)
	p.Expect("Continue")
}
