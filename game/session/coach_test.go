package session

import (
	"fmt"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/coach"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/words"
)

func (p *program) startLevel(id string) *Game {
	level, _ := journey.Find(id)
	return p.Start(mode.Level(level))
}

func (p *program) winLevel(id string) mode.Summary {
	g := p.startLevel(id)
	p.play(game.FormatMoves(g.Display().Solution))
	return g.Summary(words.English())
}

func TestTheCoachOffersTheWayBackInALevelAtNoCost(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.startLevel("5-7")
	start := g.Board()
	p.play("DRU")

	notice, found := g.Notice()
	if !found || notice.Kind != coach.Broken || notice.Offer != OfferWayBack {
		t.Fatalf("the notice is %+v", notice)
	}

	g.TakeWayBack()
	_, found = g.Notice()
	if found || g.Board() != start || g.Assisted() {
		t.Errorf("the way back ends at %v; still noticed %v, assisted %v", g.Board(), found, g.Assisted())
	}
}

func TestTheCoachOffersWhatTheLevelAllows(t *testing.T) {
	const movesToPark = 6
	getsStuck, _ := journey.Find("4-9")
	cases := []struct {
		level, moves string
		want         Offer
	}{
		{level: "2-4", moves: strings.Repeat("DRUL", 8), want: OfferHint},
		{level: "2-7", moves: strings.Repeat("RULD", 10), want: OfferRestart},
		{level: "4-9", moves: game.FormatMoves(getsStuck.Taught()[:movesToPark]), want: OfferLesson},
		{level: "4-6", moves: "R", want: OfferLesson},
	}
	for _, c := range cases {
		p := run(t, t.TempDir())
		g := p.startLevel(c.level)
		p.play(c.moves)

		notice, found := g.Notice()
		if !found || notice.Offer != c.want {
			t.Errorf("%s: noticed %v, with the offer %d", c.level, found, notice.Offer)
		}
	}
}

func TestFreePlayOffersOneHintThatCostsNothingUnlessItIsTaken(t *testing.T) {
	p := run(t, t.TempDir())
	g := p.start()

	offers := 0
	wasShown := false
	d := game.NewDealer(1)
	for range 2000 {
		g.Slide(game.AllMoves()[d.Pick(4)])
		notice, isShown := g.Notice()
		if isShown && notice.Offer != OfferHint {
			t.Fatalf("the offer is %d", notice.Offer)
		}
		if isShown && !wasShown {
			offers++
		}
		wasShown = isShown
	}

	if offers != 1 || g.Assisted() {
		t.Errorf("%d offers; assisted %v", offers, g.Assisted())
	}
}

func TestTheMethodEarnsThreeStarsAndOnlyTheFewestMovesEarnTheMark(t *testing.T) {
	p := run(t, t.TempDir())
	p.winLevel("6-7")
	player := p.profile.Player()
	if player.LevelStars("6-7") != 3 || player.HasFewest("6-7") {
		t.Errorf("the method earns %d stars, and the mark: %v", player.LevelStars("6-7"), player.HasFewest("6-7"))
	}

	level, _ := p.startLevel("6-7").Level()
	p.play(game.FormatMoves(level.Best()))
	if !p.again().profile.Player().HasFewest("6-7") {
		t.Error("the fewest moves earn no mark")
	}
}

func TestEachMilestoneComesOnce(t *testing.T) {
	p := run(t, t.TempDir())
	var chapters []int
	var sizes []game.Size
	for _, level := range append(journey.Chapters()[5].Levels, journey.Chapters()[6].Levels...) {
		for range 2 {
			milestone := p.winLevel(level.ID).Milestone
			if milestone.Chapter > 0 {
				chapters = append(chapters, milestone.Chapter)
			}
			if milestone.FirstWhole != (game.Size{}) {
				sizes = append(sizes, milestone.FirstWhole)
			}
		}
	}

	if got := fmt.Sprint(chapters, sizes); got != "[6 7] [3x3 4x4 5x5]" {
		t.Error(got)
	}
}
