package app

import "slidepuzzle/ui/screen"

// Quit reports whether the player has asked to leave.
func (a *App) Quit() bool { return a.quit }

// Close stops all work and saves what is left to save.
func (a *App) Close() error {
	a.Importer.Close()
	a.GoHome()
	return a.Games.Close()
}

// Back closes whatever is in front. On the home screen, it asks whether to quit.
func (a *App) Back() {
	switch {
	case a.Dialog != nil:
		a.closeDialog()
	case len(a.Screens) > 1:
		a.CloseTop()
	default:
		a.askToQuit()
	}
}

func (a *App) askToQuit() {
	a.Ask(&screen.Question{
		Nav:   a,
		Title: screen.Line("quit.title"),
		Text:  screen.Line("quit.saved"),
		Yes:   screen.Line("quit.yes"),
		No:    screen.Line("quit.no"),
		Then:  func() { a.quit = true },
	})
}
