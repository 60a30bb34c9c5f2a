package mode

import (
	"slidepuzzle/game/method"
	"slidepuzzle/game/rating"
)

// Grading is how a mode's game is won, timed and rated.
type Grading struct {
	Goal    method.Goal
	Clock   Clock
	Stars   rating.Scale
	Ranking Ranking
}

// Clock is how a game is timed.
type Clock int

// The clocks.
const (
	// Pausable runs from the first move, and only while the player can see the board.
	Pausable Clock = iota
	// NonStop runs from the first move to the last. Leaving gives the game up.
	NonStop
	// AlreadyRunning is NonStop from the moment of the deal, as on a relay's later boards.
	AlreadyRunning
	// NoClock never runs.
	NoClock
)

// CanStop reports whether a game can be paused, or left and come back to.
func (c Clock) CanStop() bool {
	return c == Pausable || c == NoClock
}

// Ranking is when a result that had no help is ranked.
type Ranking int

// The rules of ranking.
const (
	Unranked   Ranking = iota
	OnFirstTry         // unless the player has met the deal before
	OnAnyTry           // even if they have, since that can only be by chance
)
