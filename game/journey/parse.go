package journey

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// parseChapters reads the format that levels.txt describes at its top.
func parseChapters(text string) ([]Chapter, error) {
	var all []Chapter
	err := eachRow(text, func(r *row) {
		kindOrID := r.text()
		switch {
		case kindOrID == "chapter":
			all = append(all, Chapter{Number: len(all) + 1, Picture: r.text()})
		case len(all) == 0:
			r.fail(errors.New("a level comes before any chapter"))
		default:
			chapter := &all[len(all)-1]
			chapter.Levels = append(chapter.Levels, readLevel(r, kindOrID, chapter))
		}
	})
	return all, err
}

var helpNames = map[string]Help{"guided": Guided, "at hand": AtHand, "unaided": Unaided}

func readLevel(r *row, id string, chapter *Chapter) Level {
	l := Level{ID: id, Chapter: chapter.Number, Number: len(chapter.Levels) + 1}

	helpName := r.text()
	help, isKnown := helpNames[helpName]
	if !isKnown {
		r.fail(fmt.Errorf("%q is no kind of help", helpName))
	}

	l.Help = help
	l.Fewest = r.number()
	l.Limits.Three = r.number()
	l.Limits.Two = r.number()
	l.Goal = method.GoalOf(r.tiles()...)
	l.Board = r.boardOr(game.Board{})
	l.best = game.FormatMoves(r.moves())
	return l
}

// parseLessons reads the format that lessons.txt describes at its top.
func parseLessons(text string) ([]Lesson, error) {
	var all []Lesson
	var reader stepReader
	err := eachRow(text, func(r *row) {
		kind := r.text()
		switch {
		case kind == "lesson":
			lesson := readLesson(r)
			all = append(all, lesson)
			reader = stepReader{teacher: newTeacher(lesson.Level.Chapter, lesson.Goal)}
		case len(all) == 0:
			r.fail(errors.New("a step comes before any lesson"))
		default:
			lesson := &all[len(all)-1]
			lesson.Steps = append(lesson.Steps, reader.read(r, kind))
		}
	})
	return all, err
}

func readLesson(r *row) Lesson {
	id := r.text()
	levelID := r.text()
	level, found := Find(levelID)
	if !found {
		r.fail(fmt.Errorf("there is no level %q", levelID))
	}
	return Lesson{ID: id, Level: level, Goal: method.GoalOf(r.tiles()...)}
}

// stepReader reads the steps of one lesson, each of which may go on from the last.
type stepReader struct {
	teacher teacher
	board   game.Board
}

func (s *stepReader) read(r *row, kind string) Step {
	step := Step{Name: r.text(), Board: r.boardOr(s.board)}
	s.board = step.Board
	if kind == "look" {
		step.LookAt = r.tiles()
		return step
	}

	if kind != "play" {
		r.fail(fmt.Errorf("%q is no kind of step", kind))
	}
	moves := r.moves()
	if r.err != nil {
		return step
	}

	step.Advice = s.teacher.explainAll(step.Board, moves)
	s.board = step.Board.After(moves...)
	for i, advice := range step.Advice {
		if advice.Move != moves[i] {
			r.fail(fmt.Errorf("move %d is %v, but the method's is %v", i+1, moves[i], advice.Move))
		}
	}
	return step
}

// eachRow reads every line that is not blank or a comment, and stops at the first error.
func eachRow(text string, read func(*row)) error {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}

		r := row{fields: strings.Split(line, "|")}
		read(&r)
		if r.err != nil {
			return fmt.Errorf("journey: line %d: %w", i+1, r.err)
		}
	}
	return nil
}

// row hands out the fields of a line in turn, and keeps the first error.
type row struct {
	fields []string
	err    error
}

func (r *row) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *row) text() string {
	if len(r.fields) == 0 {
		r.fail(errors.New("a field is missing"))
		return ""
	}

	field := r.fields[0]
	r.fields = r.fields[1:]
	return strings.TrimSpace(field)
}

func (r *row) number() int {
	n, err := strconv.Atoi(r.text())
	r.fail(err)
	return n
}

func (r *row) moves() []game.Move {
	moves, err := game.ParseMoves(r.text())
	r.fail(err)
	return moves
}

// boardOr reads a board. An empty field stands for an earlier one, if there is any.
func (r *row) boardOr(earlier game.Board) game.Board {
	text := r.text()
	if text == "" && earlier != (game.Board{}) {
		return earlier
	}

	b, err := game.ParseBoard(text)
	r.fail(err)
	return b
}

// tiles reads the numbers of some tiles, or "all", which gives none.
func (r *row) tiles() []int {
	text := r.text()
	if text == "all" {
		return nil
	}

	var tiles []int
	for word := range strings.FieldsSeq(text) {
		tile, err := strconv.Atoi(word)
		if err != nil || tile < 1 || tile > game.MaxCells {
			r.fail(fmt.Errorf("%q is not a tile", word))
			return nil
		}
		tiles = append(tiles, tile)
	}
	return tiles
}
