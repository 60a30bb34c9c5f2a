package speed

import (
	"cmp"
	"slices"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Split is the time that one row or column took.
type Split struct {
	method.Stage
	Time time.Duration
}

// Splits divides a solve by the lines that it finished, in whatever order the player chose.
func Splits(start game.Board, steps []game.Step) []Split {
	var splits []Split
	var before time.Duration
	for _, stage := range method.Divide(start, game.MovesOf(steps)) {
		at := before
		if stage.End > 0 {
			at = steps[stage.End-1].At
		}
		splits = append(splits, Split{Stage: stage, Time: at - before})
		before = at
	}
	return splits
}

// Pause is a wait between two moves.
type Pause struct {
	Before int           // the index of the move that ended it
	From   time.Duration // on the clock, when it began
	Time   time.Duration // how long it lasted
}

// LongestPauses returns up to so many, longest first.
func LongestPauses(steps []game.Step, count int) []Pause {
	var pauses []Pause
	for i := 1; i < len(steps); i++ {
		pauses = append(pauses, Pause{Before: i, From: steps[i-1].At, Time: steps[i].At - steps[i-1].At})
	}
	slices.SortStableFunc(pauses, func(a, b Pause) int { return cmp.Compare(b.Time, a.Time) })
	return pauses[:min(count, len(pauses))]
}
