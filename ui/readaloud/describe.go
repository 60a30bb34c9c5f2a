package readaloud

import (
	"strings"

	"slidepuzzle/game/words"
	"slidepuzzle/ui/access"
)

// roleKeys has the message for each role that is worth saying.
var roleKeys = map[access.Role]string{
	access.Button: "access.button",
	access.Link:   "access.link",
	access.Switch: "access.switch",
	access.Radio:  "access.choice",
	access.Tab:    "access.tab",
	access.Slider: "access.slider",
	access.Field:  "access.field",
}

// describe says all about a control, in the order that screen readers do.
func describe(node access.Node, language words.Language) string {
	role := ""
	if key, isSaid := roleKeys[node.Role]; isSaid {
		role = language.Say(key)
	}
	return access.Phrases(node.Name, node.Value, role, describeState(node, language), node.Description)
}

func describeState(node access.Node, language words.Language) string {
	switch {
	case node.Role == access.Switch && node.Checked:
		return language.Say("access.switched_on")
	case node.Role == access.Switch:
		return language.Say("access.switched_off")
	case node.Checked || node.Selected:
		return language.Say("access.chosen")
	default:
		return ""
	}
}

// describeChange says how a control has changed while it had the focus.
func describeChange(before, now access.Node, language words.Language) string {
	var changes []string
	if now.Name != before.Name {
		changes = append(changes, now.Name)
	}
	if now.Value != before.Value {
		changes = append(changes, newPartOf(before, now))
	}
	if now.Checked != before.Checked || now.Selected != before.Selected {
		changes = append(changes, describeState(now, language))
	}
	return access.Phrases(changes...)
}

// newPartOf is what has just been typed at the end of a field, or else the whole value.
func newPartOf(before, now access.Node) string {
	if now.Role == access.Field {
		return strings.TrimPrefix(now.Value, before.Value)
	}
	return now.Value
}
