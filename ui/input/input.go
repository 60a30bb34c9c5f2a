// Package input names what a player does, whatever the device.
package input

import (
	"slidepuzzle/ui/layout"
)

// Kind is the kind of an [Event].
type Kind int

// The kinds of event. A gamepad's buttons are keys.
const (
	KeyDown Kind = iota
	KeyUp
	Typed     // Text goes in at the caret
	Composing // an input method shows Text at the caret
	PointerMove
	PointerDown
	PointerUp
	Wheel // Scroll notches, positive away from the player
	Drop  // Paths were dropped on the window
	FocusLost
	FocusGained
	PressNode // a screen reader presses the node Target
	FocusNode // a screen reader moves the focus to the node Target
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind

	Key    string // a letter in upper case, or a name such as "F2"
	Place  string // what a US keyboard has where the key is, named as Key is
	Ctrl   bool   // also the Mac's Command
	Shift  bool
	Repeat bool   // the key is being held down
	Action string // of a gamepad's button, which has no Key

	// Tied marks a key that came in one frame with the next, which may have been pressed first.
	Tied bool

	At       layout.Point
	Dragging bool // the pointer moves with a button down
	Scroll   float64
	Text     string
	Paths    []string
	Target   string // the ID of an access.Node
}

// The keys whose meaning is fixed.
const (
	Up         = "ArrowUp"
	Down       = "ArrowDown"
	Left       = "ArrowLeft"
	Right      = "ArrowRight"
	Enter      = "Enter"
	Escape     = "Escape"
	Tab        = "Tab"
	Space      = "Space"
	Backspace  = "Backspace"
	Delete     = "Delete"
	Home       = "Home"
	End        = "End"
	PageUp     = "PageUp"
	PageDown   = "PageDown"
	Help       = "F1"
	Question   = "?"
	ReadAloud  = "F8"
	FullScreen = "F11"
)

// Arrow returns the way that an arrow key points, as a unit vector.
func (e Event) Arrow() (layout.Point, bool) {
	way, ok := arrows[e.Key]
	return way, ok
}

var arrows = map[string]layout.Point{
	Up:    {Y: -1},
	Down:  {Y: 1},
	Left:  {X: -1},
	Right: {X: 1},
}
