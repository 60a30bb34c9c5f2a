package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"slidepuzzle/ui/input"
)

// keyboard follows the keys, as far as their state in each frame allows.
type keyboard struct {
	repeater repeater
}

func isCtrlDown() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func (k *keyboard) appendEvents(events []input.Event) []input.Event {
	released := inpututil.AppendJustReleasedKeys(nil)
	pressed := slices.DeleteFunc(inpututil.AppendJustPressedKeys(nil), isModifier)
	typed := strings.ToUpper(string(ebiten.AppendInputChars(nil)))
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		pressed = nil // Alt+Tab and the like are the desktop's
	}

	ordered := inOrder(pressed, released, typed, printedOn)
	for i, key := range ordered {
		press := input.Event{
			Kind:  input.KeyDown,
			Key:   keyName(key),
			Place: key.String(),
			Ctrl:  isCtrlDown(),
			Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		}
		if press.Shift && strings.Contains(typed, input.Question) {
			press.Key = input.Question
		}
		if i+1 < len(ordered) && typed == "" {
			// With no text, the only clue to the order is which key is up again.
			press.Tied = slices.Contains(released, key) == slices.Contains(released, ordered[i+1])
		}
		events = append(events, press)
		k.repeater.start(press, func() bool { return ebiten.IsKeyPressed(key) })
	}
	for _, key := range released {
		events = append(events, input.Event{Kind: input.KeyUp, Key: keyName(key), Place: key.String()})
	}
	return k.repeater.appendDue(events)
}

// inOrder recovers the order of the keys pressed within one frame, which
// Ebitengine does not keep. The text that they typed is exact, and even shows
// a key pressed twice. Of the others, one that is already up again came first.
func inOrder(pressed, released []ebiten.Key, typed string, printed func(ebiten.Key) string) []ebiten.Key {
	var letters, tapped, held []ebiten.Key
	for _, r := range typed {
		i := slices.IndexFunc(pressed, func(key ebiten.Key) bool { return printed(key) == string(r) })
		if i >= 0 {
			letters = append(letters, pressed[i])
		}
	}
	for _, key := range pressed {
		switch {
		case slices.Contains(letters, key): // it has its place already
		case slices.Contains(released, key):
			tapped = append(tapped, key)
		default:
			held = append(held, key)
		}
	}
	return slices.Concat(tapped, letters, held)
}

func isModifier(key ebiten.Key) bool {
	for _, name := range []string{"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"} {
		if strings.HasPrefix(key.String(), name) {
			return true
		}
	}
	return false
}

// printedOn gives the character that a key types on this layout, in upper case, or "".
func printedOn(key ebiten.Key) string {
	return strings.ToUpper(ebiten.KeyName(key))
}

// keyName goes by the letter printed on a key. On a layout without Latin
// letters, it goes by the key's place on an English keyboard.
func keyName(key ebiten.Key) string {
	if key == ebiten.KeyNumpadEnter {
		return input.Enter
	}
	printed := printedOn(key)
	isVisibleASCII := len(printed) == 1 && printed > " "
	if isVisibleASCII {
		return printed
	}
	return key.String()
}

// keyAt names the key that is where a US keyboard has another.
func keyAt(place string) string {
	var key ebiten.Key
	if key.UnmarshalText([]byte(place)) != nil {
		return place
	}
	return keyName(key)
}

// keyNames remembers the answers of keyAt for a moment. Each answer is a round
// trip to the main thread, and a page asks for hundreds.
type keyNames struct {
	byPlace map[string]string
	since   time.Time
}

func (k *keyNames) at(place string) string {
	const lifetime = time.Second // nothing tells us when the user switches the layout
	if time.Since(k.since) > lifetime {
		k.byPlace = map[string]string{}
		k.since = time.Now()
	}
	if k.byPlace[place] == "" {
		k.byPlace[place] = keyAt(place)
	}
	return k.byPlace[place]
}
