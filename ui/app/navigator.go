package app

import (
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/record"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/screen/calendar"
	"slidepuzzle/ui/screen/help"
	"slidepuzzle/ui/screen/household"
	"slidepuzzle/ui/screen/journeymap"
	"slidepuzzle/ui/screen/leaderboard"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/preferences"
	"slidepuzzle/ui/screen/replay"
	"slidepuzzle/ui/screen/send"
	speedscreen "slidepuzzle/ui/screen/speed"
	"slidepuzzle/ui/screen/yourdata"
)

// These are the destinations of [screen.Nav]. Those that a young player must not reach lie behind the gate.

// ShowReplay opens the review of a game, in place of any other.
func (a *App) ShowReplay(r record.Record, playing bool) {
	a.asGrownUp(func() {
		if IsOpen[*replay.Screen](a) {
			a.CloseTop()
		}
		a.Open(replay.New(a.Env, r, playing))
	})
}

// ShowSpeed opens the speed screen.
func (a *App) ShowSpeed(event speed.Event, seed *uint64) {
	a.asGrownUp(func() { a.Open(speedscreen.New(a.Env, event, seed)) })
}

// ShowJourney opens the Journey's map.
func (a *App) ShowJourney() {
	a.Open(journeymap.New(a.Env))
}

// ShowLesson opens a lesson over the present screen.
func (a *App) ShowLesson(lesson journey.Lesson) {
	a.Open(journeymap.NewLesson(a.Env, lesson))
}

// ShowMilestone celebrates a win over the present screen.
func (a *App) ShowMilestone(milestone journey.Milestone) {
	a.Open(journeymap.NewMilestone(a.Env, milestone))
}

// ShowCalendar opens the month of daily puzzles.
func (a *App) ShowCalendar() {
	a.asGrownUp(func() { a.Open(calendar.New(a.Env)) })
}

// ShowPictures opens the gallery.
func (a *App) ShowPictures() {
	a.asGrownUp(func() { a.Open(pictures.New(a.Env)) })
}

// ShowAlbum opens an album, over the gallery or else over home.
func (a *App) ShowAlbum(id string) {
	a.asGrownUp(func() {
		if !IsOpen[*pictures.Screen](a) {
			a.GoHome()
		}
		a.Open(pictures.NewAlbum(a.Env, id))
	})
}

// ShowFraming opens the choice of a picture's frame.
func (a *App) ShowFraming(id string) {
	a.asGrownUp(func() { a.Open(pictures.NewFraming(a.Env, id)) })
}

// ShowBrowser opens the game's own file browser.
func (a *App) ShowBrowser(request filedialog.Request, chosen func(paths []string)) {
	if !IsOpen[*pictures.Browser](a) {
		a.asGrownUp(func() { a.Open(pictures.NewBrowser(a.Env, request, chosen)) })
	}
}

// ShowSend opens the making of a gift.
func (a *App) ShowSend(pictureID string, frame picture.Frame) {
	a.asGrownUp(func() { a.Open(send.New(a.Env, &a.Draft, pictureID, frame)) })
}

// AskWhoPlays opens the list of players.
func (a *App) AskWhoPlays() {
	a.asGrownUp(func() { a.Ask(household.New(a.Env)) })
}

// ShowLeaderboard opens the results of a size.
func (a *App) ShowLeaderboard(size game.Size) {
	a.asGrownUp(func() { a.Open(leaderboard.New(a.Env, size)) })
}

// ShowSettings opens the settings.
func (a *App) ShowSettings() {
	openData := func() preferences.DataPage { return yourdata.New(a.Env) }
	a.asGrownUp(func() { a.Open(preferences.New(a.Env, openData)) })
}

// ShowHelp opens the help screen.
func (a *App) ShowHelp() {
	if !IsOpen[*help.Screen](a) {
		a.asGrownUp(func() { a.Open(help.New(a.Env)) })
	}
}
