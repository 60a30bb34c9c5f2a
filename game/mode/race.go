package mode

import (
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// race is a replay's deal, with the replay playing beside it.
type race struct {
	free
	ghost datadir.Record
}

// Race is always practice, as the ghost shows a solution.
func Race(r datadir.Record) Mode {
	return race{free{Setup{Board: r.Start, Picture: r.Picture, Frame: r.Frame, Practice: true}}, r}
}

func (r race) Rules() Rules { return Rules{Ghost: &r.ghost, Brief: true} }

func (r race) Describe(l words.Language) Description {
	d := r.free.Describe(l)
	d.Title = l.Say("race.title")
	return d
}

func (r race) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	summary := r.free.Summarise(l, p, won)
	summary.WithPicture = nil // a race is run on its own picture
	summary.Footnote = l.Say("race.ghost_took", l.Count("moves", len(r.ghost.Steps)), scores.Stopwatch(r.ghost.Elapsed))
	if lead := r.ghost.Elapsed - won.Entry.Time; lead > 0 {
		summary.Verdict = l.Say("race.won", scores.Seconds(lead))
	} else {
		summary.Verdict = l.Say("race.lost", scores.Seconds(-lead))
	}
	return summary
}
