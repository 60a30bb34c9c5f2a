package screen

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
)

// keymap is the player's bindings on the keyboard that they have.
type keymap struct {
	profile *player.Profile
	keyAt   func(place string) string
}

// bound returns the key of each action.
func (k keymap) bound() map[settings.Action]string { return k.profile.Settings.Keys(k.keyAt) }

// actionOf returns what a key or a gamepad's button is bound to, or "".
func (k keymap) actionOf(e input.Event) settings.Action {
	switch {
	case e.Key == "Z" && e.Ctrl:
		return settings.Undo
	case e.Key == "" || e.Ctrl:
		return settings.Action(e.Action)
	}
	return k.profile.Settings.ActionOf(e.Key, k.keyAt)
}

var slideActions = map[settings.Action]game.Move{
	settings.SlideUp: game.Up, settings.SlideDown: game.Down, settings.SlideLeft: game.Left, settings.SlideRight: game.Right,
}

// moveOf returns the move that a key makes, if it makes one.
func (k keymap) moveOf(e input.Event) (game.Move, bool) {
	move, slides := slideActions[k.actionOf(e)]
	if way, isArrow := e.Arrow(); isArrow {
		move, slides = board.MoveTowards(way), true
	}
	if k.profile.On(settings.ReverseKeys) {
		move = move.Opposite()
	}
	return move, slides
}

// keyLabel is the key of an action as its keycap shows it.
func (p page) keyLabel(action settings.Action) string {
	key := p.keys.bound()[action]
	if key == input.Space {
		return p.Say("common.space")
	}
	return scores.Printable(key)
}

// Untie orders two slide keys that came in one frame by what can be known: the
// first must be legal, and a quick player does not take the last move back.
func (a *App) Untie(events []input.Event) []input.Event {
	t, ok := a.front().(table)
	at := slices.IndexFunc(events, func(e input.Event) bool { return e.Kind == input.KeyDown })
	if !ok || at < 0 || !events[at].Tied || at+1 == len(events) {
		return events
	}
	unlikely := func(e input.Event) int {
		move, slides := a.keys.moveOf(e)
		_, legal := t.currentGame().Board().Slide(move)
		steps := t.currentGame().Record().Steps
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
