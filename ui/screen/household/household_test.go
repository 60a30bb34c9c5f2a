package household_test

import (
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/play"
	"slidepuzzle/ui/screen/screentest"
)

func TestAWinCannotBeSignedWithAnothersName(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), "3 99 99 name=Ada\n")
	p := screentest.Open(t, dir)
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	p.Click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "ada"})
	p.Press(input.Enter)
	if p.Expect("Another player has that name"); p.Stored()[1].Name != "" {
		t.Errorf("recorded %v", p.Stored())
	}
}

func TestAYoungPlayerHasNothingToReadAndNothingToRemove(t *testing.T) {
	p := screentest.New(t)
	p.AddPlayer("Mia", true)
	allowed := regexp.MustCompile(`^(picture:|player:|style:)|^digit:|^(players|settings|cover|play|sheet|cancel|cards:bar)$`)
	for _, click := range []string{"players", "cancel"} {
		p.Click(click)
		for _, c := range p.Page.Controls {
			if !allowed.MatchString(c.ID) {
				t.Errorf("Mia can press %s", c.ID)
			}
		}
	}
	p.Click("picture:koi")
	p.AwaitArt()
	p.Wait(15 * time.Second)
	if _, offered := p.PlayScreen().Game.Hint(); !offered || p.Text() != "" {
		t.Errorf("a hint is offered: %v; the page says %q", offered, p.Text())
	}
	p.FollowHints()
	p.Pointer(input.PointerMove, layout.Point{})
	if !app.IsOpen[*play.Win](p.App) || p.Text() != "" {
		t.Errorf("after the win, the page says %q", p.Text())
	}
}

func TestTheShelfContinuesAndRemoves(t *testing.T) {
	p := screentest.New(t)
	for _, moves := range []string{screentest.RoundTrip, screentest.RoundTrip + "D"} {
		p.StartBoard(screentest.FullDeal)
		p.Slide(moves)
	}
	p.Press("F2", input.Escape)
	p.Click("shelf")
	games := p.Games.Unfinished()
	p.Click("remove:"+games[0].ID, "game:"+games[1].ID)
	p.ExpectBoard(screentest.FullDeal, 12)
	if left := p.Reopen().Games.Unfinished(); len(left) != 1 {
		t.Errorf("%d games are left", len(left))
	}
}
