package app

import (
	"time"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Handle acts on an event at once, and returns the page as it is afterwards.
func (a *App) Handle(e input.Event) *widget.Page {
	if e.Kind == input.KeyDown || e.Kind == input.PointerDown {
		a.notePress()
	}
	switch e.Kind {
	case input.FocusLost:
		a.unfocused = true
	case input.FocusGained:
		a.unfocused = false
	case input.Drop:
		a.drop(e.Paths)
	case input.PointerDown, input.PointerUp, input.Wheel:
		a.Router.Pointer(a.Page, e)
	case input.PointerMove:
		a.Router.Pointer(a.Page, e)
		offer(a.Front(), e)
	case input.PressNode, input.FocusNode:
		a.notePress()
		a.Router.Assist(a.Page, e)
	case input.KeyUp:
		offer(a.Top(), e)
	case input.Typed, input.Composing:
		a.Router.FocusedKey(a.Page, e)
	case input.KeyDown:
		a.press(e)
	}
	return a.NextPage()
}

// notePress takes a press for a sign that the player is here, and is not waiting for a screen to ease in.
func (a *App) notePress() {
	if a.unfocused { // some desktops never say that the focus is back
		a.unfocused = false
		a.NextPage()
	}
	a.arrivedAt = time.Time{}
	a.hasPressed = true
}

func (a *App) drop(paths []string) {
	if a.inYoungWorld() {
		a.Notices.Answer(screen.Line("young.no_drop"))
		return
	}
	a.Importer.Open(paths...)
}

// press offers a key to each of its possible users in turn. If none takes it, it may move the focus.
func (a *App) press(e input.Event) {
	takers := []func(input.Event) bool{
		a.resizeText,
		a.handleClipboard,
		a.undoRemoval,
		func(e input.Event) bool { return a.Router.FocusedKey(a.Page, e) },
		a.cancelImport,
		func(e input.Event) bool { return offer(a.Front(), e) },
		a.handleAnywhere,
	}
	for _, take := range takers {
		if take(e) {
			return
		}
	}
	a.Router.Navigate(a.Page, e)
}

// undoRemoval acts on Ctrl+Z. In a game or a text field that means something else, unless Undo is in view.
func (a *App) undoRemoval(e input.Event) bool {
	if e.Key != "Z" || !e.Ctrl || e.Repeat {
		return false
	}
	_, inGame := a.Front().(screen.GameHolder)
	if (inGame || a.focusedEditor() != nil) && !a.Notices.ShowsUndo() {
		return false
	}
	return a.Notices.Undo()
}

func (a *App) cancelImport(e input.Event) bool {
	if e.Key != input.Escape || a.Importer.Running == nil {
		return false
	}
	a.Importer.Cancel()
	return true
}

// handleAnywhere acts on the keys that work on every screen.
func (a *App) handleAnywhere(e input.Event) bool {
	mayLeave := a.Dialog == nil && !a.inYoungWorld()
	switch {
	case e.Repeat:
		return false
	case e.Key == input.Escape:
		a.Back()
	case e.Key == input.FullScreen:
		a.Profile.Flip(settings.FullScreen)
	case (e.Key == input.Help || e.Key == input.Question) && mayLeave:
		a.ShowHelp()
	case e.Key == "O" && e.Ctrl && mayLeave:
		a.Importer.Ask(a.Language)
	case a.Keys.ActionOf(e) == settings.ToggleMute:
		a.Profile.Flip(settings.Mute)
	default:
		return false
	}
	return true
}

// offer gives an event to a screen, and reports whether the screen used it.
func offer(to screen.Screen, e input.Event) bool {
	handler, takesEvents := to.(screen.Handler)
	return takesEvents && handler.Handle(e)
}
