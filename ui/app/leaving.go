package app

import (
	"errors"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/screen"
)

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

// CloseRequested is for the window's close button. It quits at once, unless
// something is unsaved and the player has yet to be told.
func (a *App) CloseRequested() {
	alreadyAsked := a.quitQuestion != nil && a.Dialog == a.quitQuestion
	if alreadyAsked || a.Disk.Unsaved() == nil {
		a.quit = true
		return
	}
	a.askToQuit()
}

func (a *App) askToQuit() {
	a.quitQuestion = &screen.Question{
		Nav:   a,
		Title: screen.Line("quit.title"),
		Text:  a.stateOfSaving,
		Yes:   screen.Line("quit.yes"),
		No:    screen.Line("quit.no"),
		Then:  func() { a.quit = true },
	}
	a.Ask(a.quitQuestion)
}

// stateOfSaving is asked for on every page, so the question changes once a failed write has been made good.
func (a *App) stateOfSaving(l words.Language) string {
	unsaved, isUnsaved := errors.AsType[*disk.UnsavedError](a.Disk.Unsaved())
	if !isUnsaved {
		return l.Say("quit.saved")
	}
	return l.Say("quit.unsaved") + "\n\n" + l.Explain(unsaved.Cause)
}
