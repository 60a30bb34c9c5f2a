package cli

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/session"
)

// dealFlags are the flags that choose a deal. They are read as text, so that a
// bad value is bad input with a message of our own, and not wrong usage.
type dealFlags struct {
	flags                          *pflag.FlagSet
	size, seed, walk, board, level string
}

func defineShuffle(flags *pflag.FlagSet, defaultSize string) *dealFlags {
	d := &dealFlags{flags: flags}
	flags.StringVar(&d.size, "size", "", "size `S`: 4, or columns by rows such as 4x3; each side 2 to 10 (default: "+defaultSize+")")
	flags.StringVar(&d.seed, "seed", "", "deal from the seed `N`, the same on every platform")
	return d
}

func defineDeal(flags *pflag.FlagSet, defaultSize string) *dealFlags {
	d := defineShuffle(flags, defaultSize)
	flags.StringVar(&d.walk, "walk", "", "deal by `N` random moves instead of a full shuffle")
	return d
}

func defineGame(flags *pflag.FlagSet) *dealFlags {
	d := defineDeal(flags, "the size last played")
	flags.StringVar(&d.board, "board", "", "play the board `B`, such as '8 2 0/4 6 1/3 7 5'")
	flags.StringVar(&d.level, "level", "", "play the level `ID` of the Journey, such as 3-4")
	return d
}

func (d *dealFlags) request() (r session.Request, err error) {
	const longestWalk = 1_000_000
	given := d.flags.Changed
	if given("board") && (given("seed") || given("walk")) {
		return r, usageError{errors.New("--board cannot go with --seed or --walk")}
	}
	if given("level") {
		return d.levelRequest()
	}
	if given("size") {
		if r.Size, err = game.ParseSize(d.size); err != nil {
			return r, err
		}
	}
	if given("seed") {
		seed, err := parseSeed(d.seed)
		if err != nil {
			return r, err
		}
		r.Seed = &seed
	}
	if given("walk") {
		if r.Walk, err = parseNumber("--walk", d.walk, 1, longestWalk); err != nil {
			return r, err
		}
	}
	if given("board") {
		r.Board, err = session.ParseStart(d.board)
		if err == nil && given("size") && r.Size != r.Board.Size() {
			err = fmt.Errorf("--size is %v but the board is %v", r.Size, r.Board.Size())
		}
	}
	return r, err
}

func (d *dealFlags) levelRequest() (session.Request, error) {
	if slices.ContainsFunc([]string{"size", "seed", "walk", "board"}, d.flags.Changed) {
		return session.Request{}, usageError{errors.New("--level cannot go with --size, --seed, --walk or --board")}
	}
	level, ok := journey.Find(strings.TrimSpace(d.level))
	if !ok {
		return session.Request{}, fmt.Errorf(`there is no level %.20q: "slidepuzzle journey" lists them`, d.level)
	}
	return session.Request{Level: level.ID}, nil
}

func parseSeed(text string) (uint64, error) {
	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(signed), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("--seed is a whole number of up to 64 bits, not %q", text)
	}
	return seed, nil
}

func parseNumber(flag, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is a whole number from %d to %d, not %q", flag, least, most, text)
	}
	return n, nil
}

var shuffleCommand = command{
	name: "shuffle", arguments: "[--size S] [--seed N] [--walk N] [--count K]", summary: "Print deals, one board a line",
	details: "The first is the board that a game with the same size and seed starts from.",
	define: func(flags *pflag.FlagSet) func(*call) error {
		deal := defineDeal(flags, "4x4")
		count := flags.String("count", "", "print `K` boards (default: 1)")
		return func(c *call) error {
			request, err := deal.request()
			boards := 1
			if err == nil && flags.Changed("count") {
				boards, err = parseNumber("--count", *count, 0, 1_000_000_000)
			}
			if err != nil {
				return err
			}
			return c.shuffle(request, boards)
		}
	},
}

func (c *call) shuffle(request session.Request, boards int) error {
	if request.Size == (game.Size{}) {
		request.Size = game.Square(4)
	}
	out, dealer := bufio.NewWriter(c.Out), request.Dealer()
	for ; boards > 0 && c.ctx.Err() == nil; boards-- {
		if _, err := fmt.Fprintln(out, request.Deal(dealer)); err != nil {
			return err
		}
	}
	return errors.Join(out.Flush(), c.interruption())
}

// interruption is an error once the command has been told to stop.
func (c *call) interruption() error {
	if c.ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return nil
}
