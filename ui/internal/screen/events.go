package screen

import (
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/widget"
)

// Handle acts on an event at once, and returns the page as it is afterwards.
func (a *App) Handle(e input.Event) *widget.Page {
	if a.unfocused && (e.Kind == input.KeyDown || e.Kind == input.PointerDown) {
		a.unfocused = false // some desktops never say that the focus is back
		a.Frame()
	}
	switch e.Kind {
	case input.FocusLost, input.FocusGained:
		a.unfocused = e.Kind == input.FocusLost
	case input.Drop:
		a.openPictures(e.Paths...)
	case input.PointerDown, input.PointerUp, input.Wheel:
		a.router.Pointer(a.page, e)
	case input.PointerMove:
		a.router.Pointer(a.page, e)
		a.front().handle(e)
	case input.KeyUp:
		a.top().handle(e)
	case input.Typed, input.Composing:
		a.router.FocusedKey(a.page, e)
	case input.KeyDown:
		a.press(e)
	}
	return a.Frame()
}

// press offers a key to each in turn, until one uses it.
func (a *App) press(e input.Event) {
	switch {
	case a.router.FocusedKey(a.page, e):
	case a.importing != nil && e.Key == input.Escape:
		a.cancelImport()
	case a.front().handle(e):
	case a.handleAnywhere(e):
	default:
		a.router.Navigate(a.page, e)
	}
}

// handleAnywhere acts on the keys that work on every screen.
func (a *App) handleAnywhere(e input.Event) bool {
	_, inHelp := a.top().(*help)
	switch {
	case e.Repeat:
		return false
	case e.Key == input.Escape:
		a.back()
	case e.Key == input.FullScreen:
		a.flip(settings.FullScreen)
	case (e.Key == input.Help || e.Key == input.Question) && a.dialog == nil && !inHelp:
		a.open(&help{App: a})
	case e.Key == "O" && e.Ctrl && a.dialog == nil:
		a.askForPicture()
	case a.actionOf(e) == settings.ToggleMute:
		a.flip(settings.Mute)
	default:
		return false
	}
	return true
}

// actionOf returns what a key or a gamepad's button is bound to, or "".
func (a *App) actionOf(e input.Event) settings.Action {
	switch {
	case e.Key == "Z" && e.Ctrl:
		return settings.Undo
	case e.Key == "" || e.Ctrl:
		return settings.Action(e.Action)
	}
	return a.profile.Settings.ActionOf(e.Key)
}
