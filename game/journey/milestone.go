package journey

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Milestone is what makes a win an occasion. The zero Milestone is none, and one win can be both kinds.
type Milestone struct {
	Chapter    int       // whose picture the win has finished uncovering, or 0
	FirstWhole game.Size // the size, if the win is the player's first whole board of it; or the zero Size
	Picture    string    // the ID of that board's picture
}

// IsMilestoneSize reports whether the first whole board of a size is an occasion.
func IsMilestoneSize(size game.Size) bool {
	return slices.Contains([]game.Size{game.Square(3), game.Square(4), game.Square(5)}, size)
}

// IsWholeBoard reports whether a level is as much work as a shuffled deal of its size.
func (l Level) IsWholeBoard() bool {
	return l.usesWholeMethod() && len(method.ProgressOf(l.Board, l.Goal).FinishedParts) == 0
}
