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
)

func TestKeysOfOneFrameComeInOrder(t *testing.T) {
	type keys = []ebiten.Key
	for want, got := range map[string]keys{
		"[W A W]":             inOrder(keys{ebiten.KeyA, ebiten.KeyW}, keys{ebiten.KeyA}, "WAW", ebiten.Key.String),
		"[ArrowUp ArrowDown]": inOrder(keys{ebiten.KeyArrowDown, ebiten.KeyArrowUp}, keys{ebiten.KeyArrowUp}, "", ebiten.Key.String),
		"[D]":                 inOrder(keys{ebiten.KeyD}, nil, "SSВ", ebiten.Key.String), // a held S, and D's key on a Russian layout
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestATremblingStickIsOnePush(t *testing.T) {
	var pads gamepads
	var keys []string
	for _, x := range []float64{0.3, 0.8, 0.6, 0.9, 0.1, -1} {
		for _, e := range pads.appendChanges(nil, padState{x: x, y: 0.2}) {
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
	if len(events) != 2 || events[0].Kind != input.KeyDown || events[1].Kind != input.KeyUp || events[1].Action != string(settings.Peek) {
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
		entries[i] = droppedEntry{entry, path.Join("/home", dir, entry.Name())}
	}
	return entries, err
}

func TestADropIsOnlyWhatWasDropped(t *testing.T) {
	const systemData = "from stat"
	got := droppedPaths(drop{fstest.MapFS{
		"Downloads/b.png":         {Sys: systemData},
		"Pictures/2026/a.jpg":     {Sys: systemData},
		"Pictures/holiday":        {Sys: systemData, Mode: fs.ModeDir},
		"Pictures/holiday/in.jpg": {Sys: systemData},
	}}, ".")
	if want := []string{"/home/Downloads/b.png", "/home/Pictures/2026/a.jpg", "/home/Pictures/holiday"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
