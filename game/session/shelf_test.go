package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
)

func TestStartingAGameDestroysNoneThatIsWellUnderWay(t *testing.T) {
	p := run(t, t.TempDir())
	for _, moves := range []string{roundTrip, "DU", roundTrip + "D"} {
		p.start()
		p.play(moves)
	}
	p.start()
	p.expectShelf(13, 12)
	p = p.again()
	p.expectShelf(13, 12)
	p.resume(p.Unfinished()[1].ID)
	p.Remove(p.Unfinished()[1].ID, "")
	p.again().expectShelf(12)
}

func (p *program) savedText(g *Game) string {
	p.t.Helper()
	text, err := os.ReadFile(filepath.Join(p.dir, "games", g.id()+".txt"))
	must(p.t, err)
	return string(text)
}

func TestARemovedGameComesBackWhole(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.start()
	p.play(roundTrip)

	for _, waitForTheDisk := range []bool{true, false} {
		undo := p.Remove(g.id(), "Garden dog")
		p.expectShelf()
		if waitForTheDisk {
			p.disk.Loop.Flush()
		}
		undo()
		p.disk.Loop.Settle()
		p.expectShelf(12)
	}

	p.Remove(g.id(), "Garden dog")
	p = p.again()
	p.expectShelf()
	inBin := p.disk.Store.BinIDs()
	if len(inBin) != 1 {
		t.Fatalf("the bin holds %v", inBin)
	}
	p.profile.Restore(inBin[0], nil)
	p = p.again()
	p.resume(g.id())
	if p.current.Board() != g.Board() || p.current.Elapsed() != g.Elapsed() || p.current.Practice() != "" {
		t.Errorf("the game came back as %+v", p.current.Record())
	}
}

func TestASavedGameNamesItsModeAndComesBackInIt(t *testing.T) {
	p := run(t, t.TempDir())
	level, _ := journey.Find("7-9")
	size := game.Square(4)
	daily := mode.Setup{Board: mode.DailyBoard(christmas), Daily: "2026-12-25"}
	modes := []struct {
		name string
		mode mode.Mode
	}{
		{name: "classic", mode: mode.Classic.Deal(p.profile, size, "dog")},
		{name: "relaxed", mode: mode.Relaxed.Deal(p.profile, size, "dog")},
		{name: "daily", mode: mode.Classic.Play(p.profile, daily)},
		{name: "relaxed", mode: mode.Relaxed.Play(p.profile, daily)},
		{name: "level", mode: mode.Level(level)},
	}
	for _, m := range modes {
		g := p.Start(m.mode)
		p.play(game.FormatMoves(method.Solve(g.Board(), method.Goal{})[:1]))
		if text := p.savedText(g); !strings.Contains(text, "mode = "+m.name+"\n") {
			t.Errorf("a %s game is saved as %q", m.name, text)
		}

		p = p.again()
		p.resume(g.id())
		back := p.current
		if back.saving != g.saving || back.grading != g.grading || back.display.Help != g.display.Help {
			t.Errorf("a %s game came back as %+v", m.name, back.saving)
		}
	}
}

func TestAGameOfAnUnknownModeCanBeFinishedAsPractice(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.start()
	p.play(shortestWay[:1])
	p.quit()
	text := strings.Replace(p.savedText(g), "mode = classic", "mode = upside_down", 1)
	must(t, os.WriteFile(filepath.Join(p.dir, "games", g.id()+".txt"), []byte(text), 0o600))

	p = run(t, p.dir)
	p.resume(g.id())
	p.play(shortestWay[1:])
	if e := p.stored(); len(e) != 1 || !e[0].Practice {
		t.Errorf("recorded %v", e)
	}
}

func TestBarelyBegunGamesDoNotPileUp(t *testing.T) {
	p := run(t, t.TempDir())
	for range 5 {
		p.start()
		p.play("D")
		p = p.again()
	}
	p.expectShelf(1)
	if files, _ := os.ReadDir(filepath.Join(p.dir, "games")); len(files) != 2 {
		t.Errorf("the games are %v", files)
	}
}

func TestEveryGameThatVersion1KeptStaysWithItsPlayer(t *testing.T) {
	p := run(t, copyOf10(t))
	p.resume(p.Unfinished()[0].ID)
	p.start()
	p.play(shortestWay)
	p.switchTo("Bo")
	p.expectShelf()
	p = p.again()
	p.switchTo(" zoë  l")
	p.expectShelf(3)
}

func TestTheDailyPuzzleAndALevelGoBackToTheirOwn(t *testing.T) {
	level, _ := journey.Find("7-9")
	for _, m := range []mode.Mode{mode.Daily(run(t, t.TempDir()).profile, christmas, "dog"), mode.Level(level)} {
		p := run(t, t.TempDir())
		p.Start(m)
		p.play(game.FormatMoves(method.Solve(m.Setup().Board, method.Goal{})[:30]))
		p = p.again()
		p.start()
		p.play("D")
		p.Open(m, func(*Game) {})
		p.disk.Loop.Flush()
		if p.current.Moves() != 30 || p.current.Setup() != m.Setup() {
			t.Errorf("%+v came back after %d moves", p.current.Setup(), p.current.Moves())
		}
	}
}

func TestAGameInAnotherCopysHandsIsLeftAlone(t *testing.T) {
	first := run(t, t.TempDir())
	first.start()
	first.play(roundTrip)
	first = first.again()
	second := run(t, first.dir)
	id := first.Unfinished()[0].ID
	first.resume(id)
	second.Continue(id, func(g *Game) {
		if g != nil {
			t.Error("two copies play one game")
		}
	})
	second.quit()
	first.play("D")
	first.again().expectShelf(13)
}

func TestRemovingAPlayerRemovesOnlyTheirs(t *testing.T) {
	p := run(t, t.TempDir())
	for _, name := range []string{"Ada", "Bo"} {
		p.switchTo(name)
		p.start()
		p.play(shortestWay)
		p.start()
		p.play(roundTrip)
	}
	binID := p.RemovePlayer(p.profile.Player())
	p = p.again()
	p.profile.DeleteForGood(binID)
	p = p.again()
	saved, _ := record.SavedGames(p.disk.Store)
	e := p.stored()
	if len(e) != 1 || e[0].Name != "Ada" || len(saved) != 1 || len(p.profile.Players()) != 1 {
		t.Errorf("left: %v, %d games and %d players", e, len(saved), len(p.profile.Players()))
	}
	p.expectShelf(12)
}

func TestTheSavedGameGoesOnlyOnceTheScoreIsOnTheDisk(t *testing.T) {
	p := run(t, t.TempDir())
	must(t, os.WriteFile(scores.File(p.disk.Store).Path(), nil, 0o444))
	p.start()
	p.play(shortestWay)
	// A second copy sees what a kill would leave.
	second := run(t, p.dir)
	if len(second.stored()) != 1 || len(second.Unfinished()) != 0 {
		t.Errorf("the disk holds %v and %v", second.stored(), second.Unfinished())
	}
}

func TestAutosaveWaitsForNoOtherWrite(t *testing.T) {
	p := run(t, t.TempDir())
	unblock := make(chan struct{})
	g := p.start()
	p.disk.Loop.Queue(func() func() {
		<-unblock
		return nil
	})
	defer close(unblock)
	g.Slide(game.Down)
	saved := make(chan struct{})
	p.disk.Loop.QueueOn(saveQueue, func() func() {
		close(saved)
		return nil
	})
	<-saved
	text := p.savedText(g)
	if !strings.Contains(text, "moves = D@") {
		t.Errorf("saved %q", text)
	}
}
