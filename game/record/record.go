// Package record is a game written down: as a saved game, as a replay, or as the
// line of text that players copy, send and paste.
package record

import (
	"fmt"
	"time"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
)

// Two player IDs with a meaning of their own.
const (
	// FirstPlayer is the one whom every household starts with, and who need have no name.
	FirstPlayer = "first"
	// Everyone stands for no player in particular.
	Everyone = "everyone"
)

// Record is a game as it is kept: a saved game while it is unfinished, and a replay afterwards.
type Record struct {
	ID      string
	Mode    string // the name of the way that it is played
	Player  string // an ID
	Start   game.Board
	Steps   []game.Step
	Elapsed time.Duration

	Picture string
	Frame   picture.Frame // the zero Frame leaves the choice open
	Daily   string        // the day whose daily puzzle this is
	Level   string        // of the Journey

	Assisted bool
	Practice bool
	Given    bool // the board was typed or walked, rather than shuffled
	Surprise bool // the picture is not shown until it is whole

	// From10 marks a game of version 1.0, which kept every game however barely begun.
	From10 bool
}

// Play makes the record's moves again. It fails at one that the rules refuse.
func (r Record) Play() (*game.Play, error) {
	play := game.NewPlay(r.Start)
	for i, step := range r.Steps {
		var made bool
		if step.Undo {
			made = play.Undo(step.At)
		} else {
			made = play.Slide(step.Move, step.At)
		}
		if !made || play.Steps()[i] != step {
			return nil, fmt.Errorf("move %d cannot be made", i+1)
		}
	}
	return play, nil
}
