package mode

import (
	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
)

// Saving is how a mode's game is saved.
type Saving struct {
	// Name is written in the saved game, for [Of] to find the mode by.
	Name string
	Keep Keep
	// Puzzle names a puzzle that is the same each time, such as a level. Opening
	// it again goes back to its unfinished game. It is empty for a fresh deal.
	Puzzle string
}

// Keep is when an unfinished game stays on the shelf.
type Keep int

// How long a game is kept.
const (
	WhenWellUnderWay Keep = iota // after some moves or some time
	Always                       // there is only one first try, so even a few moves are worth keeping
	UntilTheNextGame             // it is too short to be worth a place
	Never
)

// The names of the modes. They are stored, and so never change.
const (
	ClassicName = "classic"
	RelaxedName = "relaxed"
	DailyName   = "daily"
	LevelName   = "level"
	YoungName   = "young"
	RaceName    = "race"
	SpeedName   = "speed"
)

// Of returns the mode of one of the current player's saved games.
func Of(p *player.Profile, r record.Record) Mode {
	setup := Setup{
		Board:    r.Start,
		Picture:  r.Picture,
		Frame:    r.Frame,
		Daily:    r.Daily,
		Given:    r.Given,
		Practice: r.Practice,
		Surprise: r.Surprise,
	}
	switch r.Mode {
	case ClassicName, DailyName, YoungName:
		return Classic.Play(p, setup)
	case RelaxedName:
		return Relaxed.Play(p, setup)
	case LevelName:
		saved, ok := journey.Find(r.Level)
		if ok && saved.Board == r.Start {
			return Level(saved)
		}
	}

	// A race has lost its ghost, and a later version may know more modes and
	// levels. Each is still a board that can be finished.
	setup.Practice = true
	return Classic.Play(p, setup)
}

// Rematch is a finished game's deal again: a level as that level, and any other as Classic free play.
func Rematch(p *player.Profile, r record.Record) Mode {
	if r.Mode == LevelName {
		return Of(p, r)
	}
	return Classic.Play(p, Setup{
		Board:    r.Start,
		Picture:  r.Picture,
		Frame:    r.Frame,
		Given:    r.Given,
		Practice: r.Practice,
	})
}
