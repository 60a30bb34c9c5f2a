package screen

import (
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

func (p *driver) addPlayer(name string, young bool) {
	p.t.Helper()
	p.click("players", "add")
	p.Handle(input.Event{Kind: input.Typed, Text: name})
	if young {
		p.click("young")
	}
	p.keys(input.Enter)
	p.wait(time.Second)
}

func TestEachPlayerComesBackToTheirOwnGame(t *testing.T) {
	p := playing(t, fullDeal)
	p.slide("DR")
	p.keys("N", input.Escape)
	p.addPlayer("Bo", false)
	if p.page.Find("continue") != nil || !p.profile.On(settings.Numbers) {
		t.Fatalf("Bo has the first player's game or settings: %s", p.text())
	}
	p.addPlayer(" bO", false)
	p.expect("Another player has that name")
	p = p.reopen()
	p.click("players", "player:first", "continue")
	p.expectBoard("5 4 7/8 0 3/6 2 1", 2)
}

func TestAWinCannotBeSignedWithAnothersName(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "scores.txt"), "3 99 99 name=Ada\n")
	p := playerIn(t, dir)
	p.launch(fullDeal)
	p.byHand(shortestWay)
	p.click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "ada"})
	p.keys(input.Enter)
	if p.expect("Another player has that name"); p.stored()[1].Name != "" {
		t.Errorf("recorded %v", p.stored())
	}
}

func TestWatchingAReplayAndSwitchingPlayerEarnsNoRank(t *testing.T) {
	p := playing(t, fullDeal)
	p.byHand(shortestWay)
	p.keys(input.Escape)
	p.addPlayer("Guest", false)
	p.click("scores", "watch")
	p.keys(input.Escape, input.Escape)
	p.addPlayer("Bo", false)
	p.click("scores", "again")
	p.expect("A practice game", "has been shown")
	p.byHand(shortestWay)
	p.expect("Practice: a solution had been shown")
	p.keys("F5")
	p.byHand("DU" + shortestWay)
	p.expect("2 moves more than your last try")
}

func TestAYoungPlayerHasNothingToReadAndNothingToRemove(t *testing.T) {
	p := newPlayer(t)
	p.addPlayer("Mia", true)
	allowed := regexp.MustCompile(`^(picture:|player:)|^(players|cover|play|sheet|cancel|cards:bar)$`)
	for _, click := range []string{"players", "cancel"} {
		p.click(click)
		for _, c := range p.page.Controls {
			if !allowed.MatchString(c.ID) {
				t.Errorf("Mia can press %s", c.ID)
			}
		}
	}
	p.click("picture:koi")
	p.awaitArt()
	p.wait(15 * time.Second)
	if _, offered := p.play().game.Hint(); !offered || p.text() != "" {
		t.Errorf("a hint is offered: %v; the page says %q", offered, p.text())
	}
	p.followHints()
	p.pointer(input.PointerMove, layout.Point{})
	if !isOpen[*win](&p.stack) || p.text() != "" {
		t.Errorf("after the win, the page says %q", p.text())
	}
}

func TestTheShelfContinuesAndRemoves(t *testing.T) {
	p := newPlayer(t)
	for _, moves := range []string{roundTrip, roundTrip + "D"} {
		p.launch(fullDeal)
		p.slide(moves)
	}
	p.keys("F2", input.Escape)
	p.click("shelf")
	p.expect("12 moves", "13 moves")
	games := p.games.Unfinished()
	p.click("remove:"+games[0].ID, "yes", "game:"+games[1].ID)
	p.expectBoard(fullDeal, 12)
	if left := p.reopen().games.Unfinished(); len(left) != 1 {
		t.Errorf("%d games are left", len(left))
	}
}
