package readaloud_test

import (
	"slices"
	"testing"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/screen/screentest"
)

// listener is a player who hears the voice.
type listener struct {
	*screentest.Driver
}

func newListener(t *testing.T) listener {
	return listener{Driver: screentest.New(t)}
}

// expect shows a page whose last node has the focus, and checks all that is said.
func (l listener) expect(nodes []access.Node, news string, want ...string) {
	l.T.Helper()
	l.Speech.Said = nil
	tree := access.Tree{Title: "Settings", Nodes: nodes, Focus: nodes[len(nodes)-1].ID}
	l.Voice.Follow(tree, news, words.English())
	if !slices.Equal(l.Speech.Said, want) {
		l.T.Errorf("said %q, want %q", l.Speech.Said, want)
	}
}

var play = []access.Node{{ID: "play", Role: access.Button, Name: "Play"}}

func TestTheVoiceFollowsTheFocusAndItsChanges(t *testing.T) {
	l := newListener(t)
	l.expect(play, "Welcome")
	l.Voice.Switch(true)
	l.expect(play, "Welcome", "Welcome. Play, button")
	l.expect(play, "")
	l.expect(play, "Tile 5 is home.", "Tile 5 is home.")

	numbers := []access.Node{{ID: "numbers", Role: access.Switch, Name: "Numbers"}}
	l.expect(numbers, "", "Numbers, switch, off")
	numbers[0].Checked = true
	l.expect(numbers, "", "on")

	theme := access.Node{ID: "theme", Role: access.Group, Name: "Theme"}
	dark := access.Node{ID: "dark", Parent: "theme", Role: access.Radio, Name: "Dark"}
	dark.Checked = true
	light := access.Node{ID: "light", Parent: "theme", Role: access.Radio, Name: "Light"}
	l.expect([]access.Node{theme, dark}, "", "Theme. Dark, choice, selected")
	l.expect([]access.Node{theme, light}, "", "Light, choice")

	name := []access.Node{{ID: "name", Role: access.Field, Name: "Name", Value: "Ad"}}
	l.expect(name, "", "Name, Ad, text field")
	name[0].Value = "Ada"
	l.expect(name, "", "a")

	l.Voice.Switch(false)
	l.expect(play, "", "Read aloud is off.")
	l.expect(play, "Tile 5 is home.")
}

func TestTheVoiceNeverTalksOverAScreenReader(t *testing.T) {
	l := newListener(t)
	l.Voice.Switch(true)
	l.expect(play, "", "Play, button")
	l.Voice.Yielding = true
	l.expect(play, "Tile 5 is home.", "") // it only cuts itself off
	l.expect(play, "Tile 6 is home.")
	if advice := l.Voice.Advice(); advice != "access.screen_reader_speaks" {
		t.Errorf("the advice is %q", advice)
	}
}

func TestAScreenReaderThatCannotSeeTheWindowBringsTheVoiceOn(t *testing.T) {
	l := newListener(t)
	l.Voice.Needed = true
	l.expect(play, "", "Play, button")
	if l.Profile.On(settings.ReadAloud) {
		t.Error("the setting has changed for whoever played last")
	}
	l.Voice.Switch(false)
	l.expect(play, "", "Read aloud is off.")
}
