package household_test

import (
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

// withResults opens a household of Ada, who has two results, and Bo, who has one.
func withResults(t *testing.T) *screentest.Driver {
	t.Helper()
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "name = Ada\n")
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), "3 30 9 name=Ada\n3 31 9 name=Ada\n3 32 9 name=Bo\n")
	return screentest.Open(t, dir)
}

func expectWinners(t *testing.T, p *screentest.Driver, want string) {
	t.Helper()
	p.Flush()
	var names []string
	for _, e := range p.Profile.Entries() {
		names = append(names, e.Name)
	}
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the results are those of %q, want %q", got, want)
	}
}

func TestEachPlayerComesBackToTheirOwnGame(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide("DR")
	p.Press("N")
	p.GoHome()
	p.Flush()

	p.AddPlayer("Bo", false)
	if p.Page.Find("continue") != nil || !p.Profile.On(settings.Numbers) {
		t.Fatalf("Bo has the first player's game or settings: %s", p.Text())
	}

	p = p.Reopen()
	p.Click("players", "player:first", "continue")
	p.ExpectBoard("5 4 7/8 0 3/6 2 1", 2)
}

func TestANameThatIsTakenOrCannotBeSeenIsRefused(t *testing.T) {
	refusals := map[string]string{
		"b O":      "Another player has that name",
		"Bo\u200B": "Another player has that name",
		"\u200B":   "Type a name",
	}
	for name, want := range refusals {
		p := withResults(t)
		p.AddPlayer(name, false)
		p.Expect(want)
		p.CheckLayout("a refused name")
	}
}

func TestRenamingTakesTheResultsAlong(t *testing.T) {
	p := withResults(t)
	p.Click("players")
	p.CheckLayout("the players")
	p.Click("edit:first")
	p.CheckLayout("a player's form")

	p.Retype("name", "Cy")
	p.Click("colour:3", "ok")
	p = p.Reopen()
	expectWinners(t, p, "Cy Cy Bo")
	if colour := p.Profile.Player().Colour(); colour != 2 {
		t.Errorf("the colour is %d", colour)
	}
}

func TestRemovingAPlayerAsksFirstAndCanBeUndone(t *testing.T) {
	p := withResults(t)
	p.Click("players", "edit:first", "remove")
	p.Expect("Remove Ada?")
	p.CheckLayout("the question before a removal")
	p.Press(input.Enter)
	expectWinners(t, p, "Ada Ada Bo")

	p.Click("players", "edit:first", "remove", "yes")
	p.Expect("The player Ada is in the bin")
	expectWinners(t, p, "Bo")
	if name := p.Profile.Player().Name(); name != "Bo" {
		t.Errorf("%s is playing", name)
	}

	p.Click("notice:undo")
	expectWinners(t, p.Reopen(), "Ada Ada Bo")
}

func TestTwoPlayersCanBeMergedAndSeparatedAgain(t *testing.T) {
	p := withResults(t)
	bo := p.Profile.Named("Bo").ID
	p.Click("players", "edit:"+bo, "merge")
	p.Expect("1 game", "2 games")
	p.CheckLayout("merging")

	p.Click("into:first")
	p.Expect("The two players are now one")
	p = p.Reopen()
	expectWinners(t, p, "Ada Ada Ada")

	p.Click("players", "edit:first")
	p.CheckLayout("a merged player's form")
	p.Click("unmerge:" + bo)
	expectWinners(t, p.Reopen(), "Ada Ada Bo")
}

func TestAWinCannotBeSignedWithAnothersName(t *testing.T) {
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), "3 99 99 name=Ada\n")
	p := screentest.Open(t, dir)
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)

	p.Click("name")
	p.Handle(input.Event{Kind: input.Typed, Text: "ada"})
	p.Press(input.Enter)
	p.Expect("Another player has that name")
	if stored := p.Stored(); stored[1].Name != "" {
		t.Errorf("recorded %v", stored)
	}
}
