package mode

import (
	"slidepuzzle/game"
	"slidepuzzle/game/record"
)

// Display is what is shown with a mode's board.
type Display struct {
	Figures Figures
	Help    Help

	Numbered bool // tiles show their numbers, whatever the setting
	Wordless bool // nothing is shown that needs reading

	// Solution is shown from the start and then taken back, for the player to
	// repeat. Where there is none, the game can be solved for the player.
	Solution []game.Move
	// Ghost plays beside the game.
	Ghost *record.Record
}

// Figures is which of a game's figures are shown.
type Figures int

// The choices.
const (
	MovesAndTime Figures = iota
	MovesOnly
	NoFigures
)

// Help is the help that a mode gives.
type Help int

// The kinds of help.
const (
	HintsOnRequest Help = iota
	HintsFromTheStart
	HintsWhenStuck // whenever the player has been still for a while
	NoHints        // though a Solution can be shown
	Carrying       // the player finds each tile, and the game carries it home
)

// GivesHints reports whether the help is any kind of hint.
func (h Help) GivesHints() bool {
	return h != NoHints && h != Carrying
}
