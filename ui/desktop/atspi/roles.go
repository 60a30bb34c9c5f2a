package atspi

import "slidepuzzle/ui/access"

// A role has the number and the name that AT-SPI's AtspiRole gives it.
type role struct {
	number uint32
	name   string
}

var (
	applicationRole  = role{number: 75, name: "application"}
	fillerRole       = role{number: 20, name: "filler"}
	frameRole        = role{number: 23, name: "frame"}
	notificationRole = role{number: 101, name: "notification"}
)

var roles = map[access.Role]role{
	access.Unknown:  {number: 67, name: "unknown"},
	access.Text:     {number: 29, name: "label"},
	access.Heading:  {number: 83, name: "heading"},
	access.Picture:  {number: 27, name: "image"},
	access.Progress: {number: 103, name: "level bar"},
	access.Alert:    {number: 29, name: "label"}, // it is spoken as news
	access.Button:   {number: 43, name: "push button"},
	access.Link:     {number: 88, name: "link"},
	access.Switch:   {number: 7, name: "check box"},
	access.Radio:    {number: 44, name: "radio button"},
	access.Tab:      {number: 37, name: "page tab"},
	access.Item:     {number: 32, name: "list item"},
	access.MenuItem: {number: 35, name: "menu item"},
	access.Slider:   {number: 51, name: "slider"},
	access.Field:    {number: 79, name: "entry"},
	access.Tile:     {number: 43, name: "push button"},
	// Orca reads out the labels of a panel or a dialog, which the news has done already.
	access.Group:  {number: 99, name: "grouping"},
	access.Dialog: {number: 99, name: "grouping"},
	access.Board:  {number: 99, name: "grouping"},
	access.List:   {number: 31, name: "list"},
	access.Menu:   {number: 33, name: "menu"},
}

// states is a set of AT-SPI's AtspiStateType, each as the bit of its number.
type states uint64

const (
	active     states = 1 << 1
	checked    states = 1 << 4
	defunct    states = 1 << 6
	editable   states = 1 << 7
	enabled    states = 1 << 8
	focusable  states = 1 << 11
	focused    states = 1 << 12
	resizable  states = 1 << 21
	selectable states = 1 << 22
	selected   states = 1 << 23
	sensitive  states = 1 << 24
	showing    states = 1 << 25
	singleLine states = 1 << 26
	visible    states = 1 << 30
	checkable  states = 1 << 41

	usable = enabled | sensitive | visible | showing
)

// changingStates names the states that can change while an object lives. The focus is signalled apart.
var changingStates = map[states]string{
	checked:   "checked",
	enabled:   "enabled",
	focusable: "focusable",
	selected:  "selected",
	sensitive: "sensitive",
	showing:   "showing",
}

func (s states) has(state states) bool {
	return s&state != 0
}

func statesOf(node access.Node, windowIsActive bool) states {
	set := visible
	addIf := func(condition bool, state states) {
		if condition {
			set |= state
		}
	}
	addIf(!node.Disabled, enabled|sensitive)
	addIf(!node.Offscreen, showing)
	addIf(node.Focusable, focusable)
	addIf(node.Focused && windowIsActive, focused)
	addIf(node.Checked, checked)
	addIf(node.Selected, selectable|selected)
	addIf(node.Role == access.Tab, selectable)
	addIf(node.Role == access.Switch || node.Role == access.Radio, checkable)
	addIf(node.Role == access.Field, editable|singleLine)
	return set
}
