package app

import (
	"slices"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
)

// Untie orders two slide keys that came in one frame by what can be known: the
// first must be legal, and a quick player does not take the last move back.
func (a *App) Untie(events []input.Event) []input.Event {
	t, ok := a.Front().(screen.GameHolder)
	at := slices.IndexFunc(events, func(e input.Event) bool { return e.Kind == input.KeyDown })
	if !ok || at < 0 || !events[at].Tied || at+1 == len(events) {
		return events
	}
	unlikely := func(e input.Event) int {
		move, slides := a.Keys.MoveOf(e)
		_, legal := t.CurrentGame().Board().Slide(move)
		steps := t.CurrentGame().Record().Steps
		switch {
		case !slides:
			return -1 // such as Space, which deals the board that the slide is for
		case !legal:
			return 2
		case len(steps) > 0 && steps[len(steps)-1].Move == move.Opposite():
			return 1
		}
		return 0
	}
	if unlikely(events[at]) > unlikely(events[at+1]) {
		events[at], events[at+1] = events[at+1], events[at]
	}
	return events
}
