package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
)

// household is the players and results of the data folder, open for one command.
type household struct {
	*player.Profile
	disk *disk.Disk
}

func (r *runner) openData() (*datadir.Store, error) {
	return datadir.Open(r.dataPath)
}

// withHousehold runs a command, and then finishes its writes. One that cannot be made is a failure.
func (r *runner) withHousehold(command func(household) error) error {
	data, err := r.openData()
	if err != nil {
		return err
	}
	d := disk.New(data)
	h := household{Profile: player.Open(d), disk: d}

	commandErr := command(h)
	closeErr := h.Close()
	for _, trouble := range d.Troubles() {
		alreadyTold := errors.Is(commandErr, trouble) || errors.Is(closeErr, trouble)
		if !alreadyTold {
			r.reportTrouble(trouble)
		}
	}

	if commandErr == nil {
		return closeErr
	}
	_, saysWhatIsUnsaved := errors.AsType[*disk.UnsavedError](commandErr)
	if closeErr != nil && !saysWhatIsUnsaved {
		r.fail(closeErr)
	}
	return commandErr
}

func (r *runner) reportTrouble(trouble error) {
	bad, hasBadLines := errors.AsType[*datadir.BadLinesError](trouble)

	switch {
	case hasBadLines:
		r.warnOfLines(bad.Path, bad.Lines)
	case errors.Is(trouble, player.ErrNameTaken), errors.Is(trouble, player.ErrNoSuchPlayer):
		r.fail(trouble) // another copy of the program was quicker
	default:
		r.warn(trouble)
	}
}

// warnOfLines explains the first few lines that were not understood, and counts the rest.
func (r *runner) warnOfLines(path string, lines []datadir.BadLine) {
	const mostWarnings = 10

	explained := lines
	if len(lines) > mostWarnings {
		explained = lines[:mostWarnings-1]
	}
	for _, line := range explained {
		r.warn(fmt.Errorf("%s: line %d is not understood, and is kept: %s", path, line.Number, line.Reason))
	}

	rest := len(lines) - len(explained)
	if rest > 0 {
		r.warn(fmt.Errorf("%s: %d more lines are not understood, and are kept", path, rest))
	}
}

// awaitWrites returns an error if a change could not be saved.
func (h household) awaitWrites() error {
	h.disk.Loop.Flush()
	return h.disk.Unsaved()
}

// readResults also brings in the players who are known only from the leaderboard.
func (h household) readResults() error {
	if h.Loaded() {
		return nil
	}
	return h.Reload()
}

// members leaves out the blank player that a household has before anyone has played.
func (h household) members() []*player.Player {
	players := h.Players()
	onlyBlankPlayer := len(players) == 1 && players[0].Name() == ""
	if onlyBlankPlayer && len(h.Entries()) == 0 {
		return nil
	}
	return players
}

// chosenPlayer returns the player of --player, or else the last to play.
func (h household) chosenPlayer(flags *pflag.FlagSet) (*player.Player, error) {
	name, err := playerFlag(flags)
	if err != nil {
		return nil, err
	}
	if name == "" {
		return h.Player(), nil
	}
	return h.find(name)
}

// find takes a name, or else an ID, which is all that a nameless player has.
func (h household) find(nameOrID string) (*player.Player, error) {
	h.disk.Report(h.readResults())

	if who := h.Named(nameOrID); who != nil {
		return who, nil
	}
	who := h.WithID(nameOrID)
	if slices.Contains(h.members(), who) {
		return who, nil
	}

	var names []string
	for _, who := range h.members() {
		if who.Name() != "" {
			names = append(names, strconv.Quote(who.Name()))
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("there is no player %.80q, and no player has a name yet", nameOrID)
	}
	return nil, fmt.Errorf("there is no player %.80q: the players are %s", nameOrID, strings.Join(names, ", "))
}
