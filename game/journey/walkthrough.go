package journey

import (
	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Walkthrough returns the solution that a level teaches, as a lesson. Its steps are those that the hints take.
func (l Level) Walkthrough() Lesson {
	lesson := Lesson{Level: l, Goal: l.Goal}
	teacher := newTeacher(l.Chapter, l.Goal)

	b := l.Board
	moves := l.Taught()
	for len(moves) > 0 {
		stepLength := len(teacher.explain(b, moves[0]).Moves)
		step := Step{Board: b, Advice: teacher.explainAll(b, moves[:stepLength])}
		lesson.Steps = append(lesson.Steps, step)

		b = b.After(moves[:stepLength]...)
		moves = moves[stepLength:]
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

// explain gives the advice for a move. The method has its own move for each board, so only looking ahead reads m.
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
