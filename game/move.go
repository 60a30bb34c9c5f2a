package game

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Move is one tile sliding one cell into the gap, named for the way that the
// tile goes.
type Move uint8

// The four moves. Opposites differ in their lowest bit.
const (
	Up Move = iota
	Down
	Left
	Right
)

const moveLetters = "UDLR"

// AllMoves lists the four moves.
func AllMoves() [4]Move { return [4]Move{Up, Down, Left, Right} }

// Opposite is the move that takes m back. It flips the lowest bit, as the solver's inner loops call it.
func (m Move) Opposite() Move { return m ^ 1 }

// Offset is how far the tile goes, in columns and rows.
func (m Move) Offset() (cols, rows int) {
	switch m {
	case Up:
		return 0, -1
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	default:
		return 1, 0
	}
}

// String gives the move's letter: U, D, L or R.
func (m Move) String() string { return moveLetters[m : m+1] }

// FormatMoves writes moves one letter each.
func FormatMoves(moves []Move) string {
	letters := make([]byte, len(moves))
	for i, m := range moves {
		letters[i] = moveLetters[m]
	}
	return string(letters)
}

// ParseMoves reads move letters in either case, with optional repeats and
// spaces: "R2 u l" is RRUL.
func ParseMoves(text string) ([]Move, error) {
	var moves []Move
	rest := []rune(width.Fold.String(text))
	for len(rest) > 0 {
		letter := rest[0]
		rest = rest[1:]
		if unicode.IsSpace(letter) || letter == ',' {
			continue
		}

		index := strings.IndexRune(moveLetters, unicode.ToUpper(letter))
		if index < 0 {
			return nil, fmt.Errorf("%q is not a move: use U, D, L or R", letter)
		}

		var repeats int
		repeats, rest = cutRepeats(rest)
		if repeats < 1 || repeats >= MaxSide {
			return nil, fmt.Errorf("%c can be repeated 1 to %d times", letter, MaxSide-1)
		}
		for range repeats {
			moves = append(moves, Move(index))
		}
	}
	return moves, nil
}

// cutRepeats takes the count after a move's letter, which is 1 if absent.
func cutRepeats(text []rune) (repeats int, rest []rune) {
	if !startsWithDigit(text) {
		return 1, text
	}

	for startsWithDigit(text) {
		digit := int(text[0] - '0')
		repeats = min(repeats*10+digit, MaxSide) // the cap keeps a long number from overflowing
		text = text[1:]
	}
	return repeats, text
}

func startsWithDigit(text []rune) bool {
	return len(text) > 0 && '0' <= text[0] && text[0] <= '9'
}
