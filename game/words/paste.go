package words

import (
	"errors"
	"strconv"

	"slidepuzzle/game/record"
)

// ExplainPaste says why [record.Parse] refused a text.
func (l Language) ExplainPaste(err error) string {
	if e, ok := errors.AsType[*record.MoveError](err); ok {
		return l.Say("paste.illegal_move", strconv.Itoa(e.Number), e.Move.String())
	}
	switch {
	case errors.Is(err, record.ErrNoBoard):
		return l.Say("paste.no_board")
	case errors.Is(err, record.ErrSolved):
		return l.Say("custom.solved")
	case errors.Is(err, record.ErrCutOff):
		return l.Say("paste.cut_off")
	case errors.Is(err, record.ErrNotMoves):
		return l.Say("paste.not_moves")
	case errors.Is(err, record.ErrTooLong):
		return l.Say("paste.too_many_moves", strconv.Itoa(record.MostMoves))
	case errors.Is(err, record.ErrUnfinished):
		return l.Say("paste.unfinished")
	}
	return l.ExplainBoard(err)
}
