package screen

import (
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
)

// This file holds the parts that several screens share.

// MainSizes are the sizes that are offered first.
var MainSizes = []game.Size{game.Square(3), game.Square(4), game.Square(5)}

// ChosenSize is the size that the player has chosen.
func ChosenSize(p *player.Profile) game.Size { return settings.Size.In(p.Settings) }

// ChosenDeal is a fresh deal of a size, with the picture that has been chosen.
func ChosenDeal(p *player.Profile, size game.Size) mode.Mode {
	return mode.Deal(p, size, settings.Picture.In(p.Settings))
}

// Numbering is which tiles the player wants numbered.
func Numbering(p *player.Profile) board.Numbering {
	switch {
	case p.On(settings.Numbers):
		return board.Unfinished
	case p.On(settings.LookAlikes):
		return board.LookAlikes
	}
	return board.Bare
}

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

// NoFrame leaves the choice of a frame to the gallery.
var NoFrame = picture.Frame{}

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
