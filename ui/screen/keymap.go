package screen

import (
	"runtime"

	"slidepuzzle/game"
	"slidepuzzle/game/player"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
)

// Keymap is the player's bindings on the keyboard that they have.
type Keymap struct {
	profile *player.Profile
	keyAt   func(place string) string
}

// Bound returns the key of each action.
func (k Keymap) Bound() map[settings.Action]string {
	return k.profile.Settings.Keys(k.keyAt)
}

// ActionOf returns what a key or a gamepad's button is bound to, or "".
func (k Keymap) ActionOf(e input.Event) settings.Action {
	switch {
	case e.Key == "Z" && e.Ctrl:
		return settings.Undo
	case e.Key == "" || e.Ctrl:
		return settings.Action(e.Action)
	default:
		return k.profile.Settings.ActionOf(e.Key, k.keyAt)
	}
}

var moveOfAction = map[settings.Action]game.Move{
	settings.SlideUp:    game.Up,
	settings.SlideDown:  game.Down,
	settings.SlideLeft:  game.Left,
	settings.SlideRight: game.Right,
}

// MoveOf returns the move that a key makes, if it makes one.
func (k Keymap) MoveOf(e input.Event) (game.Move, bool) {
	move, slides := moveOfAction[k.ActionOf(e)]
	way, isArrow := e.Arrow()
	if isArrow {
		move = board.MoveTowards(way)
	}
	if k.profile.On(settings.ReverseKeys) {
		move = move.Opposite()
	}
	return move, slides || isArrow
}

// KeyLabel is the key of an action as its keycap shows it.
func (p Page) KeyLabel(action settings.Action) string {
	key := p.Keys.Bound()[action]
	if key == input.Space {
		return p.Say("common.space")
	}
	return scores.Printable(key)
}

// CommandKey names the key that is held for a shortcut.
func CommandKey() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}

// Shortcut names a letter with the system's command key.
func Shortcut(letter string) string {
	return CommandKey() + "+" + letter
}
