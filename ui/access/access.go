// Package access describes the window in words, for a screen reader or the
// system's voice. The widgets write the description; this package only names
// its parts.
package access

import "slidepuzzle/ui/layout"

// Role is what kind of thing a node is.
type Role int

// The roles. The zero Role is that of a control which nobody has described.
const (
	Unknown Role = iota

	// Things to read.
	Text
	Heading
	Picture
	Progress
	Alert // a message that appears by itself

	// Things to work.
	Button
	Link
	Switch // is Checked or not
	Radio  // one of a few choices; the chosen one is Checked
	Tab    // the open one is Selected
	Item   // of a list; a chosen one is Selected
	MenuItem
	Slider
	Field
	Tile // of a board

	// Things that hold others.
	Group
	List
	Menu
	Dialog
	Board
)

// State is what is true of a node just now.
type State struct {
	Checked   bool
	Selected  bool
	Disabled  bool
	Focusable bool
	Focused   bool
	Offscreen bool // it is scrolled out of view
}

// Range is the value of a slider or a progress bar, as a number.
type Range struct {
	Min, Max, Now float64
}

// Node is one control, tile or piece of text. Nodes can be compared with ==.
type Node struct {
	// ID is the same from one page to the next, and no two nodes of a page share one.
	ID string
	// Parent is the ID of the node that holds this one, or "" for the window.
	Parent string

	Role        Role
	Name        string
	Value       string // such as a field's text, or "40%"
	Description string // more about it, to be said last
	Range       Range
	State

	// Rect is in points from the window's top left corner.
	Rect layout.Rect
	// Pressable is whether the node has an action.
	Pressable bool
}

// Tree is a whole page.
type Tree struct {
	// Title names the screen or dialog in front.
	Title string
	// Focus is the ID of the node that has the keyboard's focus, or "".
	Focus string
	// Nodes are in reading order, so a parent comes before what it holds.
	Nodes []Node
}

// Find returns the node with an ID.
func (t Tree) Find(id string) (Node, bool) {
	for _, node := range t.Nodes {
		if node.ID == id {
			return node, true
		}
	}
	return Node{}, false
}
