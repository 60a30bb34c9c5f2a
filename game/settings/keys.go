package settings

import (
	"fmt"
	"slices"
	"strings"
)

// Action is something that a key can be bound to.
type Action string

// The actions that the player can give other keys.
const (
	SlideUp     Action = "up"
	SlideDown   Action = "down"
	SlideLeft   Action = "left"
	SlideRight  Action = "right"
	Undo        Action = "undo"
	Hint        Action = "hint"
	Peek        Action = "peek"
	ShowNumbers Action = "numbers"
	Pause       Action = "pause"
	NewDeal     Action = "new_deal"
	SameDeal    Action = "same_deal"
	ToggleMute  Action = "mute"

	SayBoard    Action = "say_board"
	SayRow      Action = "say_row"
	SayGap      Action = "say_gap"
	SayNextTile Action = "say_next_tile"
)

// Slides reports whether the action slides a tile.
func (a Action) Slides() bool {
	return a == SlideUp || a == SlideDown || a == SlideLeft || a == SlideRight
}

// Binding is the key chosen for an action.
type Binding struct {
	Action Action
	Key    Setting[string]
}

// Bindings lists the keys in the order shown. The arrows always slide as well.
var Bindings = []Binding{
	bind(SlideUp, "W"),
	bind(SlideDown, "S"),
	bind(SlideLeft, "A"),
	bind(SlideRight, "D"),
	bind(Undo, "Z"),
	bind(Hint, "H"),
	bind(Peek, "Space"),
	bind(ShowNumbers, "N"),
	bind(Pause, "P"),
	bind(NewDeal, "F2"),
	bind(SameDeal, "F5"),
	bind(ToggleMute, "M"),
	bind(SayBoard, "B"),
	bind(SayRow, "R"),
	bind(SayGap, "G"),
	bind(SayNextTile, "T"),
}

// menuKeys work the menus, Help, reading aloud and the full screen, and so cannot be bound.
var menuKeys = []string{
	"enter", "escape", "tab", "f1", "?", "f8", "f11", "arrowup", "arrowdown", "arrowleft", "arrowright",
}

// spareKeys are for an action whose usual key the player or the keyboard's layout has given to another.
var spareKeys = []string{"F3", "F4", "F6", "F7", "F9", "F10", "F12"}

func bind(action Action, key string) Binding {
	parse := func(text string) (string, error) {
		if !CanBind(text) {
			return "", fmt.Errorf("%.20q cannot be bound: it is empty, or works the menus", text)
		}
		return text, nil
	}
	setting := declare("key_"+string(action), key, parse, verbatim)
	return Binding{Action: action, Key: personal(setting)}
}

// To makes the change that gives the action a key. A slide at its default goes
// by place, so one that is given that very letter is stored in lower case.
func (b Binding) To(key string) Change {
	if b.Action.Slides() && key == b.Key.Default {
		return b.Key.To(strings.ToLower(key))
	}
	return b.Key.To(key)
}

// CanBind refuses the keys that the menus need.
func CanBind(key string) bool {
	return key != "" && !slices.Contains(menuKeys, strings.ToLower(key))
}

// Keys returns the key of each action on a keyboard. keyAt names the key that
// this keyboard has in the place where a US keyboard has the given one.
func (v Values) Keys(keyAt func(place string) string) map[Action]string {
	keys := map[Action]string{}
	taken := map[string]bool{}
	give := func(action Action, key string) {
		keys[action] = key
		taken[strings.ToUpper(key)] = true
	}

	for _, b := range Bindings {
		chosen := b.Key.In(v)
		switch {
		case chosen == b.Key.Default: // it gets a key below, once the chosen ones are known
		case strings.EqualFold(chosen, b.Key.Default):
			give(b.Action, b.Key.Default)
		default:
			give(b.Action, chosen)
		}
	}
	for _, b := range Bindings {
		if keys[b.Action] == "" {
			give(b.Action, firstFree(b.usualKeys(keyAt), taken))
		}
	}
	return keys
}

// usualKeys lists the keys for an action that has not been rebound, best first. The slides
// go by place, so that they form a cross on every layout. The others go by their letter.
func (b Binding) usualKeys(keyAt func(place string) string) []string {
	byLetter := b.Key.Default
	byPlace := keyAt(b.Key.Default)
	if b.Action.Slides() {
		return append([]string{byPlace, byLetter}, spareKeys...)
	}
	return append([]string{byLetter, byPlace}, spareKeys...)
}

// firstFree returns the first key that is not taken, or the very first if all are.
func firstFree(keys []string, taken map[string]bool) string {
	for _, key := range keys {
		if !taken[strings.ToUpper(key)] {
			return key
		}
	}
	return keys[0]
}

// ActionOf finds the action that a key is bound to, or "".
func (v Values) ActionOf(key string, keyAt func(place string) string) Action {
	keys := v.Keys(keyAt)
	for _, b := range Bindings {
		if strings.EqualFold(keys[b.Action], key) {
			return b.Action
		}
	}
	return ""
}
