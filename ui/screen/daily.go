package screen

import (
	"time"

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
