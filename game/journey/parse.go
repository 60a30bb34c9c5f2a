package journey

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

var helpNames = map[string]Help{"guided": Guided, "at hand": AtHand, "unaided": Unaided}

// parse reads the format that levels.txt describes at its top.
func parse(text string) ([]Chapter, error) {
	var all []Chapter
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		r := record{fields: strings.Split(line, "|")}
		switch id := r.text(); {
		case id == "chapter":
			all = append(all, Chapter{Number: len(all) + 1, Picture: r.text(), DemoGoal: r.goal(), Demo: r.board()})
		case all == nil:
			r.fail(errors.New("a level comes before any chapter"))
		default:
			c := &all[len(all)-1]
			c.Levels = append(c.Levels, r.level(id, c.Number, len(c.Levels)+1))
		}
		if r.err != nil {
			return nil, fmt.Errorf("journey: line %d: %w", i+1, r.err)
		}
	}
	return all, nil
}

// record hands out the fields of a line in turn, and keeps the first error.
type record struct {
	fields []string
	err    error
}

func (r *record) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *record) level(id string, chapter, number int) Level {
	l := Level{ID: id, Chapter: chapter, Number: number, Help: r.help()}
	l.Fewest, l.Limits.Three, l.Limits.Two = r.number(), r.number(), r.number()
	l.Goal, l.Board, l.best = r.goal(), r.board(), r.text()
	_, err := game.ParseMoves(l.best)
	r.fail(err)
	return l
}

func (r *record) text() string {
	if len(r.fields) == 0 {
		r.fail(errors.New("a field is missing"))
		return ""
	}
	field := r.fields[0]
	r.fields = r.fields[1:]
	return strings.TrimSpace(field)
}

func (r *record) number() int {
	n, err := strconv.Atoi(r.text())
	r.fail(err)
	return n
}

func (r *record) help() Help {
	name := r.text()
	help, ok := helpNames[name]
	if !ok {
		r.fail(fmt.Errorf("%q is no kind of help", name))
	}
	return help
}

func (r *record) board() game.Board {
	b, err := game.ParseBoard(r.text())
	r.fail(err)
	return b
}

func (r *record) goal() method.Goal {
	var tiles []int
	for word := range strings.FieldsSeq(strings.TrimPrefix(r.text(), "all")) {
		tile, err := strconv.Atoi(word)
		if err != nil || tile < 1 || tile > game.MaxSide*game.MaxSide {
			r.fail(fmt.Errorf("%q is not a tile", word))
			break
		}
		tiles = append(tiles, tile)
	}
	return method.GoalOf(tiles...)
}
