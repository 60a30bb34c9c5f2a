package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/scores/speed"
)

func (r *runner) speedCommand() *cobra.Command {
	var relay bool

	cmd := &cobra.Command{
		Use:   "speed [--size S] [--seed N] [--player NAME] [--relay | --marathon K]",
		Short: "Open the speed screen, with a deal ready",
		Long:  `Space or F2 deals the next. With a seed, the deals are those of "shuffle", in order.`,
		Args:  atMostArgs(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return r.openSpeedScreen(cmd.Flags(), relay)
		},
	}
	addSizeFlag(cmd, game.MaxSide, "the size last timed")
	addSeedFlag(cmd)
	r.addPlayerFlag(cmd, playAsUsage)
	cmd.Flags().BoolVar(&relay, "relay", false, "time every size from S down to 2x2 on one clock")
	const marathonUsage = "time `K` boards on one clock, from %d to %d"
	cmd.Flags().String("marathon", "", fmt.Sprintf(marathonUsage, speed.ShortestMarathon, speed.LongestMarathon))
	return cmd
}

func (r *runner) openSpeedScreen(flags *pflag.FlagSet, relay bool) error {
	if relay && flags.Changed("marathon") {
		return usageErrorf("choose one of --relay and --marathon")
	}

	launch, err := parseLaunch(flags)
	if err != nil {
		return err
	}
	marathon, err := numberFlag(flags, "marathon", speed.ShortestMarathon, speed.LongestMarathon)
	if err != nil {
		return err
	}

	launch.Speed = &speed.Event{
		Size:     launch.Request.Size,
		Relay:    relay,
		Marathon: marathon,
	}
	return r.openWindow(launch)
}
