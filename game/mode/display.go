package mode

import (
	"slidepuzzle/game"
	"slidepuzzle/game/record"
)

// Display is what is shown with a mode's board.
type Display struct {
	Figures  Figures
	Help     Help
	Coaching Coaching

	Numbered bool // tiles show their numbers, whatever the setting
	Flat     bool // tiles are plain colours, as in a speed solve
	Wordless bool // nothing is shown that needs reading

	// Solution is the taught way from the first board. It is only shown, for the player
	// to repeat. Where there is none, the game can make the moves for the player.
	Solution []game.Move
	// Ghost is a replay that plays beside the game, or nil.
	Ghost *record.Record
}

// Figures is which of a game's figures are shown.
type Figures int

// The sets of figures.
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

// Coaching is when the coach speaks up, unasked, to a player who has gone astray.
type Coaching int

// The kinds of coaching.
const (
	NoCoach         Coaching = iota
	CoachOnce                // and only to a player who is new to the size
	CoachThroughout          // with the lesson that leads on
)
