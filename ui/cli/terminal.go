package cli

import (
	"errors"

	"github.com/spf13/pflag"

	"slidepuzzle/ui/internal/controller"
)

var terminalCommand = command{
	name: "terminal", arguments: "[--size S] [--seed N] [--walk N] [--board B] [--plain]", summary: "Play the number puzzle in the terminal",
	define: func(flags *pflag.FlagSet) func(*call) error {
		deal := defineGame(flags)
		plain := flags.Bool("plain", false, "play line by line, for screen readers and scripts")
		return func(c *call) error {
			request, err := deal.request()
			if err != nil {
				return err
			}
			return c.terminal(request, *plain)
		}
	},
}

func (c *call) terminal(controller.Request, bool) error { return errors.ErrUnsupported }
