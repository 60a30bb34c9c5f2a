package record

import (
	"errors"
	"strconv"

	"slidepuzzle/game/words"
)

// Explain says why [Parse] refused a text.
func Explain(l words.Language, err error) string {
	if e, ok := errors.AsType[*MoveError](err); ok {
		return l.Say("paste.illegal_move", strconv.Itoa(e.Number), e.Move.String())
	}
	switch {
	case errors.Is(err, ErrNoBoard):
		return l.Say("paste.no_board")
	case errors.Is(err, ErrSolved):
		return l.Say("custom.solved")
	case errors.Is(err, ErrCutOff):
		return l.Say("paste.cut_off")
	case errors.Is(err, ErrNotMoves):
		return l.Say("paste.not_moves")
	case errors.Is(err, ErrTooLong):
		return l.Say("paste.too_many_moves", strconv.Itoa(MostMoves))
	case errors.Is(err, ErrUnfinished):
		return l.Say("paste.unfinished")
	}
	return l.ExplainBoard(err)
}
