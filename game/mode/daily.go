package mode

import (
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// daily is free play on the deal that everyone has on one day.
type daily struct{ free }

// Daily is the puzzle of a date: the 4x4 whose seed is the date's digits, such
// as 20261225, with the built-in pictures in turn.
func Daily(date time.Time) Mode {
	const picturesInTurn = 6 // fixed, so that adding a picture changes no day's puzzle
	year, month, day := date.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	size := game.Square(4)
	return daily{free{Setup{
		Board:   game.NewDealer(uint64(year*10000+int(month)*100+day)).Shuffle(size, size.LastCell()),
		Picture: assets.PictureIDs()[uint64(days)%picturesInTurn],
		Daily:   date.Format(time.DateOnly),
	}}}
}

func (daily) Rules() Rules { return Rules{Once: true} }

func (d daily) Describe(l words.Language) Description {
	description := d.free.Describe(l)
	description.Title, description.Kind = l.Say("home.daily"), description.Kind+" · "+d.setup.Daily
	return description
}

// Record lets a puzzle count for its day if it is finished by the small hours after it.
func (d daily) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	const grace = 3 * time.Hour
	if won.Now.Add(-grace).Format(time.DateOnly) > d.setup.Daily {
		won.Entry.Daily, won.Entry.LateDaily = "", d.setup.Daily
	}
	return d.free.Record(p, won, kept)
}

func (d daily) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	summary := d.free.Summarise(l, p, won)
	if streak, _ := p.Daily(won.Now); streak > 0 && won.Entry.Daily != "" {
		summary.Footnote = l.Say("win.streak", l.Count("days", streak))
	}
	return summary
}
