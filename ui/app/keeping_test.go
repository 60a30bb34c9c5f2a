package app_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// otherDeal takes 22 moves, and shortestWay solves fullDeal.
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
	if e := p.Stored(); len(e) != 2 || e[0].Name != name || e[1].Name != name || p.Profile.On(settings.Mute) {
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
	if next := p.DailyPuzzle(screentest.Christmas.AddDate(0, 0, 1)).Setup(); next.Board == p.DailyPuzzle(screentest.Christmas).Setup().Board {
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

// Every later version must open this folder as version 1.0 left it. Add
// folders beside it; never change it.
func TestTheDataFolderOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.0")))
	p := screentest.Open(t, dir)
	if len(p.Notices.Waiting) != 0 || settings.Name.In(p.Profile.Settings) != "Zoë L" || settings.Theme.In(p.Profile.Settings) != "light" {
		t.Fatalf("notices %v, settings %v", p.Notices.Waiting, p.Profile.Settings)
	}
	p.Press(input.Enter)
	p.AwaitText("card")
	p.Await("the picture", func() bool { return p.PlayScreen().Art.Image != nil })
	p.ExpectBoard("5 4 7/8 3 0/6 2 1", 3)
	p.Expect("0:04")
	if p.PlayScreen().Art.Frame != (picture.Frame{Turns: 1, Rect: image.Rect(0, 15, 60, 75)}) {
		t.Errorf("the frame is %v", p.PlayScreen().Art.Frame)
	}
	p.Press(input.Escape)
	p.Click("scores")
	p.Expect("Zoë L", "25 December 2026")
	p.Click("watch")
	p.AwaitText("0 of 26")
}

func TestTheDataFolderOfVersion1Point1Opens(t *testing.T) {
	dir := t.TempDir()
	screentest.Must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.1")))
	p := screentest.Open(t, dir)
	if player := p.Profile.Player(); player.Name() != "Mia" || !player.Young() || len(p.Profile.Players()) != 3 {
		t.Fatalf("%s is playing, one of %d", player.Name(), len(p.Profile.Players()))
	}
	p.Click("players")
	p.PassGate()
	p.Click("player:3a4732", "continue")
	p.ExpectBoard(screentest.FullDeal, 12)
	p.Press(input.Escape)
	p.Click("players", "player:zol-32a9c7")
	p.AwaitText("3.149")
	p.Expect("1 of 72")
	p.Click("pictures")
	p.AwaitText("Holiday 0 of 2 solved")
	p.Click("back", "scores", "all_games")
	p.Expect("Zoë L 26 Perfect 0:02.5", "Zoë L Practice")
	p.Click("again")
	if p.Expect("You have met this deal before"); len(p.Notices.Waiting) != 0 {
		t.Errorf("the page says: %s", p.Text())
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
		if p.NextPage(); strings.Contains(p.Text(), "How to play") != (played < 3) {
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
	if waiting, _ := filepath.Glob(filepath.Join(p.Dir, "scores-*")); strings.Count(string(text), "\n") != 3 || waiting != nil {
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
