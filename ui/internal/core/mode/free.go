package mode

import (
	"math/rand/v2"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/core/words"
)

// Free is free play: any deal, for a place on the leaderboard.
type Free struct{ setup Setup }

// Given is free play on a deal that has been chosen.
func Given(setup Setup) Free { return Free{setup} }

// Deal is free play on a fresh deal, shuffled as the settings ask.
func Deal(v settings.Values, size game.Size, picture string) Free {
	dealer, gapHome := game.NewDealer(rand.Uint64()), size.LastCell()
	if settings.RandomGap.In(v) {
		gapHome = dealer.Pick(size.Cells())
	}
	if settings.Gentle.In(v) {
		return Free{Setup{Board: dealer.Walk(size, gapHome, size.Cells()), Picture: picture, Practice: true}}
	}
	return Free{Setup{Board: dealer.Shuffle(size, gapHome), Picture: picture}}
}

// Rematch is free play on a kept game's deal.
func Rematch(r store.Record) Free {
	return Free{Setup{Board: r.Start, Picture: r.Picture, Frame: r.Frame, Practice: r.Practice}}
}

// Setup implements [Mode].
func (f Free) Setup() Setup { return f.setup }

// Rules implements [Mode].
func (Free) Rules() Rules { return Rules{} }

// Describe implements [Mode].
func (f Free) Describe(l words.Language) Description {
	return Description{Kind: l.Size(f.setup.Board.Size())}
}

// Record implements [Mode].
func (Free) Record(p *profile.Profile, won Result, kept func()) {
	p.AddScore(won.Entry, won.Replay, kept)
}

// Summarise implements [Mode].
func (Free) Summarise(l words.Language, p *profile.Profile, won Result) Summary {
	own := won.Entry
	standing := p.StandingOf(own, p.Order())
	summary := Summary{Verdict: l.Verdict(own, standing), Next: l.Say("win.again"), Standing: &standing}
	times := scores.Summarize(scores.Select(p.Entries(), func(e *scores.Entry) bool {
		return e.Size == own.Size && e.Name == own.Name && e.Ranked()
	})).Seconds
	if own.Ranked() && times.AverageOf5 > 0 {
		summary.Footnote = l.Say("win.averages", l.Seconds(times.AverageOf5), l.Seconds(times.AverageOf12))
	}
	return summary
}

// Next deals again, with the same size and picture.
func (f Free) Next(p *profile.Profile) Mode {
	next := Deal(p.Settings, f.setup.Board.Size(), f.setup.Picture)
	next.setup.Frame = f.setup.Frame
	return next
}
