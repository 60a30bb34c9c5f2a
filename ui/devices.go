package ui

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
)

// devices turns the state that Ebitengine reports once a frame into events.
type devices struct {
	keyboard
	typing
	pointer
	gamepads
	focused bool
	events  []input.Event
}

// poll returns this frame's events. The caret is empty unless a field has the focus.
func (d *devices) poll(scale float64, caret layout.Rect) []input.Event {
	events := d.events[:0]
	if focused := ebiten.IsFocused(); focused && !d.focused {
		d.focused, events = true, append(events, input.Event{Kind: input.FocusGained})
	} else if !focused && d.focused {
		d.focused, events = false, append(events, input.Event{Kind: input.FocusLost})
	}
	events, composing := d.appendTyping(events, caret, scale)
	if !composing {
		events = d.appendKeys(events)
	}
	events = d.appendMouse(events, scale)
	if d.focused {
		events = d.appendGamepads(events)
	}
	d.events = appendDrop(events)
	return d.events
}

func appendDrop(events []input.Event) []input.Event {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return events
	}
	drop := input.Event{Kind: input.Drop}
	entries, _ := fs.ReadDir(dropped, ".") // whatever could be listed
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			drop.Paths = append(drop.Paths, file.AbsPath())
		}
	}
	return append(events, drop)
}
