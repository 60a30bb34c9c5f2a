package screen

import (
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game/mode"
)

// DailyPuzzle is the puzzle of a date, with the first built-in pictures in turn.
func (env *Env) DailyPuzzle(date time.Time) mode.Mode {
	const picturesInTurn, secondsPerDay = 6, 24 * 60 * 60
	year, month, day := date.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	return mode.Daily(env.Profile, date, assets.PictureIDs()[uint64(days)%picturesInTurn])
}
