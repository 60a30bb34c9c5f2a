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
)

// Binding is the key chosen for an action.
type Binding struct {
	Action Action
	Key    Setting[string]
}

// Bindings lists the keys in the order shown. The arrows always slide as well.
var Bindings = []Binding{
	bind(SlideUp, "W"), bind(SlideDown, "S"), bind(SlideLeft, "A"), bind(SlideRight, "D"),
	bind(Undo, "Z"), bind(Hint, "H"), bind(Peek, "Space"), bind(ShowNumbers, "N"),
	bind(Pause, "P"), bind(NewDeal, "F2"), bind(SameDeal, "F5"), bind(ToggleMute, "M"),
}

// slides is how many of the first bindings slide a tile.
const slides = 4

func bind(action Action, key string) Binding {
	return Binding{action, personal(declare("key_"+string(action), key, func(text string) (string, error) {
		if !CanBind(text) {
			return "", fmt.Errorf("%.20q cannot be bound: it is empty, or works the menus", text)
		}
		return text, nil
	}, verbatim))}
}

// CanBind refuses the keys that the menus need.
func CanBind(key string) bool {
	fixed := []string{"", "enter", "escape", "tab", "f1", "?", "f11", "arrowup", "arrowdown", "arrowleft", "arrowright"}
	return !slices.Contains(fixed, strings.ToLower(key))
}

// Keys returns the key of each action on a keyboard, where keyAt names the key
// that lies where a US keyboard has another. Slides that have not been rebound
// go by place, so that they form a cross on every layout. An action whose usual
// key they take goes by place too.
func (v Values) Keys(keyAt func(place string) string) map[Action]string {
	keys, taken := map[Action]string{}, map[string]bool{}
	for _, b := range Bindings {
		if key := b.Key.In(v); key != b.Key.Default {
			keys[b.Action], taken[strings.ToUpper(key)] = key, true
		}
	}
	for i, b := range Bindings {
		if keys[b.Action] != "" {
			continue
		}
		key, other := b.Key.Default, keyAt(b.Key.Default)
		if i < slides {
			key, other = other, key
		}
		if taken[strings.ToUpper(key)] {
			key = other
		}
		keys[b.Action], taken[strings.ToUpper(key)] = key, true
	}
	return keys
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
