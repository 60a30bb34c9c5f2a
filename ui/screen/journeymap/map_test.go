package journeymap_test

import (
	"strings"
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func openMap(t *testing.T) *screentest.Driver {
	t.Helper()
	p := screentest.New(t)
	p.ShowJourney()
	p.NextPage()
	return p
}

func TestANewPlayerIsOneKeyFromTheFirstLesson(t *testing.T) {
	p := openMap(t)
	p.CheckLayout("a new player's map")
	p.Press(input.Enter)
	p.Expect("Your turn: slide 4 up.")
}

func TestALessonComesBeforeItsLevelUntilThatIsSolved(t *testing.T) {
	p := openMap(t)
	p.Click("chapter:2", "level:2-1")
	p.Expect("Steering a tile")
	press(p, "next", "next", "next")
	p.AwaitText("Level 2-1")
	p.Slide(game.FormatMoves(levelOf("2-1").Taught()))
	p.AwaitText("Pieces uncovered: 1 of 9")

	p.Press(input.Escape)
	p.Click("level:2-1")
	p.AwaitText("Level 2-1")
	if strings.Contains(p.Text(), "Your turn") {
		t.Error("the lesson comes again")
	}
}

func TestALessonCanBeTakenAgainFromTheMap(t *testing.T) {
	p := openMap(t)
	p.Click("chapter:5", "lesson:stuck_column")
	p.Expect("Send 7 far away")
	p.Press(input.Escape)
	p.Expect("Journey")
}

func TestAMapWithStarsFits(t *testing.T) {
	p := openMap(t)
	for i, level := range journey.Levels()[:40] {
		p.Profile.AddStars(level.ID, 1+i%3, func() {})
	}
	p.Profile.MarkFewest("5-3")
	p.NextPage()

	p.Expect("79 of 216")
	p.CheckLayout("the map in chapter 5")
}

func TestNeighbouringLevelsHaveDifferentPictures(t *testing.T) {
	pictures := assets.PictureIDs()
	levels := journey.Levels()
	for i := 1; i < len(levels); i++ {
		if levels[i].Picture(pictures) == levels[i-1].Picture(pictures) {
			t.Errorf("%s has the picture of the level before", levels[i].ID)
		}
	}
}

func TestALevelOfTheWholeMethodRemindsOfTheRuleThatItNeedsNow(t *testing.T) {
	level := levelOf("6-3")
	p := screentest.New(t)
	p.Restart(mode.Level(level))
	p.AwaitText("Level 6-3")

	pages := ""
	for _, m := range level.Taught() {
		pages += p.Text()
		p.Slide(m.String())
	}
	rules := []string{"front of your tile", "A row's last two tiles are a pair", "at the foot of the column"}
	for _, rule := range rules {
		if !strings.Contains(pages, rule) {
			t.Errorf("it never says %q", rule)
		}
	}
}

func TestTheJourneyEndsByNameAndLeadsToAWholeGame(t *testing.T) {
	p := screentest.New(t)
	for _, level := range journey.Levels() {
		p.Profile.AddStars(level.ID, 1, func() {})
	}
	last := levelOf("8-9")
	p.Play(mode.Level(last))
	p.AwaitText("Level 8-9")

	p.Slide(game.FormatMoves(last.Best()))
	p.Expect("Journey done!", "Solved in the fewest moves", "Play a 4 × 4")
}

func TestAPlayerWhoJumpsAheadHasTheLessonsThatTheyMissed(t *testing.T) {
	p := openMap(t)
	p.Click("chapter:5", "level:5-7")
	p.CheckLayout("a lesson that others follow")
	for _, id := range []string{"2-1", "5-1", "5-2", "5-5"} {
		lesson := levelOf(id).LatestLesson()
		p.Expect(p.Language.LessonAbout(lesson))
		for range lesson.Steps {
			press(p, "next")
		}
	}
	p.AwaitText("Level 5-7")
}

func TestLessonsThatWereSkippedStayAwayFromThatPlayerAlone(t *testing.T) {
	p := openMap(t)
	p.Click("chapter:5", "level:5-7")
	press(p, "skip_lessons")
	p.AwaitText("Level 5-7")
	p.Play(mode.Level(levelOf("5-8")))
	p.AwaitText("Level 5-8")

	p.BecomeYoung("Mia")
	p.Play(mode.Level(levelOf("5-8")))
	p.AwaitText("Steering a tile")
}

func TestAMarkClaimsTheFewestMovesOnlyWhereTheyAreProven(t *testing.T) {
	p := screentest.New(t)
	level := levelOf("7-8")
	p.Restart(mode.Level(level))
	p.AwaitText("Level 7-8")

	p.Slide(game.FormatMoves(level.Best()))
	p.AwaitText("No shorter solution is known")
	if strings.Contains(p.Text(), "fewest") {
		t.Errorf("the page claims too much: %s", p.Text())
	}
}
