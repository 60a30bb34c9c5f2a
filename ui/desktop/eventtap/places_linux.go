package eventtap

import (
	"strconv"
	"strings"

	"github.com/jezek/xgb/xproto"

	"slidepuzzle/ui/input"
)

// commandKeys type nothing. They are known by their symbols, so that they are
// wherever the user has put them. The names are Ebitengine's.
var commandKeys = map[xproto.Keysym]string{
	0xFF08: input.Backspace,
	0xFF09: input.Tab,
	0xFF0D: input.Enter,
	0xFF13: "Pause",
	0xFF14: "ScrollLock",
	0xFF1B: input.Escape,
	0xFF50: input.Home,
	0xFF51: input.Left,
	0xFF52: input.Up,
	0xFF53: input.Right,
	0xFF54: input.Down,
	0xFF55: input.PageUp,
	0xFF56: input.PageDown,
	0xFF57: input.End,
	0xFF61: "PrintScreen",
	0xFF63: "Insert",
	0xFF67: "ContextMenu",
	0xFF8D: "NumpadEnter",
	0xFF95: "Numpad7",
	0xFF96: "Numpad4",
	0xFF97: "Numpad8",
	0xFF98: "Numpad6",
	0xFF99: "Numpad2",
	0xFF9A: "Numpad9",
	0xFF9B: "Numpad3",
	0xFF9C: "Numpad1",
	0xFF9D: "Numpad5",
	0xFF9E: "Numpad0",
	0xFF9F: "NumpadDecimal",
	0xFFAA: "NumpadMultiply",
	0xFFAB: "NumpadAdd",
	0xFFAD: "NumpadSubtract",
	0xFFAF: "NumpadDivide",
	0xFFFF: input.Delete,
}

// typingKeys are known by their codes, which do not change with the layout.
// Each row is given by the code of its first key.
var typingKeys = map[xproto.Keycode]string{
	10: "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal",
	24: "Q W E R T Y U I O P BracketLeft BracketRight",
	38: "A S D F G H J K L Semicolon Quote Backquote",
	51: "Backslash Z X C V B N M Comma Period Slash",
	65: input.Space,
	94: "IntlBackslash",
}

// placeOf names a key as input.Event.Place does, or returns "".
func placeOf(code xproto.Keycode, symbol xproto.Keysym) string {
	const f1, f24 = 0xFFBE, 0xFFD5
	if name, isCommand := commandKeys[symbol]; isCommand {
		return name
	}
	if symbol >= f1 && symbol <= f24 {
		return "F" + strconv.Itoa(int(symbol-f1)+1)
	}
	for first, row := range typingKeys {
		names := strings.Fields(row)
		index := int(code) - int(first)
		if index >= 0 && index < len(names) {
			return names[index]
		}
	}
	return ""
}
