package journey

import (
	_ "embed"
	"sync"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Lesson shows one idea in a few steps, whose moves the player makes.
type Lesson struct {
	ID    string // empty for a walkthrough
	Level Level  // the first that needs the idea, or the one that is walked through
	Goal  method.Goal
	Steps []Step
}

// IsWalkthrough reports whether the lesson shows the solution of a level.
func (l Lesson) IsWalkthrough() bool { return l.ID == "" }

// Step is one part of a lesson: some moves to make, or some tiles to look at.
type Step struct {
	Name   string          // names its words; empty in a walkthrough, whose words are the hints'
	Board  game.Board      // as the step begins
	Advice []method.Advice // one for each move
	LookAt []int           // tiles, in a step that has no moves
}

// BoardAfter returns the board after the first few of the step's moves.
func (s Step) BoardAfter(moves int) game.Board {
	b := s.Board
	for _, advice := range s.Advice[:moves] {
		b = b.After(advice.Move)
	}
	return b
}

//go:embed lessons.txt
var lessonsText string

var lessons = sync.OnceValue(func() []Lesson {
	all, err := parseLessons(lessonsText)
	if err != nil {
		panic(err) // the file is built in, and tested
	}
	return all
})

// Lessons lists a chapter's lessons in order.
func (c Chapter) Lessons() []Lesson {
	var own []Lesson
	for _, lesson := range lessons() {
		if lesson.Level.Chapter == c.Number {
			own = append(own, lesson)
		}
	}
	return own
}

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

// Introduction returns the lesson that comes just before a level, and reports whether there is one.
func (l Level) Introduction() (Lesson, bool) {
	lesson := l.LatestLesson()
	return lesson, lesson.Level.ID == l.ID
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
	}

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

// Walkthrough returns the solution that a level teaches, as a lesson with a step for each of the hints'.
func (l Level) Walkthrough() Lesson {
	lesson := Lesson{Level: l, Goal: l.Goal}
	teacher := newTeacher(l.Chapter, l.Goal)

	b := l.Board
	moves := l.Taught()
	for len(moves) > 0 {
		length := len(teacher.explain(b, moves[0]).Moves)
		step := Step{Board: b, Advice: teacher.explainAll(b, moves[:length])}
		lesson.Steps = append(lesson.Steps, step)

		b = b.After(moves[:length]...)
		moves = moves[length:]
	}
	return lesson
}

// teacher gives the reasons for the moves of one lesson.
type teacher struct {
	looksAhead bool // the moves are the fewest, and not the method's
	adviser    *method.Adviser
}

func newTeacher(chapter int, goal method.Goal) teacher {
	return teacher{looksAhead: chapter == FewestMovesChapter, adviser: method.NewAdviser(goal)}
}

func (t teacher) explain(b game.Board, m game.Move) method.Advice {
	if t.looksAhead {
		return method.LookAhead(b, m)
	}

	advice, _ := t.adviser.Advise(b)
	return advice
}

func (t teacher) explainAll(b game.Board, moves []game.Move) []method.Advice {
	var all []method.Advice
	for _, m := range moves {
		all = append(all, t.explain(b, m))
		b = b.After(m)
	}
	return all
}
