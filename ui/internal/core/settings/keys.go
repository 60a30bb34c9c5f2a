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

func bind(action Action, key string) Binding {
	return Binding{action, declare("key_"+string(action), key, func(text string) (string, error) {
		if !CanBind(text) {
			return "", fmt.Errorf("%.20q cannot be bound: it is empty, or works the menus", text)
		}
		return text, nil
	}, verbatim)}
}

// CanBind refuses the keys that the menus need.
func CanBind(key string) bool {
	fixed := []string{"", "enter", "escape", "tab", "f1", "?", "f11", "arrowup", "arrowdown", "arrowleft", "arrowright"}
	return !slices.Contains(fixed, strings.ToLower(key))
}

// ActionOf finds the action that a key is bound to, or "".
func (v Values) ActionOf(key string) Action {
	for _, b := range Bindings {
		if strings.EqualFold(b.Key.In(v), key) {
			return b.Action
		}
	}
	return ""
}

// KeyOf names the key that an action is bound to.
func (v Values) KeyOf(action Action) string {
	for _, b := range Bindings {
		if b.Action == action {
			return b.Key.In(v)
		}
	}
	return ""
}
