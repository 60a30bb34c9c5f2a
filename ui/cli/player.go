package cli

import (
	"fmt"

	"github.com/spf13/pflag"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
)

// playerFlag is --player.
type playerFlag struct {
	flags *pflag.FlagSet
	name  string
}

func definePlayer(flags *pflag.FlagSet, usage string) *playerFlag {
	f := &playerFlag{flags: flags}
	flags.StringVar(&f.name, "player", "", usage)
	return f
}

const playAs = "play as `NAME`, who is made if new (default: the last player)"

func (f *playerFlag) given() bool { return f.flags.Changed("player") }

// value is the name given, or "" if none was.
func (f *playerFlag) value() (string, error) {
	if err := player.CheckSpelling(f.name); f.given() && err != nil {
		return "", fmt.Errorf("--player: %w", err)
	}
	return f.name, nil
}

// findPlayer returns the player named, who is made if new, or else the last to play.
func (c *call) findPlayer(flag *playerFlag) (*player.Player, error) {
	name, err := flag.value()
	if err != nil {
		return nil, err
	}
	d := disk.New(c.store)
	p := player.Open(d)
	player := p.Player()
	if name != "" {
		player = p.Enrol(name)
	}
	err = p.Close()
	for _, trouble := range d.Troubles() {
		c.complain(trouble)
	}
	return player, err
}
