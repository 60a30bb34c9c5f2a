package words

import (
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
)

func TestEveryStepOfALessonIsShortAndTrue(t *testing.T) {
	const mostWords = 20
	claimsMet := map[string]bool{}

	for _, chapter := range journey.Chapters() {
		for _, lesson := range chapter.Lessons() {
			about := English().LessonAbout(lesson)
			if isTrue, speaksOfBoard := aboutClaims[about]; speaksOfBoard {
				claimsMet[about] = isTrue(lesson.Steps[0].Board)
			}

			for _, step := range lesson.Steps {
				caption := English().StepCaption(step, 0)
				if words := strings.Fields(caption.Title + " " + caption.Text); len(words) > mostWords {
					t.Errorf("%s takes %d words", step.Name, len(words))
				}

				isTrue := stepClaims[caption.Text]
				s := lessonScene{Step: step, start: step.Board, end: step.BoardAfter(len(step.Advice))}
				if isTrue == nil || !isTrue(s) {
					t.Errorf("%s: %q is not known to be true", lesson.ID, caption.Text)
				}
			}
		}
	}

	for about := range aboutClaims {
		if !claimsMet[about] {
			t.Errorf("%q is untrue, or is never said", about)
		}
	}
}

func TestEveryPartOfTheJourneyHasItsWords(t *testing.T) {
	l := English()
	var captions []Caption
	for _, side := range []int{3, 4, 5} {
		captions = append(captions, l.FirstWholeMilestone(game.Square(side)))
	}
	for _, chapter := range journey.Chapters() {
		captions = append(captions, l.ChapterMilestone(chapter.Number), Caption{Title: l.ChapterTitle(chapter)})
		for _, lesson := range chapter.Lessons() {
			captions = append(captions, Caption{Title: l.LessonTitle(lesson), Text: l.LessonAbout(lesson)})
		}
		for _, level := range chapter.Levels {
			captions = append(captions, Caption{Title: l.LevelTask(level), Text: l.LessonRule(level.LatestLesson())})
		}
	}

	for _, caption := range captions {
		if strings.ContainsAny(caption.Title+caption.Text, "⟦{") {
			t.Errorf("%q", caption)
		}
	}
}

func TestLevelTasks(t *testing.T) {
	tasks := map[string]string{
		"1-1": "Bring every tile home",
		"2-1": "Bring 1 home",
		"2-8": "Bring 1 and 2 home",
		"3-5": "Bring 1, 2, 3 and 4 home",
		"8-1": "Solve it in 7 moves, the fewest possible",
	}
	for id, want := range tasks {
		level, _ := journey.Find(id)
		if got := English().LevelTask(level); got != want {
			t.Errorf("%s: %q", id, got)
		}
	}
}
