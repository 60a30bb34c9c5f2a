package leaderboard_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen/screentest"
)

const results = `3 20 50 name=Ada par=14 date=2026-12-01
3 25 60 name=Bo par=25 date=2026-12-02 mood=fine
3 30 20 name=Cy par=28 date=2026-12-03
3 5 5 name=Di assisted=yes date=2026-12-04
4 99 99 name=Bo daily=2026-12-25
`

func open(t *testing.T, scores string) *screentest.Driver {
	t.Helper()
	dir := t.TempDir()
	screentest.WriteFile(t, filepath.Join(dir, "settings.txt"), "name = Ada\n")
	screentest.WriteFile(t, filepath.Join(dir, "scores.txt"), scores)
	p := screentest.Open(t, dir)
	p.Click("scores")
	return p
}

// expectRows goes by the names that the page shows under the table's titles.
func expectRows(t *testing.T, p *screentest.Driver, want string) {
	t.Helper()
	_, table, _ := strings.Cut(p.Text(), "Rank ")
	names := regexp.MustCompile(`\b(Ada|Bo|Cy|Di)\b`).FindAllString(table, -1)
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the rows are %q, want %q:\n%s", got, want, p.Text())
	}
}

func TestTheFirstViewHasOnlyRankedGamesInTheChosenOrder(t *testing.T) {
	p := open(t, results)
	expectRows(t, p, "Ada Bo Cy")
	p.Expect("Perfect", "+6")
	p.CheckLayout("the leaderboard")

	p.Click("order:2")
	expectRows(t, p, "Cy Ada Bo")
	p.Click("order:1")
	expectRows(t, p, "Bo Cy Ada")

	if order := settings.RankBy.In(p.Reopen().Profile.Settings); order != settings.ByPar {
		t.Errorf("the order that is remembered is %s", order)
	}
}

func TestTheFiltersShowAllGamesOrOnePlayers(t *testing.T) {
	p := open(t, results)
	p.Click("all_games")
	expectRows(t, p, "Di Cy Bo Ada")
	p.Expect("With help", "The latest ranked games")
	p.CheckLayout("all games")

	p.Click("player", "show:"+p.Profile.Named("Bo").ID)
	expectRows(t, p, "Bo")
}

func TestARemovalAsksNothingAndUndoPutsTheLineBackAsItWas(t *testing.T) {
	p := open(t, results)
	p.Click("row:1", "remove")
	expectRows(t, p, "Ada Cy")
	p.Expect("The result is in the bin")

	p.Ctrl("Z")
	p.Flush()
	expectRows(t, p, "Ada Bo Cy")
	text, err := os.ReadFile(filepath.Join(p.Dir, "scores.txt"))
	if err != nil || string(text) != results {
		t.Errorf("the file holds %q, %v", text, err)
	}
}

func TestTodaysPuzzleSetsTheHouseholdSideBySide(t *testing.T) {
	p := open(t, results)
	p.Click("size:3")
	p.Expect("Today's puzzle", "Place 1", "No result yet")
	p.CheckLayout("today's puzzle")

	p.Click("daily")
	if day := p.PlayScreen().Game.Setup().Daily; day != "2026-12-25" {
		t.Errorf("the game is that of %q", day)
	}
}

func TestTodaysPuzzleChangesAtMidnight(t *testing.T) {
	p := open(t, results)
	p.Click("size:3")
	p.Wait(24 * time.Hour)

	p.Click("daily")
	if day := p.PlayScreen().Game.Setup().Daily; day != "2026-12-26" {
		t.Errorf("the game is that of %q", day)
	}
}

func TestARelaxedGameIsNeverListed(t *testing.T) {
	p := screentest.New(t)
	board, err := game.ParseBoard(screentest.FullDeal)
	screentest.Must(t, err)
	p.Restart(mode.Relaxed.Play(p.Profile, mode.Setup{Board: board, Picture: "dog"}))
	moves, err := game.ParseMoves(screentest.ShortestWay)
	screentest.Must(t, err)
	for _, move := range moves {
		p.Games.Current().Slide(move)
	}
	if !p.Profile.SolvedPictures()["dog"] {
		t.Fatal("the game was not won")
	}

	p = p.Reopen()
	p.Click("scores", "all_games")
	p.Expect("No ranked games of 3 × 3 yet")
	p.CheckLayout("an empty leaderboard")
}

func TestWatchingAReplayAndSwitchingPlayerEarnsNoRank(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	goHome := func() {
		p.GoHome()
		p.Flush()
	}

	goHome()
	p.AddPlayer("Guest", false)
	p.Click("scores", "watch")
	goHome()
	p.AddPlayer("Bo", false)
	p.Click("scores", "again")
	p.ByHand(screentest.ShortestWay)

	if stored := p.Stored(); len(stored) != 2 || !stored[1].Practice {
		t.Errorf("recorded %v", stored)
	}
}

func TestManySizesAndLongNamesFit(t *testing.T) {
	long := strings.Repeat("Wolfeschlegelstein", 10)
	p := open(t, "3 30 9 name="+long+"\n2 4 1\n6 400 9000\n4x3 50 9\n10 9000 9\n7 900 9\n8 900 9\n")
	p.CheckLayout("many sizes")
}
