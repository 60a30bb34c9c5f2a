package datadir

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir/fields"
	"slidepuzzle/scores"
)

// Record is a game as it is kept: a saved game while it is unfinished, and a
// replay afterwards.
type Record struct {
	ID      string
	Mode    string // the name of the way that it is played
	Start   game.Board
	Steps   []game.Step
	Elapsed time.Duration

	Picture string
	Frame   Frame
	Daily   string

	Assisted bool
	Practice bool

	Player string // an ID; version 1.0 noted none
	Level  string // of the Journey
	Given  bool   // the board was typed or walked, rather than shuffled

	Surprise bool // the picture is not shown until it is whole
}

// Frame is the part of a picture in play: Rect of the picture once it has been
// turned clockwise by Turns quarters. The zero Frame leaves the choice open.
type Frame struct {
	Turns int
	Rect  image.Rectangle
}

const frameLayout = "%d %d %d %d %d"

func (f Frame) text() string {
	return fmt.Sprintf(frameLayout, f.Turns, f.Rect.Min.X, f.Rect.Min.Y, f.Rect.Dx(), f.Rect.Dy())
}

func parseFrame(text string) (Frame, error) {
	var turns, x, y, width, height uint16
	if _, err := fmt.Sscanf(text, frameLayout, &turns, &x, &y, &width, &height); err != nil {
		return Frame{}, fmt.Errorf("%.40q is not a frame", text)
	}
	return Frame{int(turns % 4), image.Rect(0, 0, int(width), int(height)).Add(image.Pt(int(x), int(y)))}, nil
}

// Play makes the record's moves again. It fails at one that the rules refuse.
func (r Record) Play() (*game.Play, error) {
	play := game.NewPlay(r.Start)
	for i, step := range r.Steps {
		made := step.Undo && play.Undo(step.At) || !step.Undo && play.Slide(step.Move, step.At)
		if !made || play.Steps()[i] != step {
			return nil, fmt.Errorf("move %d cannot be made", i+1)
		}
	}
	return play, nil
}

const (
	recordHeading = "slidepuzzle game"
	recordVersion = 1
	recordEnd     = "end"
	stepsPerLine  = 12
)

var errTooNew = errors.New("unknown format version")

func (r Record) encode() []byte {
	var text strings.Builder
	add := func(wanted bool, key, value string) {
		if wanted {
			text.WriteString(key + " = " + value + "\n")
		}
	}
	fmt.Fprintln(&text, recordHeading, recordVersion)
	add(r.Mode != "", "mode", fields.Quote(r.Mode))
	add(true, "board", r.Start.String())
	add(true, "seconds", scores.Seconds(r.Elapsed))
	add(r.Picture != "", "picture", fields.Quote(r.Picture))
	add(r.Frame != Frame{}, "frame", r.Frame.text())
	add(r.Daily != "", "daily", fields.Quote(r.Daily))
	add(r.Assisted, "assisted", "yes")
	add(r.Practice, "practice", "yes")
	add(r.Player != "", "player", fields.Quote(r.Player))
	add(r.Level != "", "level", fields.Quote(r.Level))
	add(r.Given, "given", "yes")
	add(r.Surprise, "surprise", "yes")
	for from := 0; from < len(r.Steps); from += stepsPerLine {
		add(true, "moves", formatSteps(r.Steps[from:min(from+stepsPerLine, len(r.Steps))]))
	}
	fmt.Fprintln(&text, recordEnd)
	return []byte(text.String())
}

func formatSteps(steps []game.Step) string {
	words := make([]string, len(steps))
	for i, step := range steps {
		words[i] = step.Move.String() + "@" + scores.Seconds(step.At)
		if step.Undo {
			words[i] = "~" + words[i]
		}
	}
	return strings.Join(words, " ")
}

// decodeRecord accepts a record only if it is whole and its moves are legal.
func decodeRecord(lines []string) (Record, error) {
	for len(lines) > 0 && fields.IsBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	if err := checkEnds(lines); err != nil {
		return Record{}, err
	}
	var r Record
	for i, line := range lines[1 : len(lines)-1] {
		if err := r.set(line); err != nil {
			return Record{}, fmt.Errorf("line %d: %w", i+2, err)
		}
	}
	if r.Start == (game.Board{}) {
		return Record{}, errors.New("it has no board")
	}
	if _, err := r.Play(); err != nil {
		return Record{}, err
	}
	switch {
	case r.Mode != "":
	case r.Level != "":
		r.Mode = "level"
	case r.Daily != "":
		r.Mode = "daily"
	default:
		r.Mode = "classic"
	}
	return r, nil
}

func checkEnds(lines []string) error {
	if len(lines) == 0 {
		return errors.New("it is empty")
	}
	versionText, ours := strings.CutPrefix(lines[0], recordHeading)
	version, err := strconv.Atoi(strings.TrimSpace(versionText))
	switch {
	case !ours || err != nil || version < 1:
		return errors.New("it does not start as a game's file does")
	case version > recordVersion:
		return errTooNew
	case strings.TrimSpace(lines[len(lines)-1]) != recordEnd:
		return errors.New("it is cut off")
	}
	return nil
}

func (r *Record) set(line string) (err error) {
	if fields.IsBlank(line) {
		return nil
	}
	key, value, ok := parsePair(line)
	if !ok {
		return errNotAPair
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
		r.Frame, err = parseFrame(value)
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
		step, undo := strings.CutPrefix(word, "~")
		letter, seconds, _ := strings.Cut(step, "@")
		moves, moveErr := game.ParseMoves(letter)
		at, timeErr := scores.ParseSeconds(seconds)
		backwards := len(r.Steps) > 0 && at < r.Steps[len(r.Steps)-1].At
		if moveErr != nil || timeErr != nil || len(moves) != 1 || backwards {
			return fmt.Errorf("%.20q is not a timed move", word)
		}
		r.Steps = append(r.Steps, game.Step{Move: moves[0], At: at, Undo: undo})
	}
	return nil
}
