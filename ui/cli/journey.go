package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
)

var journeyCommand = command{
	name: "journey", arguments: "[--player NAME] [--json]", summary: "List the Journey's levels, with the player's stars",
	details: `Start a level with "slidepuzzle --level ID" or "slidepuzzle terminal --level ID".`,
	define: func(flags *pflag.FlagSet) func(*call) error {
		name := definePlayer(flags, "list the stars of `NAME` (default: the last player)")
		asJSON := flags.Bool("json", false, "print JSON")
		return func(c *call) error {
			player, err := c.findPlayer(name)
			if err != nil {
				return err
			} else if *asJSON {
				return c.writeJourneyJSON(player)
			}
			return c.writeJourney(player)
		}
	},
}

func (c *call) writeJourney(player *player.Player) error {
	l, chapters := words.English(), journey.Chapters()
	lines := []string{"level\tstars\tsize\tchapter\ttask"}
	for _, level := range journey.Levels() {
		lines = append(lines, strings.Join([]string{
			level.ID, strconv.Itoa(player.LevelStars(level.ID)), level.Board.Size().String(), l.ChapterTitle(chapters[level.Chapter-1]), l.LevelTask(level),
		}, "\t"))
	}
	return c.printTable(strings.Join(lines, "\n") + "\n")
}

type levelJSON struct {
	ID         string `json:"id"`
	Chapter    int    `json:"chapter"`
	Board      string `json:"board"`
	Goal       []int  `json:"goal"`
	Fewest     int    `json:"fewest,omitempty"`
	TwoStars   int    `json:"two_stars"`
	ThreeStars int    `json:"three_stars"`
	Stars      int    `json:"stars"`
}

func (c *call) writeJourneyJSON(player *player.Player) error {
	var levels []levelJSON
	for _, l := range journey.Levels() {
		levels = append(levels, levelJSON{l.ID, l.Chapter, l.Board.String(), l.Goal.Tiles(l.Board), l.Fewest, l.Limits.Two, l.Limits.Three, player.LevelStars(l.ID)})
	}
	return printJSON(c.Out, levels)
}
