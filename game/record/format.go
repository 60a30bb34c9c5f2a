package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/fields"
	"slidepuzzle/scores"
)

var heading = datadir.Heading{Kind: "game", Version: 1}

const (
	lastLine     = "end" // shows that the file is whole
	stepsPerLine = 12
	undoMark     = "~"
	timeMark     = "@"
)

func (r Record) encode() []byte {
	lines := []string{
		heading.String(),
		"board = " + r.Start.String(),
		"seconds = " + scores.Seconds(r.Elapsed),
	}
	addText := func(key, value string) {
		if value != "" {
			lines = append(lines, datadir.FormatPair(key, value))
		}
	}
	addFlag := func(key string, set bool) {
		if set {
			addText(key, "yes")
		}
	}

	addText("mode", r.Mode)
	addText("picture", r.Picture)
	if r.Frame != (picture.Frame{}) {
		lines = append(lines, "frame = "+r.Frame.String())
	}
	addText("daily", r.Daily)
	addFlag("assisted", r.Assisted)
	addFlag("practice", r.Practice)
	if !r.From10 {
		addText("player", r.Player)
	}
	addText("level", r.Level)
	addFlag("given", r.Given)
	addFlag("surprise", r.Surprise)

	for steps := range slices.Chunk(r.Steps, stepsPerLine) {
		lines = append(lines, "moves = "+formatSteps(steps))
	}
	lines = append(lines, lastLine)
	return []byte(strings.Join(lines, "\n") + "\n")
}

func formatSteps(steps []game.Step) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = step.Move.String() + timeMark + scores.Seconds(step.At)
		if step.Undo {
			words[i] = undoMark + words[i]
		}
	}
	return strings.Join(words, " ")
}

// read returns the record in a file.
func read(file datadir.File, id string) (Record, error) {
	text, err := file.ReadExisting()
	if err != nil {
		return Record{}, err
	}
	r, err := decode(text.Lines())
	if err != nil {
		return Record{}, datadir.NewError(datadir.Damaged, file.Path(), err)
	}
	r.ID = id
	return r, nil
}

// decode accepts a record only if it is whole and its moves are legal.
func decode(lines []string) (Record, error) {
	for len(lines) > 0 && fields.IsBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	if err := checkEnds(lines); err != nil {
		return Record{}, err
	}

	var r Record
	for i := 1; i < len(lines)-1; i++ {
		if err := r.set(lines[i]); err != nil {
			return Record{}, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	if r.Start == (game.Board{}) {
		return Record{}, errors.New("it has no board")
	}
	if _, err := r.Play(); err != nil {
		return Record{}, err
	}

	r.fillInOlderVersions()
	return r, nil
}

// fillInOlderVersions supplies what they did not note: 1.0 the player, and 1.1 the mode.
func (r *Record) fillInOlderVersions() {
	if r.Player == "" {
		r.Player = FirstPlayer
		r.From10 = true
	}

	if r.Mode != "" {
		return
	}
	switch {
	case r.Level != "":
		r.Mode = "level"
	case r.Daily != "":
		r.Mode = "daily"
	default:
		r.Mode = "classic"
	}
}

func checkEnds(lines []string) error {
	if len(lines) == 0 {
		return errors.New("it is empty")
	}

	hasHeading, err := heading.Match(lines[0])
	switch {
	case err != nil:
		return err
	case !hasHeading:
		return errors.New("it does not start as a game's file does")
	case strings.TrimSpace(lines[len(lines)-1]) != lastLine:
		return errors.New("it is cut off")
	}
	return nil
}

// set takes in a line. A key that it does not know is passed over.
func (r *Record) set(line string) error {
	if fields.IsBlank(line) {
		return nil
	}
	key, value, err := datadir.ParsePair(line)
	if err != nil {
		return err
	}

	switch key {
	case "board":
		r.Start, err = game.ParseBoard(value)
	case "seconds":
		r.Elapsed, err = scores.ParseSeconds(value)
	case "mode":
		r.Mode = value
	case "picture":
		r.Picture = value
	case "frame":
		r.Frame, err = picture.ParseFrame(value)
	case "daily":
		r.Daily = value
	case "assisted":
		r.Assisted, err = scores.ParseYesNo(value)
	case "practice":
		r.Practice, err = scores.ParseYesNo(value)
	case "player":
		r.Player = value
	case "level":
		r.Level = value
	case "given":
		r.Given, err = scores.ParseYesNo(value)
	case "surprise":
		r.Surprise, err = scores.ParseYesNo(value)
	case "moves":
		err = r.addSteps(value)
	}
	return err
}

func (r *Record) addSteps(text string) error {
	for word := range strings.FieldsSeq(text) {
		step, ok := parseStep(word)
		goesBackInTime := len(r.Steps) > 0 && step.At < r.Steps[len(r.Steps)-1].At
		if !ok || goesBackInTime {
			return fmt.Errorf("%.20q is not a timed move", word)
		}
		r.Steps = append(r.Steps, step)
	}
	return nil
}

func parseStep(word string) (step game.Step, ok bool) {
	word, isUndo := strings.CutPrefix(word, undoMark)
	letter, seconds, _ := strings.Cut(word, timeMark)

	moves, err := game.ParseMoves(letter)
	if err != nil || len(moves) != 1 {
		return game.Step{}, false
	}
	at, err := scores.ParseSeconds(seconds)
	if err != nil {
		return game.Step{}, false
	}
	return game.Step{Move: moves[0], At: at, Undo: isUndo}, true
}
