package ui

import (
	"testing"

	"slidepuzzle/ui/desktop/eventtap"
	"slidepuzzle/ui/input"
)

func trustedTap(screenReaderTakesKeys bool) *exactInput {
	return &exactInput{
		trusted:  true,
		offerKey: func(input.X11Key) bool { return screenReaderTakesKeys },
		keyAt:    func(place string) string { return place },
	}
}

func polledPress(place string) []input.Event {
	return []input.Event{{Kind: input.KeyDown, Key: place, Place: place}}
}

func heardPress(place string, ctrl bool) []eventtap.Event {
	return []eventtap.Event{{Event: input.Event{Kind: input.KeyDown, Place: place, Ctrl: ctrl}}}
}

func TestAKeyThatOpensAFieldIsNotPressedAgainInIt(t *testing.T) {
	x := trustedTap(false)
	if events := x.merge(nil, heardPress(input.Enter, false), false, 1); len(events) != 1 {
		t.Fatalf("the tap's key came as %+v", events)
	}
	if events := x.merge(polledPress(input.Enter), nil, true, 1); len(events) != 0 {
		t.Errorf("Ebitengine's late report of it came as %+v", events)
	}
	if events := x.merge(polledPress(input.Enter), heardPress(input.Enter, false), true, 1); len(events) != 1 {
		t.Errorf("the next press came as %+v", events)
	}
}

func TestCtrlComesFromTheTapInAFieldAndOutside(t *testing.T) {
	for _, typing := range []bool{false, true} {
		events := trustedTap(false).merge(polledPress("A"), heardPress("A", true), typing, 1)
		if len(events) != 1 || !events[0].Ctrl || events[0].Key != "A" {
			t.Errorf("typing %v: got %+v", typing, events)
		}
	}
}

func TestAScreenReadersOwnKeyDoesNotReachTheGame(t *testing.T) {
	for _, typing := range []bool{false, true} {
		events := trustedTap(true).merge(polledPress("Numpad8"), heardPress("Numpad8", false), typing, 1)
		if len(events) != 0 {
			t.Errorf("typing %v: got %+v", typing, events)
		}
	}
}
