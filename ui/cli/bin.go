package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"slidepuzzle/game/datadir"
)

func (r *runner) binCommand() *cobra.Command {
	list := r.listCommand("bin", "List what has been removed, or restore it", r.listBin)
	list.Long = fmt.Sprintf("The latest is first. The bin keeps a thing for %d days.", datadir.BinDays)

	list.AddCommand(&cobra.Command{
		Use:   "restore ID",
		Short: "Put a thing back, whole",
		Long:  `"slidepuzzle bin" lists the IDs.`,
		Args:  namedArgs("ID"),
		RunE: func(_ *cobra.Command, args []string) error {
			return r.withHousehold(func(h household) error { return restore(h, args[0]) })
		},

		ValidArgsFunction: completeFirstArg(r.completeBinIDs),
	})
	return list
}

func (h household) binContents() []datadir.Removed {
	var contents []datadir.Removed
	h.ReadBin(func(removed []datadir.Removed) { contents = removed })
	h.disk.Loop.Flush()
	return contents
}

type removedJSON struct {
	ID      string `json:"id"`
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Removed string `json:"removed"`
}

func (r *runner) listBin(h household, asJSON bool) error {
	things := []removedJSON{}
	rows := &table{}
	rows.addRow("id", "kind", "removed", "name")

	for _, thing := range h.binContents() {
		things = append(things, removedJSON{
			ID:      thing.ID,
			Kind:    thing.Kind,
			Name:    thing.Name,
			Removed: thing.At.UTC().Format(time.RFC3339),
		})
		rows.addRow(thing.ID, thing.Kind, localDay(thing.At), orDash(thing.Name))
	}

	switch {
	case asJSON:
		return printJSON(r.Out, things)
	case len(things) == 0:
		return r.printLine("The bin is empty.")
	default:
		return r.printTable(rows)
	}
}

func restore(h household, id string) error {
	var err error
	h.Restore(id, func(outcome error) { err = outcome })
	h.disk.Loop.Flush()

	if errors.Is(err, datadir.ErrNotInBin) {
		return fmt.Errorf(`%.80q: %w ("slidepuzzle bin" lists what it holds)`, id, err)
	}
	return err
}
