package screen

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
)

// DailyPuzzle is the puzzle of a date, with the picture that the gallery gives that day.
func (env *Env) DailyPuzzle(date time.Time) mode.Mode {
	picture := env.Gallery.Daily(date).Picture
	if picture == "" { // the gallery is still being read
		picture = env.Gallery.PictureShownOn(date)
	}
	return mode.Daily(env.Profile, date, picture)
}

// DayOfPhoto reports whether a game is a daily puzzle on one of the player's photos, and of which day.
func DayOfPhoto(setup mode.Setup) (day time.Time, ok bool) {
	day, err := time.Parse(time.DateOnly, setup.Daily)
	return day, err == nil && !gallery.IsBuiltIn(setup.Picture)
}

// PictureOf is the picture that an unfinished game goes on with. A daily puzzle's photo may have been
// swapped since the game was saved, so for that it is empty until the gallery has been read.
func (env *Env) PictureOf(setup mode.Setup) string {
	day, isDailyPhoto := DayOfPhoto(setup)
	if isDailyPhoto {
		return env.Gallery.Daily(day).Picture
	}
	return setup.Picture
}
