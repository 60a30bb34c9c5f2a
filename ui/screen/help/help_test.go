package help_test

import (
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func TestHelpNamesEveryKeyAsItIsBound(t *testing.T) {
	p := screentest.New(t)
	for _, b := range settings.Bindings {
		if b.Action == settings.SayGap {
			p.Profile.Set(b.Key.To("K"))
		}
	}
	p.Press(input.Help)

	p.Expect("W A S D", "F8 Read aloud", "K Hear where the gap is")
	for _, b := range settings.Bindings {
		if !b.Action.Slides() {
			p.Expect(p.Keys.Bound()[b.Action] + " " + p.Language.Say("action."+string(b.Action)))
		}
	}
	p.CheckLayout("help")
}
