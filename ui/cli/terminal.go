package cli

import (
	"github.com/spf13/cobra"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/terminal"
)

func (r *runner) terminalCommand() *cobra.Command {
	var plain bool

	cmd := &cobra.Command{
		Use:   "terminal [--size S] [--seed N] [--walk N] [--board B] [--level ID] [--player NAME] [--plain]",
		Short: "Play the number puzzle in the terminal",
		Long: "Arrows or W A S D slide, and the other keys are on the screen. With --plain, or in\n" +
			`a pipe, type move letters (U, D, L, R) or a tile's number; "help" lists the rest.`,
		Args: atMostArgs(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			launch, err := parseLaunch(cmd.Flags())
			if err != nil {
				return err
			}
			return r.playInTerminal(launch, plain)
		},
	}
	r.addGameFlags(cmd)
	cmd.Flags().BoolVar(&plain, "plain", false, "play line by line, for screen readers and scripts")
	return cmd
}

func (r *runner) playInTerminal(launch app.Launch, plain bool) error {
	data, err := r.openData()
	if err != nil {
		return err
	}

	return terminal.Run(r.ctx, data, terminal.Options{
		Request: launch.Request,
		Player:  launch.Player,
		Plain:   plain,
		In:      r.In,
		Out:     r.Out,
		Warn:    r.warn,
	})
}
