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
	Level Level  // the first level that needs the idea, or the one that is walked through
	Goal  method.Goal
	Steps []Step
}

// IsWalkthrough reports whether the lesson shows the solution of a level.
func (l Lesson) IsWalkthrough() bool { return l.ID == "" }

// Step is one part of a lesson: some moves to make, or some tiles to look at.
type Step struct {
	Name   string          // the key of its caption; empty in a walkthrough, which is captioned by hints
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
