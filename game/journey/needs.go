package journey

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// This file tells which lessons a level or a hint needs.

// LatestLesson returns the last lesson that comes before a level.
func (l Level) LatestLesson() Lesson {
	var latest Lesson
	for _, lesson := range ChapterOf(l).Lessons() {
		if lesson.Level.Number <= l.Number {
			latest = lesson
		}
	}
	return latest
}

// LessonsDue lists, in order, the lessons that a player should have before a level.
// They are the level's own, and any other that it needs and that none of the
// player's solved levels did. A level that is solved has none.
func (l Level) LessonsDue(isSolved func(Level) bool) []Lesson {
	if isSolved(l) {
		return nil
	}

	var due []Lesson
	for _, lesson := range lessons() {
		if lesson.Level == l || l.needs(lesson) && !isLearnt(lesson, isSolved) {
			due = append(due, lesson)
		}
	}
	return due
}

// isLearnt reports whether the player has solved a level that needs a lesson.
func isLearnt(lesson Lesson, isSolved func(Level) bool) bool {
	return slices.ContainsFunc(Levels(), func(l Level) bool { return isSolved(l) && l.needs(lesson) })
}

// needs reports whether a level rests on a lesson. That is true of the lessons
// before it in its chapter, and of those in earlier chapters that the method uses on it.
func (l Level) needs(lesson Lesson) bool {
	if lesson.Level.Chapter == l.Chapter {
		return lesson.Level.Number <= l.Number
	}
	if lesson.Level.Chapter > l.Chapter || l.Chapter == FewestMovesChapter {
		return false
	}

	adviser := method.NewAdviser(l.Goal)
	b := l.Board
	for !l.Goal.Reached(b) {
		advice, _ := adviser.Advise(b)
		if lesson.isUsedBy(advice) {
			return true
		}
		b = b.After(advice.Moves...)
	}
	return false
}

// isUsedBy reports whether a step of the method takes the lesson's idea.
func (l Lesson) isUsedBy(advice method.Advice) bool {
	switch advice.Step.Kind {
	case method.FillGap:
		return false // anyone can see an ending that fills itself
	case method.ParkFirst, method.ParkSecond, method.SendAway:
		return l.ID == "steer" || l.ID == lessonIDFor(advice) // parking a tile is steering it
	default:
		return l.ID == lessonIDFor(advice)
	}
}

// Reminder returns the earlier lesson that a board of the level needs just now.
// It reports false in a test, and in a level that practises one idea.
func (l Level) Reminder(b game.Board) (Lesson, bool) {
	if !l.usesWholeMethod() || l.Help == Unaided || l.Goal.Reached(b) {
		return Lesson{}, false
	}

	advice, _ := method.NewAdviser(l.Goal).Advise(b)
	return LessonFor(advice), true
}

// LessonFor returns the lesson that explains a hint, on a board of any size.
func LessonFor(a method.Advice) Lesson {
	id := lessonIDFor(a)
	for _, lesson := range lessons() {
		if lesson.ID == id {
			return lesson
		}
	}
	panic("journey: there is no lesson " + id)
}

func lessonIDFor(a method.Advice) string {
	switch a.Step.Kind {
	case method.FillGap:
		return "slide"
	case method.Place:
		return "steer"
	case method.TurnLast:
		return "last_square"
	case method.Shortcut:
		if a.Reason == method.StepAside {
			return "step_aside"
		}
		return "look_ahead"
	default:
		return lessonIDForPair(a)
	}
}

func lessonIDForPair(a method.Advice) string {
	isStuck := a.Step.Kind == method.SendAway || a.Reason == method.SecondIsAway
	isColumn := a.Part.Shape == method.Column
	switch {
	case isColumn && isStuck:
		return "stuck_column"
	case isColumn:
		return "columns"
	case a.Reason == method.TooClose:
		return "trapped"
	case isStuck:
		return "stuck"
	}
	return "pair"
}
