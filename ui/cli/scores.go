package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

var scoresCommand = command{
	name: "scores", arguments: "[--size S] [--player NAME] [--all | --speed] [--csv [--bom] | --json]", summary: "Print the leaderboard, best first",
	details: "A row holds rank, moves and time, then size, date, par, picture and name.",
	define: func(flags *pflag.FlagSet) func(*call) error {
		size := flags.String("size", "", "print only the size `S`, such as 4 or 4x3")
		player := definePlayer(flags, "print only the games of `NAME`, with their ranks among everyone's")
		all := flags.Bool("all", false, "add the assisted and practice games, which have no rank")
		timed := flags.Bool("speed", false, "print one player's speed solves and averages instead")
		asCSV := flags.Bool("csv", false, "print CSV that is safe to open in a spreadsheet")
		marked := flags.Bool("bom", false, "start the CSV with the mark that tells Excel it is UTF-8")
		asJSON := flags.Bool("json", false, "print JSON")
		return func(c *call) (err error) {
			var only game.Size
			if *asCSV && *asJSON {
				return usageError{errors.New("choose one of --csv and --json")}
			}
			if *marked && !*asCSV {
				return usageError{errors.New("--bom goes with --csv")}
			}
			if flags.Changed("size") {
				if only, err = game.ParseSize(*size); err != nil {
					return err
				}
			}
			if *timed && (*asCSV || *all) {
				return usageError{errors.New("--speed cannot go with --csv or --all")}
			} else if *timed {
				return c.printSolves(player, only, *asJSON)
			}
			rows, err := c.readRows(only, *all)
			if err == nil && player.given() {
				rows, err = c.rowsOf(player, rows)
			}
			switch {
			case err != nil:
				return err
			case *asCSV:
				return writeCSV(c.Out, rows, *marked)
			case *asJSON:
				return writeJSON(c.Out, rows)
			}
			return writeTable(c.Out, rows, c.store.Pictures())
		}
	},
}

// row is a game and its rank, which is 0 if it has none.
type row struct {
	rank int
	*scores.Entry
}

func (c *call) readRows(only game.Size, all bool) ([]row, error) {
	entries, bad, err := c.store.Scores()
	c.warnOfLines(c.store.ScoresPath(), bad)
	var rows []row
	for _, size := range scores.Sizes(entries) {
		if only != size && only != (game.Size{}) {
			continue
		}
		for i, e := range scores.ByMoves.Sorted(scores.Ranked(entries, size)) {
			rows = append(rows, row{i + 1, e})
		}
		for _, e := range scores.Select(entries, func(e *scores.Entry) bool { return all && e.Size == size && !e.Ranked() }) {
			rows = append(rows, row{0, e})
		}
	}
	return rows, err
}

func (c *call) rowsOf(flag *playerFlag, rows []row) ([]row, error) {
	player, err := c.findPlayer(flag)
	if err != nil {
		return nil, err
	}
	won := player.Won()
	return slices.DeleteFunc(rows, func(r row) bool { return !won(r.Entry) }), nil
}

// warnOfLines explains the first few lines that were not understood, and counts the rest.
func (c *call) warnOfLines(path string, bad []scores.BadLine) {
	const mostWarnings = 10
	explained := bad
	if len(bad) > mostWarnings {
		explained = bad[:mostWarnings-1]
	}
	for _, line := range explained {
		c.complain(fmt.Errorf("%s: line %d is not understood, and is kept: %s", path, line.Number, line.Reason))
	}
	if rest := len(bad) - len(explained); rest > 0 {
		c.complain(fmt.Errorf("%s: %d more lines are not understood, and are kept", path, rest))
	}
}
