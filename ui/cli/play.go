package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"
	xterm "golang.org/x/term"

	"slidepuzzle/game/session"
	"slidepuzzle/scores"
)

// Launch is how the window should start.
type Launch struct {
	Straight bool // to a game, rather than to the home screen
	Request  session.Request
	Picture  string // a path, or empty
	Player   string // a name; empty for the last player
	// Speed opens the speed screen on an event. Of Request, only the seed then counts.
	Speed *scores.Event
}

// ErrNoWindow says that the window could not be opened.
var ErrNoWindow = errors.New("cannot open a window")

var playCommand = command{
	arguments: "[PICTURE] [--size S] [--seed N] [--walk N] [--board B] [--level ID] [--player NAME]", summary: "Slide Puzzle: slide the tiles until the picture is whole",
	details:       "With no arguments it opens the home screen; with a picture or a deal it starts a game.",
	mostArguments: 1,
	define: func(flags *pflag.FlagSet) func(*call) error {
		deal, player := defineGame(flags), definePlayer(flags, playAs)
		return func(c *call) error {
			request, err := deal.request()
			if err != nil {
				return err
			}
			name, err := player.value()
			if err != nil {
				return err
			}
			return c.play(Launch{Straight: request != session.Request{}, Request: request, Player: name})
		}
	},
}

func (c *call) play(launch Launch) (err error) {
	if len(c.args) > 0 {
		if _, err := os.Stat(c.args[0]); errors.Is(err, fs.ErrNotExist) {
			return noSuchPicture(c.args[0])
		}
		launch.Straight = true
		if launch.Picture, err = filepath.Abs(c.args[0]); err != nil {
			return err
		}
	}
	err = c.Window(c.ctx, c.store, launch)
	if !errors.Is(err, ErrNoWindow) {
		return err
	}
	if !xterm.IsTerminal(int(c.In.Fd())) {
		return fmt.Errorf("%w; \"slidepuzzle terminal\" needs no display", err)
	}
	c.complain(fmt.Errorf("%w; playing in the terminal", err))
	return c.terminal(launch.Request, launch.Player, false)
}

// noSuchPicture takes a bare word for a mistyped command.
func noSuchPicture(arg string) error {
	if filepath.Ext(arg) == "" && !slices.ContainsFunc([]byte(arg), os.IsPathSeparator) {
		return usageError{fmt.Errorf("%q is neither a command nor a file", arg)}
	}
	return fmt.Errorf("%s: there is no such file", arg)
}
