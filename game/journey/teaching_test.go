package journey

import (
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// whims is how many learners try a level, each making its own choices.
const whims = 50

func TestALearnerFinishesEveryLevelWithTheRulesTaughtSoFar(t *testing.T) {
	for _, level := range Levels() {
		for seed := range uint64(whims) {
			if l, won := play(level.Board, level.Goal.Tiles(level.Board), level.Chapter, seed); !won {
				t.Fatalf("%s: learner %d is lost at %v", level.ID, seed, l.board)
			}
		}
	}
}

func TestEachLevelOfANewRuleNeedsIt(t *testing.T) {
	for _, c := range Chapters()[oneTile-1 : lastTwoRows] {
		for _, level := range c.Levels {
			if _, won := play(level.Board, level.Goal.Tiles(level.Board), c.Number-1, 0); won {
				t.Errorf("%s is solved without its chapter's rule", level.ID)
			}
		}
	}
}

func TestALearnerSolvesAny4x4(t *testing.T) {
	const deals = 1000
	size, moves, stuck := game.Square(4), 0, 0
	for seed := range uint64(deals) {
		b := game.NewDealer(seed).Shuffle(size, size.LastCell())
		l, _ := play(b, method.Goal{}.Tiles(b), lastTwoRows, seed)
		if !l.board.IsSolved() {
			t.Fatalf("%v: the learner is lost at %v", b, l.board)
		}
		moves, stuck = moves+l.moves, stuck+min(l.laps, 1)
	}
	t.Logf("%d moves on average; %d games met a stuck corner", moves/deals, stuck)
}

// firstChapter tells where each kind of step is taught.
var firstChapter = map[method.Kind]int{
	method.FillGap: firstSlides, method.Place: oneTile,
	method.ParkFirst: pairs, method.ParkSecond: pairs, method.TurnIn: pairs,
	method.Untangle: stuckCorner, method.TurnLast: lastTwoRows,
}

// latestRule is the latest chapter whose rule the hints use on a board.
func latestRule(b game.Board, goal method.Goal) (chapter int) {
	coach := method.NewCoach(goal)
	for a, ok := coach.Advise(b); ok; a, ok = coach.Advise(b) {
		chapter = max(chapter, firstChapter[a.Step.Kind])
		if a.Part.Shape == method.Column && a.Step.Kind != method.FillGap {
			chapter = lastTwoRows
		}
		b, _ = b.Slide(a.Move)
	}
	return chapter
}

func TestHintsAndDemosUseTheChaptersRuleAndNoLaterOne(t *testing.T) {
	for _, c := range Chapters()[:lastTwoRows] {
		if got := latestRule(c.Demo, c.DemoGoal); got != c.Number {
			t.Errorf("the demo of chapter %d shows the rule of chapter %d", c.Number, got)
		}
		for _, level := range c.Levels {
			if got := latestRule(level.Board, level.Goal); got != c.Number {
				t.Errorf("the hints of %s use the rule of chapter %d", level.ID, got)
			}
		}
	}
}
