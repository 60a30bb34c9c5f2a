package cli

import (
	"errors"

	"github.com/spf13/pflag"

	"slidepuzzle/scores"
)

var speedCommand = command{
	name: "speed", arguments: "[--size S] [--seed N] [--player NAME] [--relay | --marathon K]", summary: "Open the speed screen, with a deal ready",
	details: `Space or F2 deals the next. With a seed, the deals are those of "shuffle", in order.`,
	define: func(flags *pflag.FlagSet) func(*call) error {
		deal, player := defineShuffle(flags, "the size last timed"), definePlayer(flags, playAs)
		relay := flags.Bool("relay", false, "time every size from S down to 2x2 on one clock")
		marathon := flags.String("marathon", "", "time `K` boards on one clock, from 2 to 100")
		return func(c *call) (err error) {
			launch := Launch{Speed: &scores.Event{Relay: *relay}}
			if *relay && flags.Changed("marathon") {
				return usageError{errors.New("choose one of --relay and --marathon")}
			}
			if launch.Request, err = deal.request(); err != nil {
				return err
			}
			if launch.Player, err = player.value(); err != nil {
				return err
			}
			if flags.Changed("marathon") {
				if launch.Speed.Marathon, err = parseNumber("--marathon", *marathon, 2, scores.LongestMarathon); err != nil {
					return err
				}
			}
			launch.Speed.Size = launch.Request.Size
			return c.Window(c.ctx, c.store, launch)
		}
	},
}
