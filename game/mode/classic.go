package mode

import (
	"slidepuzzle/game/player"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// classic is free play: any deal, for a place on the leaderboard.
type classic struct{ setup Setup }

func (c classic) Setup() Setup {
	return c.setup
}

func (classic) Saving() Saving {
	return Saving{Name: ClassicName, Keep: WhenWellUnderWay}
}

func (classic) Grading() Grading {
	// Hints show the method, and so earn no more than it does.
	stars := rating.Scale{ByPar: true, AfterHelp: rating.TwoStars}
	return Grading{Clock: Pausable, Stars: stars, Ranking: OnFirstTry}
}

func (classic) Display() Display {
	return Display{Figures: MovesAndTime, Help: HintsOnRequest, Coaching: CoachOnce}
}

func (c classic) Describe(l words.Language) Description {
	d := Description{
		Kind: l.Size(c.setup.Board.Size()),
		Next: l.Say("action.new_deal"),
	}
	if c.setup.Surprise {
		d.Title = l.Say("play.a_surprise")
	}
	return d
}

func (classic) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	p.AddScore(won.Entry, won.Replay, kept)
	return won.Entry
}

func (c classic) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	entry := won.Entry
	standing := p.StandingOf(entry, p.Order())
	perfect := entry.Par.Proven && entry.Moves == entry.Par.Moves && !entry.Assisted
	if perfect {
		standing.FewestMoves = false // how few they are is only the luck of the deal
	}

	summary := Summary{
		Title:       l.Say("win.title"),
		Verdict:     l.Verdict(entry, standing, won.Practice),
		Footnote:    l.NextStar(entry, won.Limits),
		Next:        l.Say("win.again"),
		Standing:    &standing,
		WithPicture: func(picture string) Mode { return Classic.dealLike(p, c.setup, picture) },
	}

	if isFirstWhole(p, entry) {
		summary.Title = l.FirstWholeMilestone(entry.Size).Title
		summary.Verdict = l.Rank(standing)
	}
	if perfect {
		summary.Praise = l.Say("win.perfect")
	}
	lastTry := p.LastTry(entry, won.Replay.Start)
	if lastTry != nil {
		summary.Footnote = l.SinceLastTry(entry, *lastTry)
	}
	return summary
}

// Next deals again, with the same size and picture.
func (c classic) Next(p *player.Profile) Mode {
	return Classic.dealLike(p, c.setup, c.setup.Picture)
}
