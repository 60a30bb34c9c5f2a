package journey

import (
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/coach"
	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
)

// learners is how many try each level, each making its own choices.
const learners = 200

func TestAnyRouteByTheLessonsSoFarFinishesALevelWithThreeStars(t *testing.T) {
	for _, level := range Levels() {
		for seed := range uint64(learners) {
			l := newLearner(level, seed)
			l.play()
			if !l.hasWon() {
				t.Fatalf("%s: learner %d is lost at %v", level.ID, seed, l.board)
			}
			if level.Chapter != FewestMovesChapter && level.Limits.Earned(l.moves) != rating.MostStars {
				t.Fatalf("%s: learner %d takes %d moves, and loses a star", level.ID, seed, l.moves)
			}
		}
	}
}

func TestEachRuleIsNeededByTheLevelThatItComesBefore(t *testing.T) {
	rules := map[string]bool{
		"steer": true, "keep": true, "pair": true, "stuck": true, "trapped": true,
		"last_square": true, "columns": true, "stuck_column": true,
	}
	for _, lesson := range lessons() {
		if !rules[lesson.ID] {
			continue
		}

		l := newLearner(lesson.Level, 0)
		l.knows[lesson.ID] = false
		l.play()
		if l.hasWon() {
			t.Errorf("%s is solved without the lesson %q", lesson.Level.ID, lesson.ID)
		}
	}
}

func TestHintsUseNoIdeaBeforeItsLesson(t *testing.T) {
	for _, level := range Levels() {
		knows := newLearner(level, 0).knows
		for _, step := range level.Walkthrough().Steps {
			needed := LessonFor(step.Advice[0]).ID
			if !knows[needed] {
				t.Errorf("%s needs the lesson %q, which comes later", level.ID, needed)
			}
		}
	}
}

func TestALearnerSolvesAny4x4(t *testing.T) {
	const deals = 1000
	size := game.Square(4)
	afterTheMethod, _ := Find("6-1")

	moves := 0
	for seed := range uint64(deals) {
		level := afterTheMethod
		level.Board = game.NewDealer(seed).Shuffle(size, size.LastCell())
		l := newLearner(level, seed)
		l.play()
		if !l.board.IsSolved() {
			t.Fatalf("%v: the learner is lost at %v", level.Board, l.board)
		}
		moves += l.moves
	}
	t.Logf("%d moves on average", moves/deals)
}

// helpTaken counts what a fallible learner took from the screen.
type helpTaken struct{ waysBack, lessons, hints, restarts int }

// playFallibly lets a learner who slips at one move in ten play a level. Beyond its lessons it has only
// what the screen offers: the coach's line and its button, Hint where the level has one, and Restart.
func playFallibly(level Level, seed uint64, help *helpTaken) *learner {
	l := newLearner(level, seed)
	l.slipOneIn = 10
	watcher := coach.New(l.board, level.Goal)
	l.onMove = func(m game.Move) { watcher.Follow(game.Step{Move: m}) }

	for !l.hasWon() && l.moves < maxLearnerMoves {
		l.play()
		notice, isNoticed := watcher.Notice()
		hint, _ := method.NewAdviser(level.Goal).Advise(l.board)

		switch {
		case isNoticed && notice.Kind == coach.Broken:
			help.waysBack++
			for _, m := range notice.WayBack {
				l.board = l.board.After(m)
				l.onMove(m)
			}
		case !l.isLost:
			// It has won, or has slipped and will look afresh.
		case isNoticed && notice.Kind == coach.Stuck && !l.knows[LessonFor(hint).ID]:
			help.lessons++
			l.knows[LessonFor(hint).ID] = true
		case level.Help != Unaided:
			help.hints++
			l.slide(hint.Move)
		default:
			help.restarts++
			l.moves++ // so that restarting for ever ends too
			l.board = level.Board
			watcher = coach.New(l.board, level.Goal)
		}
	}
	return l
}

func TestALearnerWhoSlipsAtOneMoveInTenStillFinishesEveryLevel(t *testing.T) {
	tries := 100
	if testing.Short() {
		tries = 15
	}

	var help helpTaken
	for _, level := range Levels() {
		for seed := range uint64(tries) {
			l := playFallibly(level, seed, &help)
			if !l.hasWon() {
				t.Fatalf("%s: learner %d gives up at %v", level.ID, seed, l.board)
			}
		}
	}

	games := tries * len(Levels())
	t.Logf("in %d games: %+v", games, help)
	if help.waysBack == 0 {
		t.Error("the coach never helps")
	}
	if help.restarts > games/20 {
		t.Error("the learner has to start again too often")
	}
}
