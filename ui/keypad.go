package ui

import "slidepuzzle/ui/input"

var keypadArrows = map[string]string{
	"Numpad8": input.Up,
	"Numpad2": input.Down,
	"Numpad4": input.Left,
	"Numpad6": input.Right,
}

// keypadCommands are what the other keys do while Num Lock is off.
var keypadCommands = map[string]string{
	"Numpad7":       input.Home,
	"Numpad1":       input.End,
	"Numpad9":       input.PageUp,
	"Numpad3":       input.PageDown,
	"NumpadDecimal": input.Delete,
}

// nameKeypadKey gives a key of the keypad the name of what it does. The arrows
// work whatever Num Lock says, except in a text field, where they may type digits.
func nameKeypadKey(e input.Event, numLock, typing bool) input.Event {
	if arrow, isArrow := keypadArrows[e.Place]; isArrow && (!numLock || !typing) {
		e.Key = arrow
	}
	if command, isCommand := keypadCommands[e.Place]; isCommand && !numLock {
		e.Key = command
	}
	return e
}
