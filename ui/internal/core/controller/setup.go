package controller

import (
	"errors"
	"math/rand/v2"
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/game"
	"slidepuzzle/scores/store"
	"slidepuzzle/ui/internal/core/settings"
)

// Setup is what a game starts from.
type Setup struct {
	Board    game.Board
	Picture  string
	Frame    store.Frame
	Daily    string // the day, if this is its daily puzzle
	Practice bool   // not to be ranked, however far from solved
	Lesson   bool   // hinted throughout, and neither saved nor recorded
}

// Request is a game that is asked for. Any field may be left out.
type Request struct {
	Size  game.Size
	Seed  *uint64
	Walk  int
	Board game.Board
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

// Setup turns the request into a game, with what it leaves open taken from the settings.
func (r Request) Setup(v settings.Values) Setup {
	if r.Size == (game.Size{}) {
		r.Size = settings.Size.In(v)
	}
	switch {
	case r.Board != game.Board{}:
		return Setup{Board: r.Board}
	case r.Seed != nil || r.Walk > 0:
		return Setup{Board: r.Deal(r.Dealer())}
	}
	return freshDeal(v, r.Size, r.Dealer())
}

// freshDeal sets up a game as the settings ask.
func freshDeal(v settings.Values, size game.Size, dealer *game.Dealer) Setup {
	gapHome := size.LastCell()
	if settings.RandomGap.In(v) {
		gapHome = dealer.Pick(size.Cells())
	}
	if settings.Gentle.In(v) {
		return Setup{Board: dealer.Walk(size, gapHome, size.Cells()), Practice: true}
	}
	return Setup{Board: dealer.Shuffle(size, gapHome)}
}

// Rematch sets up a kept game's deal again. It is no longer a day's puzzle.
func Rematch(r store.Record) Setup {
	return Setup{Board: r.Start, Picture: r.Picture, Frame: r.Frame, Practice: r.Practice}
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

// Daily sets up the puzzle that everyone gets on a date: the 4x4 whose seed is
// the date's digits, such as 20261225, with the built-in pictures in turn.
func Daily(date time.Time) Setup {
	const picturesInTurn = 6 // fixed, so that adding a picture changes no day's puzzle
	year, month, day := date.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60)
	size := game.Square(4)
	return Setup{
		Board:   game.NewDealer(uint64(year*10000+int(month)*100+day)).Shuffle(size, size.LastCell()),
		Picture: assets.PictureIDs()[uint64(days)%picturesInTurn],
		Daily:   date.Format(time.DateOnly),
	}
}

// Lesson sets up the guided 3x3. Its deal is a short one that needs the method
// for the last two tiles of a line twice: in a row, then in a column.
func Lesson() Setup {
	board, _ := game.ParseBoard("2 4 7/1 0 8/5 6 3")
	return Setup{Board: board, Lesson: true}
}
