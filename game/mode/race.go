package mode

import (
	"slidepuzzle/game/player"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// race is a replay's deal, with the replay playing beside it.
type race struct {
	classic
	ghost *record.Record
}

// Race is always practice, as the ghost shows a solution.
func Race(ghost record.Record) Mode {
	setup := Setup{
		Board:    ghost.Start,
		Picture:  ghost.Picture,
		Frame:    ghost.Frame,
		Practice: true,
	}
	return race{classic: classic{setup: setup}, ghost: &ghost}
}

func (race) Saving() Saving {
	return Saving{Name: RaceName, Keep: UntilTheNextGame}
}

func (r race) Display() Display {
	display := r.classic.Display()
	display.Coaching = NoCoach
	display.Flat = r.ghost.Mode == SpeedName // the tiles that the ghost had
	display.Ghost = r.ghost
	return display
}

func (r race) Describe(l words.Language) Description {
	d := r.classic.Describe(l)
	d.Title = l.Say("ghost.title")
	return d
}

func (r race) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	summary := r.classic.Summarise(l, p, won)
	summary.WithPicture = nil // a race is run on its own picture
	summary.Footnote = l.Count("ghost_took", len(r.ghost.Steps), scores.Stopwatch(r.ghost.Elapsed))

	lead := r.ghost.Elapsed - won.Entry.Time
	if lead > 0 {
		summary.Verdict = l.Say("ghost.beaten", scores.Seconds(lead))
	} else {
		summary.Verdict = l.Say("ghost.won", scores.Seconds(-lead))
	}
	return summary
}
