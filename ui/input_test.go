package ui

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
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
