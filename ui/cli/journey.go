package cli

import (
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
)

func (r *runner) journeyCommand() *cobra.Command {
	var asJSON bool

	cmd := &cobra.Command{
		Use:   "journey [--player NAME] [--json]",
		Short: "List the Journey's levels, with the player's stars",
		Long:  `Start a level with "slidepuzzle --level ID" or "slidepuzzle terminal --level ID".`,
		Args:  atMostArgs(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return r.withHousehold(func(h household) error { return r.listLevels(h, cmd.Flags(), asJSON) })
		},
	}
	r.addPlayerFlag(cmd, "list the stars of `NAME` (default: the last player)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func (r *runner) listLevels(h household, flags *pflag.FlagSet, asJSON bool) error {
	who, err := h.chosenPlayer(flags)
	if err != nil {
		return err
	}

	if asJSON {
		return printJSON(r.Out, levelsJSON(who))
	}
	return r.printTable(levelsTable(who))
}

func levelsTable(who *player.Player) *table {
	english := words.English()
	chapters := journey.Chapters()

	levels := &table{}
	levels.addRow("level", "stars", "size", "chapter", "task")
	for _, level := range journey.Levels() {
		levels.addRow(
			level.ID,
			strconv.Itoa(who.LevelStars(level.ID)),
			level.Board.Size().String(),
			english.ChapterTitle(chapters[level.Chapter-1]),
			english.LevelTask(level),
		)
	}
	return levels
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

func levelsJSON(who *player.Player) []levelJSON {
	var levels []levelJSON
	for _, level := range journey.Levels() {
		levels = append(levels, levelJSON{
			ID:         level.ID,
			Chapter:    level.Chapter,
			Board:      level.Board.String(),
			Goal:       level.Goal.Tiles(level.Board),
			Fewest:     level.Fewest,
			TwoStars:   level.Limits.Two,
			ThreeStars: level.Limits.Three,
			Stars:      who.LevelStars(level.ID),
		})
	}
	return levels
}
