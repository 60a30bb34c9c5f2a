package play_test

import (
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/journeymap"
	"slidepuzzle/ui/screen/screentest"
)

func TestAFirstWinListsOnlyItselfAndLeadsToTheLeaderboard(t *testing.T) {
	p := playing(t, screentest.FullDeal)
	p.AwaitText("in 32 moves or fewer")
	p.ByHand(screentest.ShortestWay)
	p.Expect("A perfect game", "Leaderboard for 3 × 3 1 Player 26 0:02.5 Play again")
	p.CheckLayout("a first win")

	win := p.Top()
	p.Click("scores")
	if p.Top() == win {
		t.Error("the leaderboard did not open")
	}
}

func TestAWinIsSignedOnlyWithANameThatIsFree(t *testing.T) {
	p := onAnyPicture(t)
	p.Profile.Enrol("Ada")
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)

	p.Retype("name", "ada")
	p.Press(input.Enter)
	p.Expect("Another player has that name.")
	p.Wait(time.Minute)
	p.Retype("name", "Bo")
	p.Press(input.Enter)
	p.Expect("1 Bo 26")
	if stored := p.Stored(); len(stored) != 1 || stored[0].Name != "Bo" {
		t.Errorf("recorded %v", stored)
	}
}

func TestAGameBelowTheBestFewIsListedLast(t *testing.T) {
	testenv.OnlyInFull(t)
	p := onAnyPicture(t)
	for seed := uint64(2); seed < 6; seed++ {
		p.Launch(session.Request{Seed: &seed}, "")
		p.Solve()
	}
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.RoundTrip + screentest.ShortestWay)
	p.Expect("Rank 5 of 5", "5 Player 38")
	p.CheckLayout("a fifth win")
}

func TestAWinFollowsTheLeaderboardsOrder(t *testing.T) {
	p := onAnyPicture(t)
	for i, delay := range []time.Duration{0, 10 * time.Second} {
		seed := uint64(2 + i)
		p.Launch(session.Request{Seed: &seed}, "")
		p.Slide("DU")
		p.Wait(delay)
		p.Solve()
	}
	p.StartBoard(screentest.FullDeal)
	p.ByHand(screentest.RoundTrip + screentest.ShortestWay)
	p.Expect("Rank 3 of 3")

	p.Profile.Set(settings.RankBy.To(settings.ByTime))
	p.NextPage()
	p.Expect("Rank 2 of 3", "2 Player 38")
}

func TestEveryStateOfAGameFits(t *testing.T) {
	p := screentest.Playing(t, game.NewDealer(1).Shuffle(game.Square(4), 15).String())
	steps := []struct {
		name  string
		enter func()
	}{
		{name: "a beginner's game", enter: func() {}},
		{name: "a game under way", enter: func() { p.Slide("D") }},
		{name: "the cost of a hint", enter: func() { p.Press("H") }},
		{name: "a hint", enter: func() { p.Press("H") }},
		{name: "a step being shown", enter: func() { p.Click("show_step") }},
		{name: "a pause", enter: func() { p.Press("P") }},
		{name: "Solve it", enter: func() { p.Click("solve") }},
		{name: "a race", enter: func() { p.Restart(mode.Race(p.PlayScreen().Game.Record())) }},
	}
	for _, step := range steps {
		step.enter()
		p.Wait(time.Second / 10)
		p.CheckLayout(step.name)
	}
}

func TestALevelThatGivesNoHintsIsShownAndItsWinFits(t *testing.T) {
	p := onAnyPicture(t)
	level, _ := journey.Find("2-7")
	p.Restart(mode.Level(level))
	p.AwaitArt()
	p.CheckLayout("a level")

	before := p.Top()
	p.Click("hint")
	if p.Top() == before {
		t.Fatal("Show me shows nothing")
	}
	p.Press(input.Escape)
	p.ExpectBoard(level.Board.String(), 0)
	p.ByHand(game.FormatMoves(level.Best()))
	p.Wait(time.Minute)
	p.CheckLayout("a level's win")
	if strings.Contains(p.Text(), "Leaderboard") {
		t.Errorf("the page says: %s", p.Text())
	}
}

func TestAChaptersLastWinIsCelebratedOnce(t *testing.T) {
	p := onAnyPicture(t)
	levels := journey.Chapters()[0].Levels
	for _, level := range levels[1:] {
		p.Profile.AddStars(level.ID, 1, func() {})
	}
	p.Restart(mode.Level(levels[0]))
	p.ByHand(game.FormatMoves(levels[0].Best()))
	win := p.Top()

	p.Wait(time.Minute)
	if !app.IsOpen[*journeymap.Milestone](p.App) {
		t.Fatalf("the page says: %s", p.Text())
	}
	p.Press(input.Escape)
	p.Wait(time.Minute)
	if p.Top() != win {
		t.Errorf("afterwards, the page says: %s", p.Text())
	}
}

func TestEveryStateOfARelaxedGameFits(t *testing.T) {
	p := relaxing(screentest.New(t), game.NewDealer(1).Shuffle(game.Square(10), 99).String())
	p.CheckLayout("a large Relaxed game")
	p.StartBoard(screentest.FullDeal)
	p.CheckLayout("a Relaxed game")
	p.Press("P")
	p.CheckLayout("its pause")
	p.Press("P")
	findAll(p)
	p.CheckLayout("its win")
}
