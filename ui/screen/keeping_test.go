package screen

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/solver"
	"slidepuzzle/ui/input"
)

// otherDeal takes 22 moves, and shortestWay solves fullDeal.
const otherDeal = "7 3 6/2 8 1/0 4 5"
const shortestWay = "RDDLUURRDDLURDLLUURRDDLLUU"

func TestContinueBringsTheGameBack(t *testing.T) {
	p := playing(t, fullDeal)
	p.slide("DR")
	p.wait(7 * time.Second)
	p = p.reopen()
	p.wait(time.Hour)
	p.keys(input.Enter)
	p.expectBoard("5 4 7/8 0 3/6 2 1", 2)
	p.expect("0:07", "Garden dog")
	p.keys("Z", "Z")
	p.expectBoard(fullDeal, 4)
}

func TestTwoCopiesKeepEachOthersGameScoresAndSettings(t *testing.T) {
	first := playing(t, fullDeal)
	first.slide(roundTrip)
	first.keys("N")
	first.flush()
	second := playerIn(t, first.dir)
	if second.page.Find("continue") != nil {
		t.Fatal("the second copy offers the first one's game")
	}
	second.launch(twoAway)
	second.keys("M")
	second.slide("LL")
	second.close()
	first = first.reopen()
	first.click("continue")
	first.expectBoard(fullDeal, 12)
	if len(first.stored()) != 1 || first.profile.On(settings.Numbers) || !first.profile.On(settings.Mute) {
		t.Errorf("scores %v, settings %v", first.stored(), first.profile.Settings)
	}
}

func TestAWorseResultNeverReplacesTheBest(t *testing.T) {
	p := playing(t, fullDeal)
	p.byHand(roundTrip + shortestWay)
	p.expect("Your first 3 × 3")
	p.launch(otherDeal)
	p.solve()
	p.expect("A new best")
	p.launch("8 6 7/2 5 4/3 0 1")
	p.solve()
	p.expect("Rank 2 of 3")
	p = p.reopen()
	p.launch(fullDeal)
	p.slide("D")
	p.expect("Record 22")
	p.keys(input.Escape)
	p.click("scores")
	p.expect("3 games")
}

func TestTheWinIsWrittenBeforeTheName(t *testing.T) {
	const name = `李雷 "=1"`
	p := playing(t, fullDeal)
	p.slide(shortestWay)
	if e := p.stored(); len(e) != 1 || e[0].Name != "" {
		t.Fatalf("recorded %v", e)
	}
	p.click("name")
	p.Handle(input.Event{Kind: input.Composing, Text: "lilei"})
	p.expect("lilei")
	p.keys("M", input.Space) // letters are no shortcuts here
	p.Handle(input.Event{Kind: input.Composing})
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	p = p.reopen()
	p.launch(twoAway)
	p.slide("LL")
	if e := p.stored(); len(e) != 2 || e[0].Name != name || e[1].Name != name || p.profile.On(settings.Mute) {
		t.Errorf("recorded %v", e)
	}
}

func TestLeaderboardOrdersFiltersAndRemoves(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "scores.txt"), "3 30 50 name=A\nrubbish 1 2\n3 40 20 name=B\n3 5 5 name=B assisted=yes\n")
	p := playerIn(t, dir)
	p.expect("line 2 is not understood")
	p.click("notice", "scores")
	expectOrder := func(want string) {
		t.Helper()
		got := ""
		for _, e := range p.top().(*leaderboard).rows {
			got += e.Name
		}
		if got != want {
			t.Errorf("the rows are %s, want %s", got, want)
		}
	}
	expectOrder("ABB")
	p.click("order:1")
	expectOrder("BAB")
	p.click("order:2")
	expectOrder("BBA")
	p.click("player:more")
	p.click("player:more")
	expectOrder("A")
	p.click("remove")
	p.keys(input.Enter) // keeps it
	expectOrder("A")
	p.wait(time.Second)
	p.click("remove", "yes")
	p.flush()
	if text, _ := os.ReadFile(p.disk.Store.ScoresPath()); string(text) != "rubbish 1 2\n3 40 20 name=B\n3 5 5 name=B assisted=yes\n" {
		t.Errorf("the file holds %q", text)
	}
}

func TestReplayAndReview(t *testing.T) {
	p := playing(t, twoAway)
	p.slide("DULL")
	p = p.reopen()
	p.click("scores")
	p.flush()
	p.click("watch")
	p.awaitText("0 / 4")
	for range 4 {
		p.wait(time.Second)
	}
	p.expect("4 / 4")
	p.click("step:back")
	p.expect("3 / 4")
	p.expect("cost the most: 2 moves more")
	p.click("view:1")
	p.awaitText("Sliding 4 led away. 7 was better, with 2 moves to go.")
	p.click("scrub")
	p.awaitText("1 of your 4 moves led away")
	p.click("again")
	p.expectBoard(twoAway, 0)
}

func TestTheDailyPuzzleIsPinnedAndMakesAStreak(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "scores.txt"), "4 99 99 daily=2026-12-24\n")
	p := playerIn(t, dir)
	p.expect("1 day so far")
	p.click("daily")
	p.expectBoard("10 7 14 11/0 5 8 15/12 2 6 1/4 9 13 3", 0)
	if picture := p.play().art.ID; picture != "reef" {
		t.Errorf("the picture is %s", picture)
	}
	if presses := p.followHints(); presses > 20 {
		t.Errorf("%d presses of Hint", presses)
	}
	p.expect("Daily streak: 2 days")
	p.click("menu")
	p.expect("2 days in a row")
	if next := mode.Daily(christmas.AddDate(0, 0, 1)).Setup(); next.Board == mode.Daily(christmas).Setup().Board {
		t.Error("tomorrow has the same deal")
	}
}

func TestAFolderThatCannotBeWrittenIsMentionedOnce(t *testing.T) {
	p := newPlayer(t)
	must(t, os.MkdirAll(filepath.Join(p.dir, ".lock"), 0o755))
	must(t, os.MkdirAll(filepath.Join(p.dir, "scores.txt.tmp", "in the way"), 0o755))
	writeFile(t, filepath.Join(p.dir, "games"), "in the way")
	p.launch(fullDeal)
	p.slide("D")
	p.flush()
	p.expect("You can still play")
	p.click("notice")
	p.slide("U" + shortestWay)
	p.flush()
	if strings.Contains(p.text(), "still play") || len(p.profile.Entries()) != 1 {
		t.Fatalf("%d scores, and the page says: %s", len(p.profile.Entries()), p.text())
	}
	// The score waits in memory, and is written once that can be done.
	for _, name := range []string{".lock", "scores.txt.tmp"} {
		must(t, os.RemoveAll(filepath.Join(p.dir, name)))
	}
	if e := p.reopen().stored(); len(e) != 1 {
		t.Errorf("recorded %v", e)
	}
}

// Every later version must open this folder as version 1.0 left it. Add
// folders beside it; never change it.
func TestTheDataFolderOfVersion1Opens(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.0")))
	p := playerIn(t, dir)
	if len(p.notices.waiting) != 0 || settings.Name.In(p.profile.Settings) != "Zoë L" || settings.Theme.In(p.profile.Settings) != "light" {
		t.Fatalf("notices %v, settings %v", p.notices.waiting, p.profile.Settings)
	}
	p.keys(input.Enter)
	p.awaitText("card")
	p.await("the picture", func() bool { return p.play().art.Image != nil })
	p.expectBoard("5 4 7/8 3 0/6 2 1", 3)
	p.expect("0:04")
	if p.play().art.Frame != (datadir.Frame{Turns: 1, Rect: image.Rect(0, 15, 60, 75)}) {
		t.Errorf("the frame is %v", p.play().art.Frame)
	}
	p.keys(input.Escape)
	p.click("scores")
	p.expect("Zoë L", "2026-12-25")
	p.click("watch")
	p.awaitText("0 / 26")
}

func TestTheDataFolderOfVersion1Point1Opens(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../game/datadir/testdata/data-1.1")))
	p := playerIn(t, dir)
	if player := p.profile.Player(); player.Name() != "Mia" || !player.Young() || len(p.profile.Players()) != 3 {
		t.Fatalf("%s is playing, one of %d", player.Name(), len(p.profile.Players()))
	}
	p.click("players", "player:3a4732", "continue")
	p.expectBoard(fullDeal, 12)
	p.keys(input.Escape)
	p.click("players", "player:zol-32a9c7")
	p.awaitText("3.149")
	p.expect("1 of 72")
	p.click("pictures")
	p.awaitText("Holiday 2 pictures")
	p.click("back", "scores")
	p.expect("Zoë L 26 0:02.5", "Zoë L (practice)")
	p.click("again")
	if p.expect("You have met this deal before"); len(p.notices.waiting) != 0 {
		t.Errorf("the page says: %s", p.text())
	}
}

func TestTheNameFieldTakesTextOnlyOnceChosen(t *testing.T) {
	p := playing(t, twoAway)
	p.clickAt(p.cell(8))
	p.Handle(input.Event{Kind: input.Typed, Text: "h"})
	p.click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "Sam"})
	p.keys(input.Enter)
	p.expect("Solved!")
	if p.stored()[0].Name != "Sam" || p.router.Focused() != "again" {
		t.Errorf("recorded %v, with the focus on %s", p.stored(), p.router.Focused())
	}
}

func TestASpeedSolverSeesAveragesAndNoBeginnersHelp(t *testing.T) {
	p := newPlayer(t)
	for played := range uint64(5) {
		p.Launch(session.Request{Seed: &played}, "")
		if p.NextPage(); strings.Contains(p.text(), "How to play") != (played < 3) {
			t.Errorf("after %d games, the page says: %s", played, p.text())
		}
		moves := game.FormatMoves(solver.Solve(t.Context(), p.play().game.Board(), solver.Options{}).Moves)
		p.slide(moves[:1])
		p.wait(time.Duration(1+played*played) * time.Second)
		p.slide(moves[1:])
	}
	p.expect("Average of 5: 0:05.6")
	p.keys(input.Up, input.Space, input.Enter)
	if p.play().game.Moves() != 0 {
		t.Error("Enter should deal again at once")
	}
}

func TestAScoreOutlastsALockedLeaderboard(t *testing.T) {
	p := playing(t, fullDeal)
	path := writeFile(t, p.disk.Store.ScoresPath(), "3 99 99\n")
	must(t, os.Chmod(path, 0o444))
	p.byHand(shortestWay)
	p = p.reopen()
	p.click("scores")
	p.expect("26 0:02.5")
	must(t, os.Chmod(path, 0o644))
	p.launch(twoAway)
	p.slide("LL")
	p.flush()
	text, _ := os.ReadFile(path)
	if waiting, _ := filepath.Glob(filepath.Join(p.dir, "scores-*")); strings.Count(string(text), "\n") != 3 || waiting != nil {
		t.Errorf("the file holds %q, and %v is left", text, waiting)
	}
}

func TestClosingWhileAReplayLoadsOpensNothing(t *testing.T) {
	p := playing(t, twoAway)
	p.slide("LL")
	p.click("scores")
	p.top().(*leaderboard).watch()
	p.close()
	if len(p.screens) != 1 {
		t.Errorf("%d screens are open", len(p.screens))
	}
}

func TestAnEditedKeyCannotTakeOverTheMenus(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "settings.txt"), "key_undo = Escape\n")
	p := playerIn(t, dir)
	p.expect("settings.txt: line 1 is not understood")
	p.launch(fullDeal)
	p.keys(input.Down, input.Escape)
	p.expect("Continue")
}
