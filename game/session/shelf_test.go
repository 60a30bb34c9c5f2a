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
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../datadir/testdata/data-1.0")))
	p := run(t, dir)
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
	second, id := run(t, first.dir), first.Unfinished()[0].ID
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
	if e := p.stored(); len(e) != 1 || e[0].Name != "Ada" || len(saved) != 1 || len(p.profile.Players()) != 1 {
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
	if second := run(t, p.dir); len(second.stored()) != 1 || len(second.Unfinished()) != 0 {
		t.Errorf("the disk holds %v and %v", second.stored(), second.Unfinished())
	}
}

func TestAutosaveWaitsForNoOtherWrite(t *testing.T) {
	p, unblock := run(t, t.TempDir()), make(chan struct{})
	g := p.start()
	p.disk.Loop.Queue(func() func() { <-unblock; return nil })
	defer close(unblock)
	g.Slide(game.Down)
	saved := make(chan struct{})
	p.disk.Loop.QueueOn(saveQueue, func() func() { close(saved); return nil })
	<-saved
	if text, _ := os.ReadFile(filepath.Join(p.dir, "games", g.id()+".txt")); !strings.Contains(string(text), "moves = D@") {
		t.Errorf("saved %q", text)
	}
}
