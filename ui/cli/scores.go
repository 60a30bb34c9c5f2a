package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/scores"
)

type scoresOptions struct {
	all   bool
	speed bool
	csv   bool
	bom   bool
	json  bool
}

func (r *runner) scoresCommand() *cobra.Command {
	var options scoresOptions

	cmd := &cobra.Command{
		Use:   "scores [--size S] [--player NAME] [--all | --speed] [--csv [--bom] | --json]",
		Short: "Print the leaderboard, best first",
		Long:  "A row holds rank, moves and time, then size, date, par, picture and name.",
		Args:  atMostArgs(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return r.listScores(cmd.Flags(), options)
		},
	}

	flags := cmd.Flags()
	flags.String("size", "", "print only the size `S`, such as 4 or 4x3")
	completeFlag(cmd, "size", completeSizes(game.MaxSide))
	r.addPlayerFlag(cmd, "print only the games of `NAME`, with their ranks among everyone's")
	flags.BoolVar(&options.all, "all", false, "add the assisted and practice games, which have no rank")
	flags.BoolVar(&options.speed, "speed", false, "print one player's speed solves and averages instead")
	flags.BoolVar(&options.csv, "csv", false, "print CSV that is safe to open in a spreadsheet")
	flags.BoolVar(&options.bom, "bom", false, "mark the CSV as UTF-8 for Excel even in a pipe, as it is in a file")
	flags.BoolVar(&options.json, "json", false, "print JSON")
	return cmd
}

func (o scoresOptions) check() error {
	switch {
	case o.csv && o.json:
		return usageErrorf("choose one of --csv and --json")
	case o.bom && !o.csv:
		return usageErrorf("--bom goes with --csv")
	case o.speed && (o.csv || o.all):
		return usageErrorf("--speed cannot go with --csv or --all")
	default:
		return nil
	}
}

func (r *runner) listScores(flags *pflag.FlagSet, options scoresOptions) error {
	if err := options.check(); err != nil {
		return err
	}
	size, err := sizeFlag(flags)
	if err != nil {
		return err
	}

	return r.withHousehold(func(h household) error {
		if options.speed {
			return r.listSolves(h, flags, size, options.json)
		}

		rows, err := readLeaderboard(h, flags, size, options.all)
		if err != nil {
			return err
		}
		return r.printLeaderboard(h, rows, options)
	})
}

func (r *runner) printLeaderboard(h household, rows []scoreRow, options scoresOptions) error {
	switch {
	case options.csv:
		return writeScoresCSV(r.Out, rows, options.bom || isStartOfFile(r.Out))
	case options.json:
		return printJSON(r.Out, scoresJSON(rows))
	case len(rows) == 0:
		return r.printLine("No scores yet.")
	default:
		return r.printTable(scoresTable(rows, gallery.NewLibrary(h.disk.Store)))
	}
}

// scoreRow is a game and its rank, which is 0 if it has none.
type scoreRow struct {
	*scores.Entry
	rank int
}

// readLeaderboard returns the rows of one size, or of every size if that is zero.
func readLeaderboard(h household, flags *pflag.FlagSet, only game.Size, all bool) ([]scoreRow, error) {
	if err := h.readResults(); err != nil {
		return nil, err
	}
	entries := h.Entries()

	var rows []scoreRow
	for _, size := range scores.Sizes(entries) {
		if only != (game.Size{}) && size != only {
			continue
		}
		rows = append(rows, rankedRows(entries, size)...)
		if all {
			rows = append(rows, unrankedRows(entries, size)...)
		}
	}
	if !flags.Changed("player") {
		return rows, nil
	}

	who, err := h.chosenPlayer(flags)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(rows, func(row scoreRow) bool { return !who.Won(row.Entry) }), nil
}

func rankedRows(entries []scores.Entry, size game.Size) []scoreRow {
	var rows []scoreRow
	for i, entry := range scores.ByMoves.Sorted(scores.Ranked(entries, size)) {
		rows = append(rows, scoreRow{Entry: entry, rank: i + 1})
	}
	return rows
}

func unrankedRows(entries []scores.Entry, size game.Size) []scoreRow {
	var rows []scoreRow
	for _, entry := range entries {
		if entry.Size == size && !entry.Ranked() {
			rows = append(rows, scoreRow{Entry: &entry})
		}
	}
	return rows
}
