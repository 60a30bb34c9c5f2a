package screen

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
)

// BoardReader answers the keys that tell of a board, for a player who listens.
// None of them moves anything or counts as a hint. The zero BoardReader is ready to use.
type BoardReader struct {
	nextRow int
}

// rowKeys are the keys that read the first row to the tenth.
const rowKeys = "1234567890"

// Read announces what a key asks for, and reports whether it is one of the reader's.
func (r *BoardReader) Read(env *Env, e input.Event, b game.Board, goal method.Goal) bool {
	switch env.Keys.ActionOf(e) {
	case settings.SayBoard:
		r.nextRow = 0
		env.Announce(env.Language.BoardAloud(b))
	case settings.SayRow:
		r.readRow(env, b, r.nextRow%b.Size().Rows)
	case settings.SayGap:
		env.Announce(env.Language.GapAloud(b))
	case settings.SayNextTile:
		readNextTiles(env, b, goal)
	default:
		row, ok := rowOfKey(e, b.Size())
		if ok {
			r.readRow(env, b, row)
		}
		return ok
	}
	return true
}

// rowOfKey goes by a digit's place, since some layouts have the digits only with Shift.
func rowOfKey(e input.Event, size game.Size) (row int, ok bool) {
	for _, key := range []string{e.Key, strings.TrimPrefix(e.Place, "Digit")} {
		row = strings.Index(rowKeys, key)
		if len(key) == 1 && row >= 0 {
			return row, row < size.Rows && !e.Ctrl
		}
	}
	return 0, false
}

func (r *BoardReader) readRow(env *Env, b game.Board, row int) {
	env.Announce(env.Language.RowAloud(b, row))
	r.nextRow = row + 1
}

func readNextTiles(env *Env, b game.Board, goal method.Goal) {
	var sentences []string
	for _, tile := range nextTiles(b, goal) {
		sentences = append(sentences, env.Language.TileAloud(b, tile))
	}
	env.Announce(access.Sentences(sentences...))
}

// nextTiles is the first tile of a goal that is not home, in the method's order.
// The last two of a line go in together, so the second is given with the first.
func nextTiles(b game.Board, goal method.Goal) []int {
	const pair = 2
	isAstray := func(cell int) bool { return goal.Has(cell+1) && b.Tile(cell) != cell+1 }
	for _, line := range method.Order(b) {
		at := slices.IndexFunc(line, isAstray)
		switch {
		case at < 0: // this line is finished
		case at == len(line)-pair && isAstray(line[at+1]):
			return []int{line[at] + 1, line[at+1] + 1}
		default:
			return []int{line[at] + 1}
		}
	}
	return nil
}

// KeysByEar names the keys that read the board, for a screen reader to say of it.
func (p Page) KeysByEar() string {
	return p.Say("board.keys",
		p.KeyLabel(settings.SayBoard),
		p.KeyLabel(settings.SayRow),
		p.KeyLabel(settings.SayGap),
		p.KeyLabel(settings.SayNextTile),
	)
}
