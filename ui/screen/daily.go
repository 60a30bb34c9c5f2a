package screen

import (
	"cmp"
	"time"

	"slidepuzzle/game/mode"
)

// DailyPuzzle is the puzzle of a date, with the picture that the gallery gives that day.
func (env *Env) DailyPuzzle(date time.Time) mode.Mode {
	whileUnread := env.Gallery.PictureShownOn(date)
	return mode.Daily(env.Profile, date, cmp.Or(env.Gallery.Daily(date).Picture, whileUnread))
}
