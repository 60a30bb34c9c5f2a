package app

import "slidepuzzle/ui/screen/household"

// inYoungWorld reports whether a young player is on their own, and so must reach only their pictures.
func (a *App) inYoungWorld() bool {
	return a.Profile.Player().Young() && !a.grownUpPresent
}

// asGrownUp does something that a young player may not.
func (a *App) asGrownUp(do func()) {
	if !a.inYoungWorld() {
		do()
		return
	}
	a.Ask(household.Gate(a.Env, func() {
		a.grownUpPresent = true
		do()
	}))
}

// followPlayer ends whatever should not pass from one player to the next, or from a grown-up to a child.
func (a *App) followPlayer() {
	id := a.Profile.Player().ID
	if id != a.playerID {
		a.playerID = id
		a.grownUpPresent = false
		a.Importer.Cancel() // it would start a game with the last player's picture
		// With a dialog still open, the player has just been removed or merged, and that can be undone.
		if a.Dialog == nil {
			a.Notices.ForgetUndos()
		}
	}
	if a.grownUpPresent && a.Front() == a.Screens[0] {
		a.grownUpPresent = false
		a.Notices.ForgetUndos()
	}
}
