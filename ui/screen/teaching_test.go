package screen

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
	"slidepuzzle/ui/typeface"
)

func TestShowMeThisStepPlaysItAndTakesItBack(t *testing.T) {
	p := playing(t, fullDeal)
	p.click("hint", "show_step")
	s, placed := p.play(), false
	for s.demo != nil {
		p.standStill(p.page.Next.Sub(p.host.Now()) + 20*time.Millisecond)
		placed = placed || s.motion.Board.Tile(0) == 1
	}
	if p.expectBoard(fullDeal, 0); !placed || s.motion.Board.String() != fullDeal {
		t.Errorf("1 came home: %v; the screen is left at %v", placed, s.motion.Board)
	}
	p.expect("Bring 1 to its place")
}

func TestAChapterShowsItsIdeaOnceAndNeverEndsInADeadEnd(t *testing.T) {
	p := newPlayer(t)
	p.click("journey", "chapter:2", "level:2-1")
	p.expect("Chapter 2", "take the gap round")
	p.keys(input.Enter)
	p.expect("Level 2-1", "Bring 1 to its place")
	p.followHints()
	p.expect("1 of 9 pieces uncovered")
	p.keys(input.Enter)
	for _, id := range []string{"2-3", "2-4", "2-5", "2-6", "2-7"} {
		p.click("pause", "new_deal")
		p.expect("Level " + id)
	}
	p.click("hint")
	if p.expect("Level 2-7"); p.play().demo == nil {
		t.Error("a test cannot be shown")
	}
	p.keys(input.Escape, input.Escape)
	p.click("level:2-1")
	p.expect("Level 2-1")
}

func TestTheJourneyEndsByNameAndLeavesNoBeginner(t *testing.T) {
	p := newPlayer(t)
	levels := journey.Levels()
	last := levels[len(levels)-1]
	p.click("journey", "chapter:8", "level:"+last.ID)
	p.byHand(game.FormatMoves(last.Best()))
	p.expect("Well done!")
	for _, level := range levels {
		p.profile.AddStars(level.ID, 1, func() {})
	}
	p.keys("F5")
	p.byHand(game.FormatMoves(last.Best()))
	p.expect("Journey done!")
	p.keys(input.Enter)
	if p.expect("4 × 4", "Tiles home"); p.play().isBeginner() {
		t.Error("arrows show how to slide a tile")
	}
}

func TestADealScattersUnlessThePlayerActsOrWantsNoMotion(t *testing.T) {
	p := newPlayer(t)
	scatters := func() bool {
		p.Launch(session.Request{}, "")
		p.awaitArt()
		return p.play().motion.Scattering(p.host.Now())
	}
	if !scatters() {
		t.Fatal("the deal does not scatter")
	}
	cell, _ := p.play().game.Board().Source(game.Up)
	if _, count := p.play().game.CanPush(cell); count == 0 {
		cell, _ = p.play().game.Board().Source(game.Down)
	}
	p.clickAt(p.cell(cell))
	if s := p.play(); s.game.Moves() == 0 || s.motion.Scattering(p.host.Now()) {
		t.Error("a click waited for the scatter")
	}
	p.profile.Set(settings.ReducedMotion.To(true))
	if scatters() || !p.page.Next.IsZero() {
		t.Error("something moves")
	}
}

func TestTheClockAndTheCountCanBeHidden(t *testing.T) {
	p := playing(t, fullDeal)
	p.click("pause", "hide_clock", "hide_moves", "resume")
	p.byHand("DR")
	if text := p.text(); strings.Contains(text, "oves") || strings.Contains(text, "0:0") {
		t.Errorf("the page says: %s", text)
	}
}

func TestNoEnglishLineNeedsAFontFromTheSystem(t *testing.T) {
	text, err := assets.Language("en")
	must(t, err)
	if fonts := newPlayer(t).host.Fonts; fonts.Cover(string(text)+"≤–×·…") != typeface.Covered {
		t.Error("a letter is missing from our own typeface")
	}
}
