package play_test

import (
	"testing"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/ui/screen/screentest"
)

func TestASurpriseStaysHiddenOnlyUntilItIsWon(t *testing.T) {
	p := onAnyPicture(t)
	deal, err := game.ParseBoard(screentest.TwoAway)
	screentest.Must(t, err)
	surprise := mode.Classic.Play(p.Profile, mode.Setup{Board: deal, Picture: gallery.Numbers, Surprise: true})
	isHidden := func() bool { return p.PlayScreen().Game.Setup().Surprise }

	p.Restart(surprise)
	p.AwaitArt()
	p.Press("F2")
	if !isHidden() {
		t.Error("a new deal gave the picture away before the win")
	}

	ways := map[string]func(){
		"F2":         func() { p.Press("F2") },
		"Play again": func() { p.Click("again") },
		"Same deal":  func() { p.Click("same_deal") },
	}
	for name, goOn := range ways {
		p.Restart(surprise)
		p.AwaitArt()
		p.ByHand("LL")
		goOn()
		if isHidden() {
			t.Errorf("%s hid the picture again", name)
		}
	}
}
