package screen

import (
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/desktop/filedialog"
)

// Nav is how one screen leads to another, so that no screen imports another.
type Nav interface {
	History
	Destinations
}

// History is the screens that are open, with home at the bottom.
type History interface {
	// Top is the screen that shows, under any dialog.
	Top() Screen
	// Front is the screen or dialog that takes input.
	Front() Screen
	// Open shows a screen over the present one.
	Open(next Screen)
	// Replace puts a screen in the place of the top one.
	Replace(next Screen)
	// Ask shows a dialog.
	Ask(dialog Screen)
	// Back closes whatever is in front.
	Back()
	// CloseTop closes the top screen, with its dialog.
	CloseTop()
	// GoHome closes everything but the home screen.
	GoHome()
	// StartAfresh goes home, with the focus where it is when the program starts.
	StartAfresh()
	// CloseGame goes back to home, or to the screen that games are being chosen from.
	CloseGame()
	// GameChooser is the screen that CloseGame goes back to, or nil for home.
	GameChooser() GameChooser
}

// Destinations are the screens that others lead to.
type Destinations interface {
	// Play begins a game, or goes back to it if it is unfinished.
	Play(m mode.Mode)
	// Restart begins a game from its first move.
	Restart(m mode.Mode)
	// Resume goes on with a saved game.
	Resume(id string)
	ShowReplay(r record.Record, playing bool)

	ShowSpeed(event speed.Event, seed *uint64)

	ShowJourney()
	// ShowLesson opens a lesson, or a level's walkthrough, over the present screen.
	ShowLesson(lesson journey.Lesson)
	// ShowMilestone celebrates a win over the present screen.
	ShowMilestone(milestone journey.Milestone)

	ShowCalendar()
	ShowPictures()
	// ShowAlbum opens an album over the gallery if that is open, and otherwise over home.
	ShowAlbum(id string)
	ShowFraming(id string)
	ShowBrowser(request filedialog.Request, chosen func(paths []string))

	// ShowSend makes a gift of a picture. The frame may be left to the gallery.
	ShowSend(pictureID string, frame picture.Frame)

	AskWhoPlays()
	ShowLeaderboard(size game.Size)

	ShowSettings()
	ShowHelp()
}
