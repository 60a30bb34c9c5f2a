// Package cli is the command line: it reads the arguments and runs one command.
// docs/reference/commands.md is its manual.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"slidepuzzle/game/datadir"
	"slidepuzzle/ui/app"
)

// Program is what the commands run with.
type Program struct {
	Version string
	In      *os.File
	Out     io.Writer
	Err     io.Writer
	// Window shows the game's window. It is passed in so that this package
	// needs nothing of Ebitengine.
	Window func(context.Context, *datadir.Store, app.Launch) error
}

// Exit statuses.
const (
	exitDone    = 0
	exitFailure = 1
	exitUsage   = 2
)

// runner holds the state of one run of the program.
type runner struct {
	Program
	ctx context.Context
	// dataPath is the value of --data-dir.
	dataPath string
	// failed is set by a bad item of a batch, which does not stop the rest.
	failed bool
}

// usageError is a mistake in how a command is put together, not in a value.
type usageError struct{ error }

func usageErrorf(format string, values ...any) error {
	return usageError{error: fmt.Errorf(format, values...)}
}

var errInterrupted = errors.New("interrupted")

// Run runs the command in args, and returns the exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	if runtime.GOOS == "darwin" {
		leaveBundle()
	}

	r := &runner{Program: p, ctx: ctx}
	root := r.rootCommand()
	root.SetArgs(args)
	cmd, err := root.ExecuteC()

	if errors.As(err, new(usageError)) {
		r.prepareConsole(cmd)
		r.warn(fmt.Errorf("%w (see %s --help)", err, cmd.CommandPath()))
		return exitUsage
	}
	if err != nil {
		r.fail(err)
	}
	if r.failed {
		return exitFailure
	}
	return exitDone
}

// interruption returns an error once the program has been told to stop.
func (r *runner) interruption() error {
	if r.ctx.Err() != nil {
		return errInterrupted
	}
	return nil
}
