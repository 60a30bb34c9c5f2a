package journeymap_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/session"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func levelOf(id string) journey.Level {
	level, _ := journey.Find(id)
	return level
}

func openLesson(t *testing.T, lesson journey.Lesson) *screentest.Driver {
	t.Helper()
	p := screentest.New(t)
	p.ShowLesson(lesson)
	p.NextPage()
	return p
}

func clickTiles(p *screentest.Driver, tiles ...int) {
	for _, tile := range tiles {
		p.Click(board.TileID(tile))
	}
}

// press clicks controls slowly enough not to make a double-click.
func press(p *screentest.Driver, ids ...string) {
	for _, id := range ids {
		p.StandStill(time.Second)
		p.Click(id)
	}
}

// watch lets time pass until the page has a text.
func watch(p *screentest.Driver, text string) {
	p.T.Helper()
	const mostSeconds = 300
	for range mostSeconds {
		if strings.Contains(p.Text(), text) {
			return
		}
		p.StandStill(time.Second)
	}
	p.Expect(text)
}

func TestALessonWaitsAndTakesOnlyItsOwnMove(t *testing.T) {
	p := openLesson(t, levelOf("4-1").LatestLesson())
	p.StandStill(time.Minute)
	p.Expect("Send 3 far away", "Your turn: slide 3 down.")

	clickTiles(p, 7)
	p.Press(input.Up)
	p.Expect("Your turn: slide 3 down.")

	clickTiles(p, 3)
	p.Expect("Your turn: slide 2 left.")
	p.Press(input.Left)
	p.Expect("Your turn: slide 5 up.")
}

func TestBackNextAndShowMe(t *testing.T) {
	p := openLesson(t, levelOf("4-1").LatestLesson())
	p.Click("show_me")
	watch(p, "Put 2 in the corner")
	p.StandStill(time.Minute)
	p.Expect("Put 2 in the corner", "Your turn")

	p.Click("next")
	p.Expect("Leave 2 parked")
	p.Click("previous", "previous")
	p.Expect("Two rows down", "Your turn: slide 3 down.")
	p.Click("step:3")
	p.Expect("2 slides home, and 3 follows.")
}

func TestEveryLessonCanBeClickedThroughAndLeadsToItsLevel(t *testing.T) {
	p := screentest.New(t)
	for _, chapter := range journey.Chapters() {
		for _, lesson := range chapter.Lessons() {
			p.Launch(session.Request{Level: lesson.Level.ID}, "")
			p.NextPage()
			for i, step := range lesson.Steps {
				p.Expect(p.Language.StepCaption(step, 0).Text)
				for _, advice := range step.Advice {
					p.Expect(p.Language.YourTurn(advice))
					clickTiles(p, advice.Mover)
				}
				if i < len(lesson.Steps)-1 && strings.Contains(p.Text(), "Press Next") && !isOn(p, lesson.Steps[i+1]) {
					press(p, "next")
				}
			}

			p.Expect("Well done!")
			press(p, "next")
			p.AwaitText("Level " + lesson.Level.ID)
		}
	}
}

func isOn(p *screentest.Driver, step journey.Step) bool {
	return strings.Contains(p.Text(), p.Language.StepCaption(step, 0).Text)
}

func TestALessonCanBeFollowedByEar(t *testing.T) {
	lesson := levelOf("1-1").LatestLesson()
	start := lesson.Steps[0].Board
	p := openLesson(t, lesson)
	p.Announced = nil
	p.Press("B", input.Left, input.Up)

	want := []string{
		p.Language.BoardAloud(start),
		"Your turn: slide 4 up.",
		p.Language.Slides(start, game.Up),
		access.Sentences("Do it again", "Now the gap is in 7's place.", "Your turn: slide 7 left."),
	}
	if !slices.Equal(p.Announced, want) {
		t.Errorf("got %q, want %q", p.Announced, want)
	}
}

func TestEnterGoesOnOnlyFromAStepWithNoMoveLeft(t *testing.T) {
	p := openLesson(t, levelOf("3-1").LatestLesson())
	p.Press(input.Enter, input.Enter, input.Enter)
	p.Expect("2 waits in the corner")
}

func TestAWalkthroughPlaysTheMethodWithItsCaptions(t *testing.T) {
	p := openLesson(t, levelOf("5-7").Walkthrough())
	for _, caption := range []string{"Send 7 far away", "Park 4 in 7's place", "Turn 4 and 7 in", "Well done!"} {
		watch(p, caption)
	}
}

func TestAMilestoneShowsEachOfItsOccasions(t *testing.T) {
	p := screentest.New(t)
	p.ShowMilestone(journey.Milestone{Chapter: 7, FirstWhole: game.Square(5), Picture: "dog"})
	p.AwaitText("Your first whole 5 × 5!")
	p.CheckLayout("the first whole board")

	press(p, "go_on")
	p.Expect("Chapter 7 is complete!", "now in your gallery")
	p.CheckLayout("a chapter's picture")

	press(p, "go_on")
	if strings.Contains(p.Text(), "complete") {
		t.Error("the milestone stays")
	}
}

func TestLessonsFit(t *testing.T) {
	for _, lesson := range []journey.Lesson{levelOf("5-2").LatestLesson(), levelOf("7-9").Walkthrough()} {
		p := openLesson(t, lesson)
		p.CheckLayout("a lesson's first step")
		p.Click("next")
		p.CheckLayout("a lesson's second step")
	}
}
