package play

import (
	"slices"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
)

// reader is where a player who listens to the board has got to.
type reader struct {
	nextRow int
}

// rowKeys are the keys that read the first row to the tenth.
const rowKeys = "1234567890"

// readAloud answers the keys that tell of the board. None of them moves anything or counts as a hint.
func (s *Screen) readAloud(action settings.Action, e input.Event) bool {
	b := s.Game.Board()
	switch action {
	case settings.SayBoard:
		s.reader.nextRow = 0
		s.Announce(s.Language.BoardAloud(b))
	case settings.SayRow:
		s.readRow(s.reader.nextRow)
	case settings.SayGap:
		s.Announce(s.Language.GapAloud(b))
	case settings.SayNextTile:
		s.readNextTiles()
	default:
		row, ok := rowOfKey(e, b.Size())
		if ok {
			s.readRow(row)
		}
		return ok
	}
	return true
}

// rowOfKey goes by a digit's place, since some layouts have the digits only with Shift.
func rowOfKey(e input.Event, size game.Size) (row int, ok bool) {
	for _, key := range []string{e.Key, e.Place} {
		row = strings.Index(rowKeys, key)
		if len(key) == 1 && row >= 0 {
			return row, row < size.Rows && !e.Ctrl
		}
	}
	return 0, false
}

func (s *Screen) readRow(row int) {
	b := s.Game.Board()
	s.Announce(s.Language.RowAloud(b, row))
	s.reader.nextRow = (row + 1) % b.Size().Rows
}

func (s *Screen) readNextTiles() {
	b := s.Game.Board()
	var sentences []string
	for _, tile := range nextTiles(b, s.Game.Grading().Goal) {
		sentences = append(sentences, s.Language.TileAloud(b, tile))
	}
	s.Announce(access.Sentences(sentences...))
}

// nextTiles is the first tile of a goal that is not home, in the method's order.
// The last two of a line go in together, so the second is given with the first.
func nextTiles(b game.Board, goal method.Goal) []int {
	const pair = 2
	isAstray := func(cell int) bool { return goal.Has(cell+1) && b.Tile(cell) != cell+1 }
	for _, line := range method.Order(b) {
		at := slices.IndexFunc(line, isAstray)
		switch {
		case at < 0:
		case at == len(line)-pair && isAstray(line[at+1]):
			return []int{line[at] + 1, line[at+1] + 1}
		default:
			return []int{line[at] + 1}
		}
	}
	return nil
}

// keysByEar names the keys that read the board, for a screen reader to say of it.
func keysByEar(p screen.Page) string {
	return p.Say("board.keys",
		p.KeyLabel(settings.SayBoard),
		p.KeyLabel(settings.SayRow),
		p.KeyLabel(settings.SayGap),
		p.KeyLabel(settings.SayNextTile),
	)
}
