package play_test

import (
	"image/color"
	"testing"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/screen/screentest"
)

// racing wins a game in 2.5 seconds, and makes the first move of a race against it.
func racing(t *testing.T) *screentest.Driver {
	t.Helper()
	p := playing(t, screentest.FullDeal)
	p.ByHand(screentest.ShortestWay)
	p.Click("review", "race")
	p.Slide(screentest.ShortestWay[:1])
	return p
}

func TestARaceSaysWhoIsAheadAndIsPractice(t *testing.T) {
	p := racing(t)
	p.Wait(2 * time.Second)
	p.Expect("The ghost is ahead")
	p.Slide(screentest.ShortestWay[1:])
	p.Expect("You won by 0.500 s")
	if stored := p.Stored(); len(stored) != 2 || !stored[1].Practice {
		t.Errorf("recorded %v", stored)
	}
}

func TestARaceSaysWhenTheGhostHasFinished(t *testing.T) {
	p := racing(t)
	p.Wait(time.Minute)
	p.Expect("The ghost has finished")
}

func TestARaceAgainstASpeedSolveKeepsTheFringeColours(t *testing.T) {
	p := onAnyPicture(t)
	deal, _ := game.ParseBoard(screentest.FullDeal)
	p.Restart(mode.Race(record.Record{Mode: mode.SpeedName, Start: deal, Picture: gallery.Numbers}))
	p.NextPage()
	p.Wait(2 * time.Second)

	colourOf := func(tile int) (colour color.NRGBA) {
		for _, m := range p.Page.Marks {
			if m.Kind == paint.Fill && m.Rect.Contains(tileAt(p, tile)) {
				colour = m.Color
			}
		}
		return colour
	}
	// 4 and 7 are in different rows, and in the same fringe.
	for _, fringe := range []bool{true, false} {
		p.Profile.Set(settings.SpeedFringe.To(fringe))
		p.NextPage()
		if same := colourOf(4) == colourOf(7); same != fringe {
			t.Errorf("with fringe colours %v, 4 is %v and 7 is %v", fringe, colourOf(4), colourOf(7))
		}
	}
}
