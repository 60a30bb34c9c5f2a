package ui

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

func TestKeysOfOneFrameComeInOrder(t *testing.T) {
	type keys = []ebiten.Key
	for _, frame := range []struct {
		pressed, released keys
		typed             string
		want              string
	}{
		{pressed: keys{ebiten.KeyA, ebiten.KeyW}, released: keys{ebiten.KeyA}, typed: "WAW", want: "[W A W]"},
		{
			pressed:  keys{ebiten.KeyArrowDown, ebiten.KeyArrowUp},
			released: keys{ebiten.KeyArrowUp},
			want:     "[ArrowUp ArrowDown]",
		},
		// S is held, and D's key is pressed on a Russian layout.
		{pressed: keys{ebiten.KeyD}, typed: "SSВ", want: "[D]"},
	} {
		got := inOrder(frame.pressed, frame.released, frame.typed, ebiten.Key.String)
		if fmt.Sprint(got) != frame.want {
			t.Errorf("got %v, want %s", got, frame.want)
		}
	}
}

func TestTheKeypadsArrowsSlideButStillTypeDigits(t *testing.T) {
	eight := input.Event{Key: "Numpad8", Place: "Numpad8"}
	for _, numLock := range []bool{false, true} {
		if key := nameKeypadKey(eight, numLock, false).Key; key != input.Up {
			t.Errorf("with Num Lock %v, 8 is %s", numLock, key)
		}
	}
	if key := nameKeypadKey(eight, true, true).Key; key == input.Up {
		t.Error("typing 8 moves the caret")
	}
}

func TestATremblingStickIsOnePush(t *testing.T) {
	var pads gamepads
	var keys []string
	for _, x := range []float64{0.3, 0.8, 0.6, 0.9, 0.1, -1} {
		for _, e := range pads.appendChanges(nil, padState{stick: layout.Point{X: x, Y: 0.2}}) {
			if e.Kind == input.KeyDown && !e.Repeat {
				keys = append(keys, e.Key)
			}
		}
	}
	if fmt.Sprint(keys) != "[ArrowRight ArrowLeft]" {
		t.Errorf("got %v", keys)
	}
}

func TestATriggerPeeksForAsLongAsItIsHeld(t *testing.T) {
	var pads gamepads
	var held padState
	held.pressed[ebiten.StandardGamepadButtonFrontBottomRight] = true
	events := pads.appendChanges(pads.appendChanges(nil, held), padState{})
	if len(events) != 2 {
		t.Fatalf("got %+v", events)
	}
	press, release := events[0], events[1]
	if press.Kind != input.KeyDown || release.Kind != input.KeyUp || release.Action != string(settings.Peek) {
		t.Errorf("got %+v", events)
	}
}

func TestAnUnchangedCompositionIsNoEvent(t *testing.T) {
	var field typing
	var events []input.Event
	for _, text := range []string{"", "", "n", "n", "ni", "", ""} {
		events = field.appendComposition(events, text)
	}
	if len(events) != 3 || events[0].Text != "n" || events[1].Text != "ni" || events[2].Text != "" {
		t.Errorf("got %+v", events)
	}
}

// drop lists its files as Ebitengine does: under made-up folders that lead to them.
type drop struct{ fstest.MapFS }

type droppedEntry struct {
	fs.DirEntry
	path string
}

func (e droppedEntry) AbsPath() string { return e.path }

func (d drop) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := d.MapFS.ReadDir(dir)
	for i, entry := range entries {
		entries[i] = droppedEntry{DirEntry: entry, path: path.Join("/home", dir, entry.Name())}
	}
	return entries, err
}

func TestADropIsOnlyWhatWasDropped(t *testing.T) {
	const systemData = "from stat"
	got := droppedPaths(drop{MapFS: fstest.MapFS{
		"Downloads/b.png":         {Sys: systemData},
		"Pictures/2026/a.jpg":     {Sys: systemData},
		"Pictures/holiday":        {Sys: systemData, Mode: fs.ModeDir},
		"Pictures/holiday/in.jpg": {Sys: systemData},
	}}, ".")
	want := []string{"/home/Downloads/b.png", "/home/Pictures/2026/a.jpg", "/home/Pictures/holiday"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
