package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/game/player"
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
	data, err := r.openData()
	if err != nil {
		return err
	}

	if options.speed {
		return r.listSolves(data, flags, size, options.json)
	}

	rows, err := r.readLeaderboard(data, flags, size, options.all)
	switch {
	case err != nil:
		return err
	case options.csv:
		return writeScoresCSV(r.Out, rows, options.bom || isStartOfFile(r.Out))
	case options.json:
		return printJSON(r.Out, scoresJSON(rows))
	case len(rows) == 0:
		return r.printLine("No scores yet.")
	default:
		return r.printTable(scoresTable(rows, data.Pictures()))
	}
}

// scoreRow is a game and its rank, which is 0 if it has none.
type scoreRow struct {
	*scores.Entry
	rank int
}

// readLeaderboard returns the rows of one size, or of every size if that is zero.
func (r *runner) readLeaderboard(
	data *datadir.Store, flags *pflag.FlagSet, only game.Size, all bool,
) ([]scoreRow, error) {
	d := disk.New(data)
	household := player.Open(d)
	err := household.Reload()
	r.warnOf(d.Troubles())
	if err != nil {
		return nil, err
	}
	entries := household.Entries()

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

	who, err := r.findPlayer(data, flags)
	if err != nil {
		return nil, err
	}
	won := who.Won
	return slices.DeleteFunc(rows, func(row scoreRow) bool { return !won(row.Entry) }), nil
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

func (r *runner) warnOf(troubles []error) {
	for _, trouble := range troubles {
		if bad, ok := errors.AsType[*datadir.BadLinesError](trouble); ok {
			r.warnOfLines(bad.Path, bad.Lines)
		} else {
			r.warn(trouble)
		}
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
