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
func Parse(text string) (Snippet, error) {
	rest, err := cutMarked(text)
	if err != nil {
		return Snippet{}, err
	}
	rest, elapsed := cutSeconds(rest)
	boardText, movesText := cutMoves(verdict.ReplaceAllString(rest, " "))
	if !strings.ContainsFunc(boardText, unicode.IsDigit) {
		return Snippet{}, ErrNoBoard
	}

	board, err := game.ParseBoard(boardText)
	if err != nil {
		return Snippet{}, err
	}
	moves, err := game.ParseMoves(movesText)
	if err != nil {
		return Snippet{}, fmt.Errorf("%w: %w", ErrNotMoves, err)
	}

	s := Snippet{Board: board, Moves: moves, Elapsed: elapsed, Picture: pictureOf(text)}
	if err := s.check(); err != nil {
		return Snippet{}, err
	}
	return s, nil
}

// cutMarked returns what stands between [Marker] and its bracket, or the whole text if it has no marker.
func cutMarked(text string) (string, error) {
	_, afterMarker, isMarked := strings.Cut(text, Marker)
	if !isMarked {
		return text, nil
	}
	marked, _, isClosed := strings.Cut(afterMarker, "]")
	if !isClosed {
		return "", ErrCutOff
	}
	return unwrap.Replace(marked), nil
}

// cutSeconds takes a time such as "4.2s" from the end of a text. The time is zero if there is none.
func cutSeconds(text string) (rest string, elapsed time.Duration) {
	suffix := seconds.FindString(text)
	elapsed, _ = time.ParseDuration(strings.TrimSpace(suffix)) // only an empty suffix fails
	return strings.TrimSuffix(text, suffix), elapsed
}

// cutMoves cuts at the first letter. The only one in a board is the x of its size.
func cutMoves(text string) (board, moves string) {
	startsMoves := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("xXｘＸ", r) }
	at := strings.IndexFunc(text, startsMoves)
	if at < 0 {
		return text, ""
	}
	return text[:at], text[at:]
}

func (s Snippet) check() error {
	if s.Board.IsSolved() {
		return ErrSolved
	}
	if len(s.Moves) > MostMoves {
		return ErrTooLong
	}

	play := game.NewPlay(s.Board)
	for i, move := range s.Moves {
		if !play.Slide(move, 0) {
			return &MoveError{Number: i + 1, Move: move}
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
