package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
)

// findPlayer returns the player of --player, who is made if new, or else the last to play.
func (r *runner) findPlayer(data *datadir.Store, flags *pflag.FlagSet) (*player.Player, error) {
	name, err := playerFlag(flags)
	if err != nil {
		return nil, err
	}

	d := disk.New(data)
	household := player.Open(d)
	who := household.Player()
	if name != "" {
		who = household.Enrol(name)
	}

	err = household.Close()
	for _, trouble := range d.Troubles() {
		r.warn(trouble)
	}
	return who, err
}

func (r *runner) completePlayers(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	data, err := r.openData()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}

	var names []string
	for _, who := range player.Open(disk.New(data)).Players() {
		names = append(names, who.Name())
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (r *runner) openData() (*datadir.Store, error) {
	return datadir.Open(r.dataPath)
}
