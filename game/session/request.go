package session

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
)

// Request is a game that is asked for. Any field may be left out.
type Request struct {
	Size  game.Size
	Seed  *uint64
	Walk  int
	Board game.Board
	Style mode.Style // in place of the player's own
	Level string     // of the Journey, in place of all the rest
}

// NamesADeal reports whether the request says anything about the board.
func (r Request) NamesADeal() bool {
	return r != Request{Style: r.Style}
}

// Dealer returns the dealer of the request's seed, or of a random one.
func (r Request) Dealer() *game.Dealer {
	if r.Seed == nil {
		return game.NewDealer(rand.Uint64())
	}
	return game.NewDealer(*r.Seed)
}

// Deal gives the dealer's next board. No setting bears on it, so that a seed
// is the same game for everyone.
func (r Request) Deal(dealer *game.Dealer) game.Board {
	if r.Walk > 0 {
		return dealer.Walk(r.Size, r.Size.LastCell(), r.Walk)
	}
	return dealer.Shuffle(r.Size, r.Size.LastCell())
}

// Setup turns the request into a deal, with what it leaves open taken from the settings.
func (r Request) Setup(v settings.Values) mode.Setup {
	r.Size = cmp.Or(r.Size, settings.Size.In(v))
	switch {
	case r.Board != game.Board{}:
		return mode.Setup{Board: r.Board, Given: true}
	case r.Seed != nil || r.Walk > 0:
		return mode.Setup{Board: r.Deal(r.Dealer()), Given: r.Walk > 0}
	default:
		return mode.Shuffle(v, r.Size)
	}
}

// Mode is the way to play what has been asked for, with a picture.
func (r Request) Mode(p *player.Profile, picture string) mode.Mode {
	level, isLevel := journey.Find(r.Level)
	if isLevel {
		return mode.Level(level)
	}

	style := cmp.Or(r.Style, mode.StyleOf(p))
	if !r.NamesADeal() {
		return style.Deal(p, settings.Size.In(p.Settings), picture)
	}
	setup := r.Setup(p.Settings)
	setup.Picture = picture
	return style.Play(p, setup)
}

// ErrSolved refuses a board that leaves nothing to play.
var ErrSolved = errors.New("this board is already solved")

// ParseStart reads a board for a game to start from.
func ParseStart(text string) (game.Board, error) {
	board, err := game.ParseBoard(text)
	if err == nil && board.IsSolved() {
		return game.Board{}, ErrSolved
	}
	return board, err
}
