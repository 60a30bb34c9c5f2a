package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"slidepuzzle/game"
)

const (
	defaultShuffleSide = 4
	mostShuffles       = 1_000_000_000
)

func (r *runner) shuffleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "shuffle [--size S] [--seed N] [--walk N] [--count K]",
		Short: "Print deals, one board a line",
		Long:  "The first is the board that a game with the same size and seed starts from.",
		Args:  atMostArgs(0),
		RunE:  r.shuffle,
	}
	addSizeFlag(cmd, game.MaxSide, "4x4")
	addSeedFlag(cmd)
	addWalkFlag(cmd)
	cmd.Flags().String("count", "", "print `K` boards (default: 1)")
	return cmd
}

func (r *runner) shuffle(cmd *cobra.Command, _ []string) error {
	flags := cmd.Flags()
	request, err := parseRequest(flags)
	if err != nil {
		return err
	}
	if !flags.Changed("size") {
		request.Size = game.Square(defaultShuffleSide)
	}

	count, err := numberFlag(flags, "count", 0, mostShuffles)
	if err != nil {
		return err
	}
	if !flags.Changed("count") {
		count = 1
	}

	out := bufio.NewWriter(r.Out)
	dealer := request.Dealer()
	for range count {
		if r.ctx.Err() != nil {
			break
		}
		if _, err := fmt.Fprintln(out, request.Deal(dealer)); err != nil {
			return err
		}
	}

	if err := out.Flush(); err != nil {
		return err
	}
	return r.interruption()
}
