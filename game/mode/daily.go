package mode

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// daily is the deal that everyone has on one day, played in either style.
type daily struct{ Mode }

// Daily is the puzzle of a date on a picture, in the current player's own style.
func Daily(p *player.Profile, date time.Time, picture string) Mode {
	return StyleOf(p).Play(p, Setup{
		Board:   DailyBoard(date),
		Picture: picture,
		Daily:   date.Format(time.DateOnly),
	})
}

// DailyBoard is the deal of a date: the 4x4 whose seed is the date's digits, such as 20261225.
func DailyBoard(date time.Time) game.Board {
	year, month, day := date.Date()
	seed := year*10000 + int(month)*100 + day
	size := game.Square(4)
	return game.NewDealer(uint64(seed)).Shuffle(size, size.LastCell())
}

func (d daily) Saving() Saving {
	saving := d.Mode.Saving()
	if saving.Name == ClassicName { // the other names are needed to tell the style
		saving.Name = DailyName
	}
	saving.Keep = Always
	saving.Puzzle = d.Setup().Daily
	return saving
}

func (d daily) Describe(l words.Language) Description {
	description := d.Mode.Describe(l)
	description.Title = l.Say("play.daily")
	day, err := time.Parse(time.DateOnly, d.Setup().Daily)
	if err == nil { // a saved game may have been edited
		description.Kind += " · " + l.Date(day)
	}
	return description
}

// Record lets a puzzle count for its day if it is finished by the small hours after it.
func (d daily) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	const grace = 3 * time.Hour
	day := d.Setup().Daily
	if won.Now.Add(-grace).Format(time.DateOnly) > day {
		won.Entry.Daily = ""
		won.Entry.LateDaily = day
	}
	return d.Mode.Record(p, won, kept)
}

func (d daily) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	summary := d.Mode.Summarise(l, p, won)
	streak, _ := p.Daily(won.Now)
	if streak > 0 && won.Entry.Daily != "" {
		summary.Footnote = l.Count("daily_streak", streak)
	}
	return summary
}
