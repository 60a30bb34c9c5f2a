package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
)

// withAHint starts a game for a player who knows what a hint costs, and asks for one.
func withAHint(t *testing.T) *screentest.Driver {
	t.Helper()
	p := playing(t, screentest.FullDeal)
	p.Profile.Set(settings.HintExplained.To(true))
	p.Press("H")
	return p
}

func TestTheFirstHintSaysWhatItCostsOnce(t *testing.T) {
	const cost = "two stars at most"
	p := playing(t, screentest.FullDeal)
	p.Click("hint")
	p.Expect(cost)
	p.Click("no_hint")
	p.ByHand(screentest.ShortestWay)
	if entry := p.Stored()[0]; entry.Stars != 3 || !entry.Ranked() {
		t.Errorf("a hint that was declined left %v", entry)
	}

	p = p.Reopen()
	p.Click("play", "hint")
	if strings.Contains(p.Text(), cost) || !p.PlayScreen().Game.Assisted() {
		t.Errorf("the second time, the page says: %s", p.Text())
	}
}

func TestTheFirstHintIsTakenByItsButtonOrItsKey(t *testing.T) {
	for _, key := range []string{"H", input.Enter} {
		p := playing(t, screentest.FullDeal)
		p.Press("H", key)
		p.Expect("Bring 1 to its place")
	}
}

// isInView reports whether a line of text that starts in some way is drawn whole.
func isInView(p *screentest.Driver, start string) bool {
	return slices.ContainsFunc(p.Page.Marks, func(m paint.Mark) bool {
		return strings.HasPrefix(m.Text, start) && m.Rect.Intersect(m.Clip).H > m.Rect.H-1
	})
}

func TestAHintsMoveIsAlwaysInViewAndComesFirst(t *testing.T) {
	testenv.OnlyInFull(t)
	windows := []layout.Point{{X: 480, Y: 480}, {X: 480, Y: 800}, {X: 800, Y: 480}, {X: 1040, Y: 720}}
	p := withAHint(t)
	g := p.PlayScreen().Game
	g.KeepHintsOn(true)

	for !g.Won() {
		advice, _ := g.Hint()
		hint := p.Language.Advice(advice)
		for _, textSize := range []int{100, 200} {
			p.Profile.Set(settings.TextSize.To(textSize))
			for _, window := range windows {
				p.ResizeWindow(window.X, window.Y)
				move := strings.Index(p.Text(), hint.Move)
				reason := strings.Index(p.Text(), hint.Why)
				if !isInView(p, "Slide ") || move < 0 || reason >= 0 && reason < move {
					t.Fatalf("at %d%% in %v, the page says: %s", textSize, window, p.Text())
				}
			}
		}
		p.Slide(advice.Move.String())
	}
}

func TestTheLongestHintNeedsNoScrollingInTheUsualWindow(t *testing.T) {
	p := screentest.Playing(t, "1 3 2/4 5 6/8 7 0")
	p.Press("H", "H")
	p.Expect("stuck in each other's places")
	if p.Page.Find("body:down") != nil {
		t.Errorf("the page scrolls: %s", p.Text())
	}
}

func TestAHintNeverWaitsForTheSolver(t *testing.T) {
	p := playing(t, game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	p.Profile.Set(settings.HintExplained.To(true))
	p.Click("pause", "solve")
	p.Press("H")
	p.Expect("Bring 1 to its place")
}

func TestShowMePlaysTheStepAndTakesItBack(t *testing.T) {
	p := withAHint(t)
	p.Click("show_step")
	motion := &p.PlayScreen().Motion
	cameHome := false
	for p.Page.Find("stop") != nil {
		p.StandStill(p.Page.Next.Sub(p.Now()) + 50*time.Millisecond)
		cameHome = cameHome || motion.Board.Tile(0) == 1
	}

	p.ExpectBoard(screentest.FullDeal, 0)
	p.Expect("Bring 1 to its place")
	if !cameHome || motion.Board.String() != screentest.FullDeal {
		t.Errorf("1 came home: %v; the screen is left at %v", cameHome, motion.Board)
	}
}

func TestAHintLeadsToItsLessonAndBack(t *testing.T) {
	p := withAHint(t)
	before := p.Top()
	p.Click("lesson")
	if p.Top() == before {
		t.Fatal("no lesson opened")
	}
	p.Press(input.Escape)
	p.ExpectBoard(screentest.FullDeal, 0)
	p.Expect("Bring 1 to its place")
}

func TestTheCoachOffersTheWayBackInALevel(t *testing.T) {
	const line = "Row 1 was finished, and has come apart."
	p := onAnyPicture(t)
	level, _ := journey.Find("6-6")
	p.Restart(mode.Level(level))
	g := p.PlayScreen().Game
	for _, move := range level.Taught() {
		if !strings.HasPrefix(g.Board().String(), "1 2 3/") {
			p.Slide(move.String())
		}
	}

	p.Announced = nil
	for strings.HasPrefix(g.Board().String(), "1 2 3/") {
		p.Slide("D")
	}
	p.Expect(line)
	said := strings.Count(strings.Join(p.Announced, " "), line)
	p.CheckLayout("the coach's line")
	p.Click("offer")
	if !strings.HasPrefix(g.Board().String(), "1 2 3/") || strings.Contains(p.Text(), line) || said != 1 {
		t.Errorf("the line was said %d times, and the page says: %s", said, p.Text())
	}
}

func TestSolveItCanBeStoppedAndFinishes(t *testing.T) {
	testenv.OnlyInFull(t)
	p := playing(t, screentest.FullDeal)
	g := p.PlayScreen().Game
	p.AwaitText("in 32 moves or fewer")
	p.Click("pause", "solve")
	p.Await("the first move", func() bool { return g.Moves() == 1 })
	p.Press(input.Escape)
	p.Wait(time.Minute)
	if g.Moves() != 1 {
		t.Fatalf("%d moves after Stop", g.Moves())
	}

	p.Click("pause", "solve")
	p.Await("the second move", func() bool { return g.Moves() == 2 })
	for range 24 {
		p.Wait(time.Second / time.Duration(settings.SolveSpeed.Default))
	}
	entry := p.Stored()[0]
	if !entry.Assisted || entry.Moves != 26 || entry.Stars != 1 || entry.Par.String() != "26" {
		t.Errorf("recorded %v", entry)
	}
}
