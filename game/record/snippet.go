// Package record is a deal or a solution as the line of text that players
// copy, send and paste.
package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"slidepuzzle/game"
)

// Snippet is a deal, and perhaps a way to solve it.
type Snippet struct {
	Board   game.Board
	Moves   []game.Move   // nil for a deal alone
	Elapsed time.Duration // zero if it is not known
	Picture string        // the ID that a gift's reply names, or empty
}

// String writes the board and then the moves: "1 2 3/4 5 6/0 7 8 LL".
func (s Snippet) String() string {
	return strings.TrimSpace(s.Board.String() + " " + game.FormatMoves(s.Moves))
}

// Marker and a closing bracket set a snippet apart from the words around it, as
// in the reply to a gift: "I did it! [slidepuzzle 1 2 3/4 5 6/0 7 8 LL 4.2s]".
const Marker = "[slidepuzzle"

// MostMoves is far more than any game takes. A replay keeps a board for each.
const MostMoves = 100_000

// The reasons to refuse a text, besides [*MoveError] and those of [game.ParseBoard].
var (
	ErrNoBoard    = errors.New("the text holds no board")
	ErrSolved     = errors.New("this board is already solved")
	ErrCutOff     = errors.New("the end of the line is missing")
	ErrNotMoves   = errors.New("what follows the board is not moves")
	ErrTooLong    = errors.New("there are too many moves")
	ErrUnfinished = errors.New("the moves do not solve the board")
)

// MoveError is a move that the rules refuse.
type MoveError struct {
	Number int // counted from 1
	Move   game.Move
}

func (e *MoveError) Error() string {
	return fmt.Sprintf("move %d (%v) cannot be made", e.Number, e.Move)
}

var (
	// verdict is what "slidepuzzle solve" prints before its moves.
	verdict = regexp.MustCompile(`\s\d+ (optimal|found)\b`)
	seconds = regexp.MustCompile(`\s\d{1,7}(\.\d{1,3})?s\s*$`)
	// unwrap undoes what mail does to a long line that it quotes.
	unwrap = strings.NewReplacer("\r", " ", "\n", " ", ">", " ")
)

// Parse reads a board in any form that [game.ParseBoard] does, and any moves
// after it. They must be legal, and the last of them must solve the board.
func Parse(text string) (s Snippet, err error) {
	s.Picture = pictureOf(text)
	if _, marked, found := strings.Cut(text, Marker); found {
		if marked, _, found = strings.Cut(marked, "]"); !found {
			return Snippet{}, ErrCutOff
		}
		text = unwrap.Replace(marked)
	}
	if suffix := seconds.FindString(text); suffix != "" {
		text = strings.TrimSuffix(text, suffix)
		if s.Elapsed, err = time.ParseDuration(strings.TrimSpace(suffix)); err != nil {
			return Snippet{}, err
		}
	}
	board, moves := split(verdict.ReplaceAllString(text, " "))
	if !strings.ContainsFunc(board, unicode.IsDigit) {
		return Snippet{}, ErrNoBoard
	}
	if s.Board, err = game.ParseBoard(board); err != nil {
		return Snippet{}, err
	}
	if s.Moves, err = game.ParseMoves(moves); err != nil {
		return Snippet{}, fmt.Errorf("%w: %w", ErrNotMoves, err)
	}
	if err := s.check(); err != nil {
		return Snippet{}, err
	}
	return s, nil
}

// split cuts at the first letter. The only one in a board is the x of its size.
func split(text string) (board, moves string) {
	at := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("xXｘＸ", r) })
	if at < 0 {
		return text, ""
	}
	return text[:at], text[at:]
}

func (s Snippet) check() error {
	if s.Board.IsSolved() {
		return ErrSolved
	} else if len(s.Moves) > MostMoves {
		return ErrTooLong
	}
	play := game.NewPlay(s.Board)
	for i, move := range s.Moves {
		if !play.Slide(move, 0) {
			return &MoveError{i + 1, move}
		}
	}
	if s.Moves != nil && !play.Won() {
		return ErrUnfinished
	}
	return nil
}

// Steps spreads the moves evenly over the time that they took.
func (s Snippet) Steps() []game.Step {
	steps := make([]game.Step, len(s.Moves))
	for i, move := range s.Moves {
		share := float64(i+1) / float64(len(s.Moves))
		steps[i] = game.Step{Move: move, At: time.Duration(float64(s.Elapsed) * share)}
	}
	return steps
}
