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
	if a.unfocused && (e.Kind == input.KeyDown || e.Kind == input.PointerDown) {
		a.unfocused = false // some desktops never say that the focus is back
		a.NextPage()
	}
	if e.Kind == input.KeyDown || e.Kind == input.PointerDown {
		a.arrivedAt = time.Time{} // whole frames are slow, and the player has not waited
	}
	switch e.Kind {
	case input.FocusLost, input.FocusGained:
		a.unfocused = e.Kind == input.FocusLost
	case input.Drop:
		a.Importer.Open(e.Paths...)
	case input.PointerDown, input.PointerUp, input.Wheel:
		a.Router.Pointer(a.Page, e)
	case input.PointerMove:
		a.Router.Pointer(a.Page, e)
		offer(a.Front(), e)
	case input.KeyUp:
		offer(a.Top(), e)
	case input.Typed, input.Composing:
		a.Router.FocusedKey(a.Page, e)
	case input.KeyDown:
		a.press(e)
	}
	return a.NextPage()
}

// press offers a key to each in turn, until one uses it.
func (a *App) press(e input.Event) {
	switch {
	case a.handleClipboard(e):
	case a.Router.FocusedKey(a.Page, e):
	case a.Importer.Running != nil && e.Key == input.Escape:
		a.Importer.Cancel()
	case offer(a.Front(), e):
	case a.handleAnywhere(e):
	default:
		a.Router.Navigate(a.Page, e)
	}
}

// handleAnywhere acts on the keys that work on every screen.
func (a *App) handleAnywhere(e input.Event) bool {
	switch {
	case e.Repeat:
		return false
	case e.Key == input.Escape:
		a.Back()
	case e.Key == input.FullScreen:
		a.Profile.Flip(settings.FullScreen)
	case (e.Key == input.Help || e.Key == input.Question) && a.Dialog == nil:
		a.ShowHelp()
	case e.Key == "O" && e.Ctrl && a.Dialog == nil && !a.Profile.Player().Young():
		a.Importer.Ask(a.Language)
	case a.Keys.ActionOf(e) == settings.ToggleMute:
		a.Profile.Flip(settings.Mute)
	default:
		return false
	}
	return true
}

func offer(to screen.Screen, e input.Event) bool {
	h, ok := to.(screen.Handler)
	return ok && h.Handle(e)
}
