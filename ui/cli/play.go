package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/session"
	"slidepuzzle/ui/app"
	"slidepuzzle/ui/terminal"
)

func (r *runner) playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "slidepuzzle [PICTURE] [--size S] [--seed N] [--walk N] [--board B] " +
			"[--level ID | --relaxed] [--player NAME]",
		Short: "Slide Puzzle: slide the tiles until the picture is whole",
		Long:  "With no arguments it opens the home screen; with a picture or a deal it starts a game.",
		Args:  atMostArgs(1),
		RunE:  r.play,

		ValidArgsFunction: completeFiles,
	}
	r.addGameFlags(cmd)
	cmd.Flags().Bool("relaxed", false, "find each tile, and let the game carry it home")
	return cmd
}

func (r *runner) play(cmd *cobra.Command, args []string) error {
	launch, err := parseLaunch(cmd.Flags())
	if err != nil {
		return err
	}
	launch.Request.Style, err = styleFlag(cmd.Flags())
	if err != nil {
		return err
	}
	if len(args) > 0 {
		launch.Picture, err = picturePath(args[0])
		if err != nil {
			return err
		}
	}
	launch.Straight = launch.Picture != "" || launch.Request != session.Request{}

	err = r.openWindow(launch)
	if !errors.Is(err, app.ErrNoWindow) {
		return err
	}
	if launch.Request.Style == mode.Relaxed {
		return fmt.Errorf("%w; --relaxed needs one", err)
	}
	if !terminal.IsTerminal(r.In) {
		return fmt.Errorf(`%w; "slidepuzzle terminal" needs no display`, err)
	}

	r.warn(fmt.Errorf("%w; playing in the terminal", err))
	return r.playInTerminal(launch, false)
}

// parseLaunch reads the flags that choose the deal and the player.
func parseLaunch(flags *pflag.FlagSet) (app.Launch, error) {
	request, err := parseRequest(flags)
	if err != nil {
		return app.Launch{}, err
	}

	name, err := playerFlag(flags)
	return app.Launch{Request: request, Player: name}, err
}

// styleFlag returns "", for the player's own style, unless --relaxed was given.
func styleFlag(flags *pflag.FlagSet) (mode.Style, error) {
	relaxed, err := flags.GetBool("relaxed")
	if err != nil || !relaxed {
		return "", err
	}
	if flags.Changed("level") {
		return "", usageErrorf("choose one of --level and --relaxed")
	}
	return mode.Relaxed, nil
}

// picturePath returns the full path of a file that exists.
func picturePath(arg string) (string, error) {
	_, err := os.Stat(arg)
	if !errors.Is(err, fs.ErrNotExist) {
		return filepath.Abs(arg)
	}

	folder, _ := filepath.Split(arg)
	looksLikeCommand := folder == "" && filepath.Ext(arg) == ""
	if looksLikeCommand {
		return "", usageErrorf("%q is neither a command nor a file", arg)
	}
	return "", fmt.Errorf("%s: there is no such file", arg)
}

func (r *runner) openWindow(launch app.Launch) error {
	data, err := r.openData()
	if err != nil {
		return err
	}
	return r.Window(r.ctx, data, launch)
}
