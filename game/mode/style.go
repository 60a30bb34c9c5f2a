package mode

import (
	"math/rand/v2"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
)

// Style is a way to play any deal, as chosen on the home screen.
type Style string

// The styles.
const (
	Classic Style = settings.Classic
	Relaxed Style = settings.Relaxed
)

// StyleOf is the style that the current player has chosen.
func StyleOf(p *player.Profile) Style {
	return Style(settings.Style.In(p.Settings))
}

// Play is the current player's game in this style, on a deal that has been chosen.
func (s Style) Play(p *player.Profile, setup Setup) Mode {
	var m Mode
	switch {
	case s == Relaxed:
		m = newRelaxed(p, setup)
	case p.Player().Young():
		m = newYoung(setup)
	default:
		m = classic{setup: setup}
	}

	if setup.Daily != "" {
		return daily{Mode: m}
	}
	return m
}

// Deal is the current player's game in this style, on a fresh deal.
// A young player gets the size that they have grown into.
func (s Style) Deal(p *player.Profile, size game.Size, picture string) Mode {
	return s.Play(p, s.freshSetup(p, size, picture))
}

func (s Style) freshSetup(p *player.Profile, size game.Size, picture string) Setup {
	var setup Setup
	if p.Player().Young() {
		setup = s.youngSetup(p)
	} else {
		setup = Shuffle(p.Settings, size)
	}
	setup.Picture = picture
	return setup
}

// dealLike deals afresh at the size of an earlier game, and as a surprise if that was one.
func (s Style) dealLike(p *player.Profile, earlier Setup, picture string) Mode {
	setup := s.freshSetup(p, earlier.Board.Size(), picture)
	setup.Surprise = earlier.Surprise
	if picture == earlier.Picture && setup.Board.Size() == earlier.Board.Size() {
		setup.Frame = earlier.Frame
	}
	return s.Play(p, setup)
}

// Deal is a fresh deal in the current player's own style.
func Deal(p *player.Profile, size game.Size, picture string) Mode {
	return StyleOf(p).Deal(p, size, picture)
}

// Surprise is [Deal] on a picture that stays hidden until it is whole.
func Surprise(p *player.Profile, size game.Size, picture string) Mode {
	style := StyleOf(p)
	setup := style.freshSetup(p, size, picture)
	setup.Surprise = true
	return style.Play(p, setup)
}

// Revealed is a game that has been won, to be played again: its picture is no longer a surprise.
func Revealed(p *player.Profile, won Mode) Mode {
	setup := won.Setup()
	if !setup.Surprise {
		return won
	}
	setup.Surprise = false
	return Classic.Play(p, setup) // no other style has surprises
}

// Given is a board that was typed or pasted, in the current player's own style. It is always practice.
func Given(p *player.Profile, setup Setup) Mode {
	setup.Given = true
	return StyleOf(p).Play(p, setup)
}

// Shuffle deals as the settings ask.
func Shuffle(v settings.Values, size game.Size) Setup {
	dealer := game.NewDealer(rand.Uint64())
	gapHome := size.LastCell()
	if settings.RandomGap.In(v) {
		gapHome = dealer.Pick(size.Cells())
	}
	if settings.Gentle.In(v) {
		return Setup{Board: dealer.Walk(size, gapHome, size.Cells()), Practice: true}
	}
	return Setup{Board: dealer.Shuffle(size, gapHome)}
}
