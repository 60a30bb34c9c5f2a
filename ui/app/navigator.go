package app

import (
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/screen/calendar"
	"slidepuzzle/ui/screen/help"
	"slidepuzzle/ui/screen/household"
	"slidepuzzle/ui/screen/journeymap"
	"slidepuzzle/ui/screen/leaderboard"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/play"
	"slidepuzzle/ui/screen/preferences"
	"slidepuzzle/ui/screen/replay"
	"slidepuzzle/ui/screen/send"
	speedscreen "slidepuzzle/ui/screen/speed"
	"slidepuzzle/ui/screen/yourdata"
)

// Launch goes straight to a game, as the command line can ask, with the
// picture in a file if there is a path.
func (a *App) Launch(request session.Request, path string) {
	begin := func(picture string) {
		m := request.Mode(a.Profile, picture)
		a.afterAnyLesson(m, func() { a.Restart(m) })
	}
	if path == "" {
		begin(settings.Picture.In(a.Profile.Settings))
	} else {
		a.Importer.BringIn([]string{path}, begin)
	}
}

// Play begins a game or goes back to it.
func (a *App) Play(m mode.Mode) {
	a.afterAnyLesson(m, func() { a.Games.Open(m, a.showGame) })
}

// afterAnyLesson begins a game at once, unless it is an unsolved level that needs a new idea.
func (a *App) afterAnyLesson(m mode.Mode, begin func()) {
	level, isLevel := journey.Find(m.Setup().Level)
	if !isLevel || a.Profile.Player().LevelStars(level.ID) > 0 {
		begin()
		return
	}

	lesson, hasLesson := level.Introduction()
	if !hasLesson {
		begin()
		return
	}
	a.CloseGame()
	a.Open(journeymap.NewIntroduction(a.Env, lesson, begin))
}

// Restart begins a game from its first move.
func (a *App) Restart(m mode.Mode) {
	a.CloseGame()
	a.showGame(a.Games.Start(m))
}

func (a *App) Resume(id string) {
	a.Games.Continue(id, func(g *session.Game) {
		if g == nil {
			a.Notices.Answer(screen.Line("shelf.gone"))
		} else {
			a.showGame(g)
		}
	})
}

func (a *App) CloseGame() {
	depth := 1
	if a.GameChooser() != nil {
		depth++
	}
	a.closeDownTo(depth)
}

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

func (a *App) ShowReplay(r record.Record, playing bool) {
	if IsOpen[*replay.Screen](a) {
		a.CloseTop()
	}
	a.Open(replay.New(a.Env, r, playing))
}

func (a *App) ShowSpeed(event speed.Event, seed *uint64) {
	a.Open(speedscreen.New(a.Env, event, seed))
}

func (a *App) ShowJourney() {
	a.Open(journeymap.New(a.Env))
}

func (a *App) ShowLesson(lesson journey.Lesson) {
	a.Open(journeymap.NewLesson(a.Env, lesson))
}

func (a *App) ShowMilestone(milestone journey.Milestone) {
	a.Open(journeymap.NewMilestone(a.Env, milestone))
}

func (a *App) ShowCalendar() {
	a.Open(calendar.New(a.Env))
}

func (a *App) ShowPictures() {
	a.asGrownUp(func() { a.Open(pictures.New(a.Env)) })
}

func (a *App) ShowAlbum(id string) {
	a.asGrownUp(func() {
		_, isFromGallery := a.Top().(*pictures.Screen)
		if !isFromGallery {
			a.GoHome()
		}
		a.Open(pictures.NewAlbum(a.Env, id))
	})
}

func (a *App) ShowFraming(id string) {
	a.Open(pictures.NewFraming(a.Env, id))
}

func (a *App) ShowBrowser(request filedialog.Request, chosen func(paths []string)) {
	if !IsOpen[*pictures.Browser](a) {
		a.Open(pictures.NewBrowser(a.Env, request, chosen))
	}
}

func (a *App) ShowSend(pictureID string, frame picture.Frame) {
	a.Open(send.New(a.Env, &a.Draft, pictureID, frame))
}

func (a *App) AskWhoPlays() {
	a.asGrownUp(func() { a.Ask(household.New(a.Env)) })
}

func (a *App) ShowLeaderboard(size game.Size) {
	a.asGrownUp(func() { a.Open(leaderboard.New(a.Env, size)) })
}

func (a *App) ShowSettings() {
	a.asGrownUp(func() { a.Open(preferences.New(a.Env)) })
}

func (a *App) ShowYourData() {
	a.asGrownUp(func() { a.Open(yourdata.New(a.Env)) })
}

func (a *App) ShowHelp() {
	if !IsOpen[*help.Screen](a) {
		a.Open(help.New(a.Env))
	}
}
