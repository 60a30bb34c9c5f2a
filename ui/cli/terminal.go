package cli

import (
	"github.com/spf13/pflag"

	"slidepuzzle/game/session"
	"slidepuzzle/ui/terminal"
)

var terminalCommand = command{
	name: "terminal", arguments: "[--size S] [--seed N] [--walk N] [--board B] [--level ID] [--player NAME] [--plain]", summary: "Play the number puzzle in the terminal",
	details: `Arrows or W A S D slide, and the other keys are on the screen. With --plain, or in
a pipe, type move letters (U, D, L, R) or a tile's number; "help" lists the rest.`,
	define: func(flags *pflag.FlagSet) func(*call) error {
		deal, player := defineGame(flags), definePlayer(flags, playAs)
		plain := flags.Bool("plain", false, "play line by line, for screen readers and scripts")
		return func(c *call) error {
			request, err := deal.request()
			if err != nil {
				return err
			}
			name, err := player.value()
			if err != nil {
				return err
			}
			return c.terminal(request, name, *plain)
		}
	},
}

func (c *call) terminal(request session.Request, player string, plain bool) error {
	return terminal.Run(c.ctx, c.store, terminal.Options{Request: request, Player: player, Plain: plain, In: c.In, Out: c.Out, Complain: c.complain})
}
