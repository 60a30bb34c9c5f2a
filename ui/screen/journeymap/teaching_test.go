package journeymap_test

import (
	"strings"
	"testing"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
	"slidepuzzle/ui/typeface"
)

func TestShowMeThisStepPlaysItAndTakesItBack(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Click("hint", "show_step")
	s, placed := p.PlayScreen(), false
	for s.Demo != nil {
		p.StandStill(p.Page.Next.Sub(p.Now()) + 20*time.Millisecond)
		placed = placed || s.Motion.Board.Tile(0) == 1
	}
	if p.ExpectBoard(screentest.FullDeal, 0); !placed || s.Motion.Board.String() != screentest.FullDeal {
		t.Errorf("1 came home: %v; the screen is left at %v", placed, s.Motion.Board)
	}
	p.Expect("Bring 1 to its place")
}

func TestAChapterShowsItsIdeaOnceAndNeverEndsInADeadEnd(t *testing.T) {
	p := screentest.New(t)
	p.Click("journey", "chapter:2", "level:2-1")
	p.Expect("Chapter 2", "take the gap round")
	p.Press(input.Enter)
	p.Expect("Level 2-1", "Bring 1 to its place")
	p.FollowHints()
	p.Expect("1 of 9 pieces uncovered")
	p.Press(input.Enter)
	for _, id := range []string{"2-3", "2-4", "2-5", "2-6", "2-7"} {
		p.Click("pause", "new_deal")
		p.Expect("Level " + id)
	}
	p.Click("hint")
	if p.Expect("Level 2-7"); p.PlayScreen().Demo == nil {
		t.Error("a test cannot be shown")
	}
	p.Press(input.Escape, input.Escape)
	p.Click("level:2-1")
	p.Expect("Level 2-1")
}

func TestTheJourneyEndsByNameAndLeavesNoBeginner(t *testing.T) {
	p := screentest.New(t)
	levels := journey.Levels()
	last := levels[len(levels)-1]
	p.Click("journey", "chapter:8", "level:"+last.ID)
	p.ByHand(game.FormatMoves(last.Best()))
	p.Expect("Well done!")
	for _, level := range levels {
		p.Profile.AddStars(level.ID, 1, func() {})
	}
	p.Press("F5")
	p.ByHand(game.FormatMoves(last.Best()))
	p.Expect("Journey done!")
	p.Press(input.Enter)
	if p.Expect("4 × 4", "Tiles home"); p.PlayScreen().IsBeginner() {
		t.Error("arrows show how to slide a tile")
	}
}

func TestADealScattersUnlessThePlayerActsOrWantsNoMotion(t *testing.T) {
	p := screentest.New(t)
	scatters := func() bool {
		p.Launch(session.Request{}, "")
		p.AwaitArt()
		return p.PlayScreen().Motion.Scattering(p.Now())
	}
	if !scatters() {
		t.Fatal("the deal does not scatter")
	}
	cell, _ := p.PlayScreen().Game.Board().Source(game.Up)
	if _, count := p.PlayScreen().Game.CanPush(cell); count == 0 {
		cell, _ = p.PlayScreen().Game.Board().Source(game.Down)
	}
	p.ClickAt(p.Cell(cell))
	if s := p.PlayScreen(); s.Game.Moves() == 0 || s.Motion.Scattering(p.Now()) {
		t.Error("a click waited for the scatter")
	}
	p.Profile.Set(settings.ReducedMotion.To(true))
	if scatters() || !p.Page.Next.IsZero() {
		t.Error("something moves")
	}
}

func TestTheClockAndTheCountCanBeHidden(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Click("pause", "hide_clock", "hide_moves", "resume")
	p.ByHand("DR")
	if text := p.Text(); strings.Contains(text, "oves") || strings.Contains(text, "0:0") {
		t.Errorf("the page says: %s", text)
	}
}

func TestNoEnglishLineNeedsAFontFromTheSystem(t *testing.T) {
	text, err := assets.Language("en")
	screentest.Must(t, err)
	if fonts := screentest.New(t).Fonts; fonts.Cover(string(text)+"≤–×·…") != typeface.Covered {
		t.Error("a letter is missing from our own typeface")
	}
}
