package app

import (
	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/play"
)

// Launch goes straight to a game, as the command line can ask, with the
// picture in a file if there is a path.
func (a *App) Launch(request session.Request, path string) {
	a.followPlayer() // the command line may have named another
	begin := func(picture string) {
		m := request.Mode(a.Profile, picture)
		a.afterAnyLessons(m, func() { a.Restart(m) })
	}
	if path == "" {
		begin(settings.Picture.In(a.Profile.Settings))
	} else {
		a.Importer.BringIn([]string{path}, begin)
	}
}

// Play begins a game or goes back to it.
func (a *App) Play(m mode.Mode) {
	a.afterAnyLessons(m, func() { a.Games.Open(m, a.showGame) })
}

// Restart begins a game from its first move.
func (a *App) Restart(m mode.Mode) {
	a.CloseGame()
	a.showGame(a.Games.Start(m))
}

// Resume goes on with a saved game.
func (a *App) Resume(id string) {
	a.Games.Continue(id, func(g *session.Game) {
		if g == nil {
			a.Notices.Answer(screen.Line("shelf.gone"))
		} else {
			a.showGame(g)
		}
	})
}

// CloseGame goes back to home, or to the screen that games are being chosen from.
func (a *App) CloseGame() {
	depth := 1
	if a.GameChooser() != nil {
		depth++
	}
	a.closeDownTo(depth)
}

// GameChooser is the screen that CloseGame goes back to, or nil for home.
func (a *App) GameChooser() screen.GameChooser {
	if len(a.Screens) < 2 {
		return nil
	}
	chooser, _ := a.Screens[1].(screen.GameChooser)
	return chooser
}

func (a *App) showGame(g *session.Game) {
	a.CloseGame()
	g.Enter() // the screen that has just closed may have left this very game
	a.Router.Forget()
	a.Notices.ForgetUndos()
	a.grownUpPresent = false
	a.Gallery.Keep(g.Setup().Picture)
	a.Open(play.New(a.Env, g))
}
