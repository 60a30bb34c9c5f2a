package app

import (
	"slices"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/ui/screen/journeymap"
)

// takenLesson is a lesson that a player has finished or skipped. It is
// remembered so that leaving a level unsolved does not bring its lessons back.
type takenLesson struct{ playerID, lessonID string }

// afterAnyLessons begins a game once the player has had the lessons that it needs, one after another.
func (a *App) afterAnyLessons(m mode.Mode, begin func()) {
	due := a.lessonsDue(m)
	if len(due) == 0 {
		begin()
		return
	}

	introduction := journeymap.Introduction{
		IsLast: len(due) == 1,
		Finish: func() {
			a.markTaken(due[0])
			a.afterAnyLessons(m, begin)
		},
		SkipAll: func() {
			a.markTaken(due...)
			begin()
		},
	}
	a.CloseGame()
	a.Open(journeymap.NewIntroduction(a.Env, due[0], introduction))
}

func (a *App) lessonsDue(m mode.Mode) []journey.Lesson {
	level, isLevel := journey.Find(m.Setup().Level)
	if !isLevel {
		return nil
	}

	player := a.Profile.Player()
	due := level.LessonsDue(func(l journey.Level) bool { return player.LevelStars(l.ID) > 0 })
	return slices.DeleteFunc(due, func(lesson journey.Lesson) bool {
		return slices.Contains(a.takenLessons, takenLesson{playerID: player.ID, lessonID: lesson.ID})
	})
}

func (a *App) markTaken(lessons ...journey.Lesson) {
	for _, lesson := range lessons {
		a.takenLessons = append(a.takenLessons, takenLesson{playerID: a.Profile.Player().ID, lessonID: lesson.ID})
	}
}
