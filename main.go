// Slidepuzzle is a sliding picture puzzle. Run it with --help for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"slidepuzzle/assets/picture"
	"slidepuzzle/ui"
	"slidepuzzle/ui/cli"
)

// version is what --version prints, and what the packages are named after.
const version = "1.2.0"

func main() {
	picture.UseChildProcesses()

	// The first signal asks for a clean stop, and a second one is not caught.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)

	program := cli.Program{
		Version: version,
		In:      os.Stdin,
		Out:     os.Stdout,
		Err:     os.Stderr,
		Window:  ui.Run,
	}
	os.Exit(program.Run(ctx, os.Args[1:]))
}
