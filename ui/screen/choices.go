package screen

import (
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
)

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

// NoFrame leaves the choice of a frame to the gallery.
var NoFrame = picture.Frame{}
