package session

import (
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

func TestAHintStaysUntilItsStepIsDone(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.start()
	g.AskForHint()
	asked, _ := g.Hint()
	p.play("R") // astray
	for {
		hint, showing := g.Hint()
		if !showing {
			break
		}
		if hint.Step != asked.Step {
			t.Fatalf("the hint went on from %+v to %+v", asked.Step, hint.Step)
		}
		p.play(hint.Move.String())
	}
	if g.Board().Tile(0) != 1 {
		t.Errorf("the hint left at %v", g.Board())
	}
	g.KeepHintsOn(true)
	for !g.Won() {
		hint, showing := g.Hint()
		if !showing {
			t.Fatalf("hints are on, but there is none for %v", g.Board())
		}
		p.play(hint.Move.String())
	}
	next := p.start()
	if next.Assisted() {
		t.Error("a new game lost its rank to a hint that was not asked for")
	}
}

func TestALevelEarnsStarsAndStaysOffTheLeaderboard(t *testing.T) {
	p := run(t, t.TempDir())
	level, _ := journey.Find("2-7")
	g := p.Start(mode.Level(level))
	g.AskForHint()
	if g.Assisted() {
		t.Error("a test gave a hint")
	}
	g.RevealSolution()
	p.play(game.FormatMoves(level.Best()))
	shown := p.profile.Player().LevelStars(level.ID)
	p.Start(mode.Level(level))
	p.play(game.FormatMoves(level.Best()))
	p.Start(mode.Level(level))
	first := level.Best()[0]
	p.play(strings.Repeat(first.String()+first.Opposite().String(), 9) + game.FormatMoves(level.Best()))
	p = p.again()
	best := p.profile.Player().LevelStars(level.ID)
	if shown != 1 || best != 3 || len(p.stored()) != 0 || len(p.Unfinished()) != 0 {
		t.Errorf("%d stars when shown and %d at best; scores %v", shown, best, p.stored())
	}
}

func TestAYoungPlayersBoardsGrowAndAHintOffersItself(t *testing.T) {
	p := run(t, t.TempDir())
	p.switchTo("Mia")
	p.profile.Describe(p.profile.Player(), 0, true)
	g := p.Start(mode.Deal(p.profile, game.Square(5), "dog"))
	if g.Board().Size() != game.Square(2) || g.Board().Distance() != 2 {
		t.Fatalf("the first board is %v", g.Board())
	}
	p.wait(g.Tick().Sub(p.now()))
	g.Tick()
	if !g.hints.showing {
		t.Error("no hint was offered")
	}
	p.playMethod()
	if g.Entry().Stars != 3 {
		t.Errorf("the shortest game earned %d stars after a hint that nobody asked for", g.Entry().Stars)
	}
	for wins := range 9 {
		if step := settings.YoungStep.In(p.profile.Settings); step != wins {
			t.Fatalf("after %d easy wins, the step is %d", wins, step)
		}
		g = p.Start(g.Mode().Next(p.profile))
		p.playMethod()
	}
	if g.Board().Size() != game.Square(3) || slices.ContainsFunc(p.stored(), scores.Entry.Ranked) {
		t.Errorf("the last board was %v, and the scores are %v", g.Board().Size(), p.stored())
	}
}
