package mode

import (
	"math/rand/v2"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// free is free play: any deal, for a place on the leaderboard.
type free struct{ setup Setup }

// Given is the current player's usual game, on a deal that has been chosen.
func Given(p *player.Profile, setup Setup) Mode {
	if p.Player().Young() {
		setup.Practice = true
		return young{free{setup}}
	}
	return free{setup}
}

// Deal is the current player's usual game, on a fresh deal.
func Deal(p *player.Profile, size game.Size, picture string) Mode {
	if p.Player().Young() {
		return dealYoung(p, picture)
	}
	setup := Shuffle(p.Settings, size)
	setup.Picture = picture
	return free{setup}
}

// Surprise is Deal on a picture that stays hidden until it is whole.
func Surprise(p *player.Profile, size game.Size, picture string) Mode {
	setup := Deal(p, size, picture).Setup()
	setup.Surprise = true
	return Given(p, setup)
}

// Shuffle deals as the settings ask.
func Shuffle(v settings.Values, size game.Size) Setup {
	dealer, gapHome := game.NewDealer(rand.Uint64()), size.LastCell()
	if settings.RandomGap.In(v) {
		gapHome = dealer.Pick(size.Cells())
	}
	if settings.Gentle.In(v) {
		return Setup{Board: dealer.Walk(size, gapHome, size.Cells()), Practice: true}
	}
	return Setup{Board: dealer.Shuffle(size, gapHome)}
}

// Rematch is a kept game's deal again.
func Rematch(p *player.Profile, r datadir.Record) Mode {
	if r.Level != "" {
		return Of(p, r)
	}
	// Version 1.0 did not note where a board came from.
	return Given(p, Setup{Board: r.Start, Picture: r.Picture, Frame: r.Frame, Given: r.Given || r.Player == "" || r.Practice})
}

func (f free) Setup() Setup { return f.setup }

func (f free) Rules() Rules { return Rules{Veiled: f.setup.Surprise} }

func (f free) Describe(l words.Language) Description {
	d := Description{Kind: l.Size(f.setup.Board.Size()), Next: l.Say("action.new_deal")}
	if f.setup.Surprise {
		d.Title = l.Say("pictures.a_surprise")
	}
	return d
}

func (free) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	p.AddScore(won.Entry, won.Replay, kept)
	return won.Entry
}

func (f free) Summarise(l words.Language, p *player.Profile, won Result) Summary {
	own := won.Entry
	standing := p.StandingOf(own, p.Order())
	summary := Summary{Title: l.Say("win.title"), Verdict: l.Verdict(own, standing, won.Practice), Next: l.Say("win.again"), Standing: &standing}
	summary.WithPicture = func(picture string) Mode {
		if f.setup.Surprise {
			return Surprise(p, own.Size, picture)
		}
		return Deal(p, own.Size, picture)
	}
	ranked := slices.DeleteFunc(slices.Clone(p.Own()), func(e *scores.Entry) bool { return e.Size != own.Size || !e.Ranked() })
	if last := p.LastTry(own, won.Replay.Start); last != nil {
		summary.Footnote = l.SinceLastTry(own, *last)
	} else if times := scores.Summarize(ranked).Seconds; own.Ranked() && times.AverageOf5 > 0 {
		summary.Footnote = l.Say("win.averages", l.Seconds(times.AverageOf5), l.Seconds(times.AverageOf12))
	} else {
		summary.Footnote = l.NextStar(own, won.Limits)
	}
	return summary
}

// Next deals again, with the same size and picture.
func (f free) Next(p *player.Profile) Mode {
	setup := Shuffle(p.Settings, f.setup.Board.Size())
	setup.Picture, setup.Frame, setup.Surprise = f.setup.Picture, f.setup.Frame, f.setup.Surprise
	return Given(p, setup)
}
