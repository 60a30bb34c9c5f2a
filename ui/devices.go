package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// devices turns the state that Ebitengine reports once a frame into events.
type devices struct {
	keyboard keyboard
	typing   typing
	pointer  pointer
	gamepads gamepads
	exact    exactInput
	focused  bool
}

// poll returns this frame's events. The caret is empty unless a field has the focus.
func (d *devices) poll(scale float64, caret layout.Rect) []input.Event {
	isTyping := !caret.Empty()
	events := d.appendFocus(nil)
	events, keysAreUsed := d.typing.appendEvents(events, caret, scale)
	if !keysAreUsed {
		events = d.keyboard.appendEvents(events)
	}
	events = d.pointer.appendEvents(events, scale)
	events = d.exact.correct(events, isTyping, scale)
	for i, e := range events {
		events[i] = nameKeypadKey(e, ebiten.IsNumLockOn(), isTyping)
	}
	if d.focused {
		events = d.gamepads.appendEvents(events)
	}
	return appendDrop(events)
}

func (d *devices) appendFocus(events []input.Event) []input.Event {
	if ebiten.IsFocused() == d.focused {
		return events
	}
	d.focused = !d.focused
	if d.focused {
		return append(events, input.Event{Kind: input.FocusGained})
	}
	return append(events, input.Event{Kind: input.FocusLost})
}
