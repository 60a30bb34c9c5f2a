package ui

import (
	"io/fs"
	"path"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// devices turns the state that Ebitengine reports once a frame into events.
type devices struct {
	keyboard
	typing
	pointer
	gamepads
	exact   exactInput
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
	events = d.appendMouse(events, keyDown().Ctrl, scale)
	// An input method has its own use for the arrows, and so has the desktop with Alt.
	events = d.exact.correct(events, keyDown(), caret.Empty() && !ebiten.IsKeyPressed(ebiten.KeyAlt), scale)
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
	return append(events, input.Event{Kind: input.Drop, Paths: droppedPaths(dropped, ".")})
}

// droppedPaths finds what was dropped under dir. Ebitengine also lists the folders
// that lead there, which must not be taken whole. It makes those entries up, so
// unlike the real ones they have no data from the system.
func droppedPaths(dropped fs.FS, dir string) (paths []string) {
	entries, _ := fs.ReadDir(dropped, dir) // whatever could be listed
	for _, entry := range entries {
		info, err := entry.Info()
		file, onDisk := entry.(ebiten.AbsPather)
		switch {
		case err != nil || !onDisk:
		case info.IsDir() && info.Sys() == nil:
			paths = append(paths, droppedPaths(dropped, path.Join(dir, entry.Name()))...)
		default:
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
