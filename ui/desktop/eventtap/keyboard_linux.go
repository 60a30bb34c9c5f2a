package eventtap

import (
	"slices"
	"unicode"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"slidepuzzle/ui/input"
)

const (
	ctrlMask    = xproto.ModMaskControl | xproto.ModMask4 // Super is where a Mac has Command
	altMask     = xproto.ModMask1
	numLockMask = xproto.ModMask2
)

// symbols are what one key stands for, alone and with Shift.
type symbols struct {
	plain, shifted xproto.Keysym
}

// keyboard names keys by the user's layout, and knows which are down.
type keyboard struct {
	layout map[xproto.Keycode]symbols
	held   map[xproto.Keycode]bool
}

func (k *keyboard) readLayout(conn *xgb.Conn) error {
	setup := xproto.Setup(conn)
	count := int(setup.MaxKeycode-setup.MinKeycode) + 1
	mapping, err := xproto.GetKeyboardMapping(conn, setup.MinKeycode, byte(count)).Reply()
	if err != nil {
		return err
	}
	k.layout = map[xproto.Keycode]symbols{}
	code := setup.MinKeycode
	for ofKey := range slices.Chunk(mapping.Keysyms, max(1, int(mapping.KeysymsPerKeycode))) {
		key := symbols{plain: ofKey[0]}
		if len(ofKey) > 1 {
			key.shifted = ofKey[1]
		}
		k.layout[code] = key
		code++
	}
	return nil
}

// isRepeat reports whether a release is half of a held key's repeat, which X sends
// as a release and a press at one time.
func isRepeat(release xproto.KeyReleaseEvent, following []xgb.Event) bool {
	if len(following) == 0 {
		return false
	}
	press, isPress := following[0].(xproto.KeyPressEvent)
	return isPress && press.Detail == release.Detail && press.Time == release.Time
}

func (k *keyboard) press(e xproto.KeyPressEvent) Event {
	event := k.describe(input.KeyDown, e)
	event.Repeat = k.held[e.Detail]
	if k.held == nil {
		k.held = map[xproto.Keycode]bool{}
	}
	k.held[e.Detail] = true
	return event
}

func (k *keyboard) release(e xproto.KeyReleaseEvent) Event {
	delete(k.held, e.Detail)
	return k.describe(input.KeyUp, xproto.KeyPressEvent(e))
}

// releaseAll lets go of the keys whose release another window will hear.
func (k *keyboard) releaseAll() []Event {
	var events []Event
	for code := range k.held {
		events = append(events, k.release(xproto.KeyReleaseEvent{Detail: code}))
	}
	return events
}

func (k *keyboard) describe(kind input.Kind, e xproto.KeyPressEvent) Event {
	key := k.layout[e.Detail]
	symbol := key.with(e.State)
	return Event{
		Event: input.Event{
			Kind:  kind,
			Place: placeOf(e.Detail, key.plain),
			Ctrl:  e.State&ctrlMask != 0,
			Shift: e.State&xproto.ModMaskShift != 0,
		},
		Alt: e.State&altMask != 0,
		Raw: input.X11Key{
			Released:  kind == input.KeyUp,
			Code:      uint8(e.Detail),
			Symbol:    uint32(symbol),
			Modifiers: e.State,
			Time:      uint32(e.Time),
			Text:      textOf(symbol),
		},
	}
}

// with picks the symbol for the modifiers that are down.
func (s symbols) with(state uint16) xproto.Keysym {
	const firstOnKeypad, lastOnKeypad = 0xFF80, 0xFFBD
	shifted := state&xproto.ModMaskShift != 0
	if state&numLockMask != 0 && s.shifted >= firstOnKeypad && s.shifted <= lastOnKeypad {
		shifted = !shifted
	}
	if shifted && s.shifted != 0 {
		return s.shifted
	}
	return s.plain
}

// textOf gives the letter that a symbol types, or "". It covers only Latin-1, whose
// symbols are numbered as their letters are.
func textOf(symbol xproto.Keysym) string {
	if symbol <= unicode.MaxLatin1 && symbol != ' ' && unicode.IsPrint(rune(symbol)) {
		return string(rune(symbol))
	}
	return ""
}
