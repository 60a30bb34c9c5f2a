package screen

import (
	"time"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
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
		a.importer.open(e.Paths...)
	case input.PointerDown, input.PointerUp, input.Wheel:
		a.router.Pointer(a.page, e)
	case input.PointerMove:
		a.router.Pointer(a.page, e)
		offer(a.front(), e)
	case input.KeyUp:
		offer(a.top(), e)
	case input.Typed, input.Composing:
		a.router.FocusedKey(a.page, e)
	case input.KeyDown:
		a.press(e)
	}
	return a.NextPage()
}

// press offers a key to each in turn, until one uses it.
func (a *App) press(e input.Event) {
	switch {
	case a.handleClipboard(e):
	case a.router.FocusedKey(a.page, e):
	case a.importer.running != nil && e.Key == input.Escape:
		a.importer.cancel()
	case offer(a.front(), e):
	case a.handleAnywhere(e):
	default:
		a.router.Navigate(a.page, e)
	}
}

// handleAnywhere acts on the keys that work on every screen.
func (a *App) handleAnywhere(e input.Event) bool {
	switch {
	case e.Repeat:
		return false
	case e.Key == input.Escape:
		a.back()
	case e.Key == input.FullScreen:
		a.profile.Flip(settings.FullScreen)
	case (e.Key == input.Help || e.Key == input.Question) && a.dialog == nil:
		a.showHelp()
	case e.Key == "O" && e.Ctrl && a.dialog == nil && !a.profile.Player().Young():
		a.importer.ask(a.language)
	case a.keys.actionOf(e) == settings.ToggleMute:
		a.profile.Flip(settings.Mute)
	default:
		return false
	}
	return true
}

func offer(to screen, e input.Event) bool {
	h, ok := to.(handler)
	return ok && h.handle(e)
}
