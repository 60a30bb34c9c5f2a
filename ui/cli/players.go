package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
)

func (r *runner) playersCommand() *cobra.Command {
	list := r.listCommand("players", "List, rename or remove the players", r.listPlayers)

	rename := &cobra.Command{
		Use:   "rename OLD NEW",
		Short: "Rename a player, who keeps all that is theirs",
		Long:  "OLD is a name, or the ID of a player who has none.",
		Args:  namedArgs("OLD", "NEW"),
		RunE: func(_ *cobra.Command, args []string) error {
			return r.withHousehold(func(h household) error { return renamePlayer(h, args[0], args[1]) })
		},

		ValidArgsFunction: completeFirstArg(r.completePlayers),
	}

	remove := &cobra.Command{
		Use:   "remove NAME",
		Short: "Put a player in the bin, with all that is theirs",
		Long:  `"slidepuzzle bin restore" brings them back.`,
		Args:  namedArgs("NAME"),
		RunE: func(_ *cobra.Command, args []string) error {
			return r.withHousehold(func(h household) error { return r.removePlayer(h, args[0]) })
		},

		ValidArgsFunction: completeFirstArg(r.completePlayers),
	}

	list.AddCommand(rename, remove)
	return list
}

type playerJSON struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Young bool   `json:"young"`
}

func (r *runner) listPlayers(h household, asJSON bool) error {
	h.disk.Report(h.readResults())

	players := []playerJSON{}
	rows := &table{}
	rows.addRow("id", "young", "name")
	for _, who := range h.members() {
		players = append(players, playerJSON{ID: who.ID, Name: who.Name(), Young: who.Young()})
		rows.addRow(who.ID, yesOrNo(who.Young()), orDash(who.Name()))
	}

	switch {
	case asJSON:
		return printJSON(r.Out, players)
	case len(players) == 0:
		return r.printLine("No players yet.")
	default:
		return r.printTable(rows)
	}
}

func renamePlayer(h household, oldName, newName string) error {
	who, err := h.find(oldName)
	if err != nil {
		return err
	}
	if err := h.CheckName(who, newName); err != nil {
		return fmt.Errorf("cannot rename %q to %.80q: %w", oldName, newName, err)
	}

	h.Rename(who, newName)
	return nil
}

func (r *runner) removePlayer(h household, name string) error {
	who, err := h.find(name)
	if err != nil {
		return err
	}

	binID := h.Remove(who)
	if err := h.awaitWrites(); err != nil {
		return err
	}

	const told = `%s is in the bin. For %d days, "slidepuzzle bin restore %s" brings them back.`
	return r.printLine(fmt.Sprintf(told, scores.Printable(cmp.Or(who.Name(), who.ID)), datadir.BinDays, binID))
}
