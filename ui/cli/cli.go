// Package cli is the command line: it reads the arguments, opens the store and
// runs one command. docs/commands.md is its manual.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

// Program is what the commands run with.
type Program struct {
	Version  string
	In       *os.File
	Out, Err io.Writer
	// Window shows the game's window. It is passed in so that this package
	// needs nothing of Ebitengine.
	Window func(context.Context, *datadir.Store, Launch) error
}

// Exit statuses.
const (
	exitDone = iota
	exitFailure
	exitUsage
)

// command is one line of the usage. Its define function declares its flags,
// and returns what to run once they have been parsed.
type command struct {
	name, arguments, summary string
	details                  string
	mostArguments            int // -1 for any number
	define                   func(*pflag.FlagSet) func(*call) error
}

func commands() []command {
	return []command{playCommand, terminalCommand, shuffleCommand, solveCommand, importCommand, scoresCommand, journeyCommand, speedCommand, giftCommand}
}

// call is one run of a command.
type call struct {
	Program
	ctx   context.Context
	args  []string
	store *datadir.Store
	// failed is set by a bad item of a batch, which does not stop the rest.
	failed bool
}

// usageError is a mistake in how a command is put together, not in a value.
type usageError struct{ error }

// Run runs the command in args, and returns the exit status.
func (p Program) Run(ctx context.Context, args []string) int {
	if runtime.GOOS == "darwin" {
		leaveBundle()
	}
	cmd, args := findCommand(args)
	c := &call{Program: p, ctx: ctx}
	err := c.run(cmd, args)
	if _, wrongUsage := errors.AsType[usageError](err); wrongUsage {
		c.complain(fmt.Errorf("%w (see %s --help)", err, cmd.invocation()))
		return exitUsage
	}
	if err != nil {
		c.fail(err)
	}
	if c.failed {
		return exitFailure
	}
	return exitDone
}

// findCommand takes the command's name out of args. Flags may stand before it.
func findCommand(args []string) (command, []string) {
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		if takesValue(args[i]) {
			i++
		} else if !strings.HasPrefix(args[i], "-") {
			if found := slices.IndexFunc(commands(), func(c command) bool { return c.name == args[i] }); found > 0 {
				return commands()[found], slices.Concat(args[:i], args[i+1:])
			}
			break
		}
	}
	return playCommand, args
}

// takesValue reports whether an argument is a flag, of any command, whose value follows it.
func takesValue(arg string) bool {
	name, isFlag := strings.CutPrefix(arg, "--")
	return arg == "-o" || isFlag && (name == "data-dir" || slices.ContainsFunc(commands(), func(cmd command) bool {
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		cmd.define(flags)
		return flags.Lookup(name) != nil && flags.Lookup(name).NoOptDefVal == ""
	}))
}

func (cmd command) invocation() string { return strings.TrimSpace("slidepuzzle " + cmd.name) }

func (c *call) run(cmd command, args []string) (err error) {
	flags := pflag.NewFlagSet(cmd.invocation(), pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	action := cmd.define(flags)
	dataDir := flags.String("data-dir", "", "keep scores, settings and pictures in `DIR`")
	help := flags.BoolP("help", "h", false, "show this help")
	version := flags.Bool("version", false, "show the version")
	err = flags.Parse(args)
	if !*help && !*version {
		c.Program = c.withConsoleFor(cmd)
	}
	if err != nil {
		return usageError{err}
	}
	switch c.args = flags.Args(); {
	case *help:
		return c.print(helpFor(cmd, flags))
	case *version:
		return c.print("slidepuzzle " + c.Version)
	case cmd.mostArguments >= 0 && len(c.args) > cmd.mostArguments:
		return usageError{fmt.Errorf("unexpected argument %q", c.args[cmd.mostArguments])}
	}
	if c.store, err = datadir.Open(*dataDir); err != nil {
		return err
	}
	return action(c)
}

// switchValues blanks out a form that pflag advertises and no one needs.
var switchValues = strings.NewReplacer("[=true|false]", "             ")

func helpFor(cmd command, flags *pflag.FlagSet) string {
	text := fmt.Sprintf("Usage: %s %s\n\n%s.\n%s\n", cmd.invocation(), cmd.arguments, cmd.summary, cmd.details)
	if cmd.name == "" {
		text += "\nCommands, each with its own --help:\n"
		for _, other := range commands()[1:] {
			text += fmt.Sprintf("  %-10s%s\n", other.name, other.summary)
		}
	}
	return text + "\nFlags:\n" + strings.TrimRight(switchValues.Replace(flags.FlagUsagesWrapped(80)), "\n")
}

func (c *call) print(line string) error {
	_, err := fmt.Fprintln(c.Out, line)
	return err
}

// printTable lines up the columns of a text, which tabs part.
func (c *call) printTable(text string) error {
	table := tabwriter.NewWriter(c.Out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text); err != nil {
		return err
	}
	return table.Flush()
}

func printJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

const complaintPrefix = "slidepuzzle: "

// complain writes one plain line. If even that fails, there is no one left to tell.
func (c *call) complain(err error) {
	_, _ = fmt.Fprintln(c.Err, complaintPrefix+scores.Printable(err.Error()))
}

func (c *call) fail(err error) {
	c.complain(err)
	c.failed = true
}
