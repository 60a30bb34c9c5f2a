package mode

import (
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/words"
)

// daily is free play on the deal that everyone has on one day.
type daily struct{ Free }

// Daily is the puzzle of a date: the 4x4 whose seed is the date's digits, such
// as 20261225, with the built-in pictures in turn.
func Daily(date time.Time) Mode {
	const picturesInTurn = 6 // fixed, so that adding a picture changes no day's puzzle
	year, month, day := date.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	size := game.Square(4)
	return daily{Given(Setup{
		Board:   game.NewDealer(uint64(year*10000+int(month)*100+day)).Shuffle(size, size.LastCell()),
		Picture: assets.PictureIDs()[uint64(days)%picturesInTurn],
		Daily:   date.Format(time.DateOnly),
	})}
}

func (d daily) Describe(l words.Language) Description {
	return Description{Kind: d.Free.Describe(l).Kind + " · " + l.Say("home.daily")}
}

func (d daily) Summarise(l words.Language, p *profile.Profile, won Result) Summary {
	summary := d.Free.Summarise(l, p, won)
	if streak, _ := scores.Streak(p.Entries(), won.Today); streak > 0 {
		summary.Footnote = l.Say("win.streak", l.Count("days", streak))
	}
	return summary
}
