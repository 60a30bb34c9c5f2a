package app

import (
	"slices"

	"slidepuzzle/game/session"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
)

// The ranks of keys. Of two that came in one frame, the one with the lower rank is taken to have been first.
const (
	notASlide = iota // such as Space, which deals the board that the slide is for
	onwardSlide
	backwardSlide // a quick player does not take the last move back
	illegalSlide
)

// Untie orders two keys that came in one frame, and so in no known order, by which makes sense on the board.
func (a *App) Untie(events []input.Event) []input.Event {
	holder, inGame := a.Front().(screen.GameHolder)
	first := slices.IndexFunc(events, func(e input.Event) bool { return e.Kind == input.KeyDown })
	second := first + 1
	if !inGame || first < 0 || !events[first].Tied || second == len(events) {
		return events
	}

	g := holder.CurrentGame()
	if a.rankOf(events[second], g) < a.rankOf(events[first], g) {
		events[first], events[second] = events[second], events[first]
	}
	return events
}

func (a *App) rankOf(e input.Event, g *session.Game) int {
	move, slides := a.Keys.MoveOf(e)
	_, legal := g.Board().Slide(move)
	steps := g.Record().Steps
	switch {
	case !slides:
		return notASlide
	case !legal:
		return illegalSlide
	case len(steps) > 0 && steps[len(steps)-1].Move == move.Opposite():
		return backwardSlide
	default:
		return onwardSlide
	}
}
