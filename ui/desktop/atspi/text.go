package atspi

import (
	"unicode/utf8"

	"github.com/godbus/dbus/v5"
)

// textMethods read a field. The game's fields are short, so each is given as one line.
type textMethods struct{ app *application }

func (m textMethods) GetText(call dbus.Message, start, end int32) (string, *dbus.Error) {
	text := []rune(m.app.target(call).node.Value)
	if end < 0 || int(end) > len(text) {
		end = int32(len(text))
	}
	start = max(0, min(start, end))
	return string(text[start:end]), nil
}

// GetStringAtOffset gives one character if that is the unit asked for, and otherwise all the text.
func (m textMethods) GetStringAtOffset(
	call dbus.Message, offset int32, unit uint32,
) (text string, start, end int32, err *dbus.Error) {
	const character = 0
	end = int32(utf8.RuneCountInString(m.app.target(call).node.Value))
	if unit == character {
		start = max(0, min(offset, end))
		end = min(start+1, end)
	}
	text, err = m.GetText(call, start, end)
	return text, start, end, err
}

// GetTextAtOffset is the older name of GetStringAtOffset.
func (m textMethods) GetTextAtOffset(
	call dbus.Message, offset int32, unit uint32,
) (text string, start, end int32, err *dbus.Error) {
	return m.GetStringAtOffset(call, offset, unit)
}

func (m textMethods) GetNSelections() (int32, *dbus.Error) {
	return 0, nil
}

func (m textMethods) GetSelection(_ int32) (start, end int32, _ *dbus.Error) {
	return 0, 0, nil
}

func (m textMethods) GetAttributeRun(
	call dbus.Message, _ int32, _ bool,
) (attributes map[string]string, start, end int32, _ *dbus.Error) {
	return map[string]string{}, 0, int32(utf8.RuneCountInString(m.app.target(call).node.Value)), nil
}
