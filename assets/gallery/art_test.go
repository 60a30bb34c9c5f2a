package gallery

import (
	"testing"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
)

func TestNoBuiltInPictureNeedsNumbersUpTo5x5(t *testing.T) {
	s, err := datadir.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	d := disk.New(s)
	g := New(d)
	for _, id := range assets.PictureIDs() {
		for side := 3; side <= 5; side++ {
			art := g.Art(id, datadir.Frame{}, game.Square(side))
			d.Loop.Settle()
			if art.Image == nil || art.HasLookAlikes(game.Solved(game.Square(side), 0)) {
				t.Errorf("%s at %dx%[2]d: look-alike tiles %v, error %v", id, side, art.twins, art.Err)
			}
		}
	}
}
