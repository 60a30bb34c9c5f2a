// Package terminal is the number puzzle in a terminal: full screen, or line by
// line. It shares its rules, saved games and leaderboard with the window.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/session"
	"slidepuzzle/game/words"
)

// Options is what to play, and where.
type Options struct {
	Request session.Request
	// Player is a name, or empty for whoever played last.
	Player string
	// Plain plays line by line, even on a terminal that could show the whole game.
	Plain bool
	In    *os.File
	Out   io.Writer
	// Warn is told of trouble that does not stop the game.
	Warn func(error)
}

// Run plays until the player leaves, the input ends or ctx does.
func Run(ctx context.Context, data *datadir.Store, options Options) error {
	state := openState(data, options)
	err := play(ctx, state, options)
	return errors.Join(err, state.close(options.Warn))
}

func play(ctx context.Context, state *state, options Options) error {
	inputIsTyped := IsTerminal(options.In)
	interactive := inputIsTyped && IsTerminal(options.Out)
	if !interactive {
		// A script is at one end or both, and must get the same words on every computer.
		state.language = words.English()
	}

	if interactive && !options.Plain && os.Getenv("TERM") != "dumb" {
		screen, err := openScreen()
		if err == nil {
			state.startFirst(options.Request)
			return newFullScreen(state, screen).run(ctx)
		}
		options.Warn(fmt.Errorf("cannot use the whole terminal (%w); playing line by line", err))
	}

	state.games.KeepBoardInView()
	state.startFirst(options.Request)
	lines := &lineGame{
		state:    state,
		out:      options.Out,
		warn:     options.Warn,
		scripted: !inputIsTyped,
	}
	return lines.run(ctx, options.In)
}

// IsTerminal reports whether a stream is a terminal, and not a file or a pipe.
func IsTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
