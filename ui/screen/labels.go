package screen

import (
	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
)

// PlayerName is what a player is called on the screen, even if they have no name.
func PlayerName(l words.Language, name string) string {
	if name == "" {
		return l.Say("scores.anonymous")
	}
	return scores.Printable(name)
}

// OutOf writes "3 of 27".
func (p Page) OutOf(some, all int) string {
	return p.Say("common.out_of", p.Number(some), p.Number(all))
}

// StreakLabel tells of the daily streak, or invites the player to begin one.
func StreakLabel(p Page, streak int) string {
	if streak == 0 {
		return p.Say("daily.invitation")
	}
	return p.Count("days_in_a_row", streak)
}

// LongestName is the most letters that can be typed for a player's name.
const LongestName = 32

// TilesHome counts how many of a goal's tiles are home, and how many it has.
func TilesHome(b game.Board, goal method.Goal) (home, all int) {
	tiles := goal.Tiles(b)
	for _, tile := range tiles {
		if b.Tile(tile-1) == tile {
			home++
		}
	}
	return home, len(tiles)
}
