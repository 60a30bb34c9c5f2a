package app_test

import (
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func TestKeysThatShareAFrameAreOrderedByWhatCanBeKnown(t *testing.T) {
	for _, c := range []struct{ before, first, second, want string }{
		{"", input.Up, input.Down, "DU"},        // Up cannot be made yet
		{"DR", input.Left, input.Up, "DRUL"},    // Left would take the last move back
		{"DR", input.Down, input.Right, "DRDR"}, // nothing is known
	} {
		p := screentest.Playing(t, screentest.FullDeal)
		p.Slide(c.before)
		for _, e := range p.Untie([]input.Event{{Key: c.first, Tied: true}, {Key: c.second}}) {
			p.Handle(e)
		}
		if got := game.FormatMoves(game.MovesOf(p.Games.Current().Record().Steps)); got != c.want {
			t.Errorf("made %s, want %s", got, c.want)
		}
	}
}
