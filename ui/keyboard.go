package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"slidepuzzle/ui/input"
)

type keyboard struct{ repeat repeater }

// repeater repeats the last key pressed for as long as it is held.
type repeater struct {
	event input.Event
	held  func() bool
	due   time.Time
}

func (r *repeater) start(e input.Event, held func() bool) {
	const delay = 400 * time.Millisecond
	e.Repeat, e.Tied = true, false
	*r = repeater{e, held, time.Now().Add(delay)}
}

// before returns a time, or when the held key repeats if that is sooner. Zero is never.
func (r *repeater) before(next time.Time) time.Time {
	if r.active() && (next.IsZero() || r.due.Before(next)) {
		return r.due
	}
	return next
}

func (r *repeater) active() bool { return r.held != nil }

func (r *repeater) appendDue(events []input.Event) []input.Event {
	const interval = 60 * time.Millisecond
	if !r.active() || !r.held() {
		r.held = nil
	} else if time.Now().After(r.due) {
		r.due, events = time.Now().Add(interval), append(events, r.event)
	}
	return events
}

// keyDown is the press of no key yet, with the modifiers that are held.
func keyDown() input.Event {
	return input.Event{
		Kind: input.KeyDown, Shift: ebiten.IsKeyPressed(ebiten.KeyShift),
		Ctrl: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
}

func (k *keyboard) appendKeys(events []input.Event) []input.Event {
	down := keyDown()
	released := inpututil.AppendJustReleasedKeys(nil)
	pressed := slices.DeleteFunc(inpututil.AppendJustPressedKeys(nil), isModifier)
	typed := strings.ToUpper(string(ebiten.AppendInputChars(nil)))
	if ebiten.IsKeyPressed(ebiten.KeyAlt) {
		pressed = nil // Alt+Tab and the like are the desktop's
	}
	ordered := inOrder(pressed, released, typed, printedOn)
	for i, key := range ordered {
		down.Tied = i+1 < len(ordered) && typed == "" && slices.Contains(released, key) == slices.Contains(released, ordered[i+1])
		down.Key, down.Place = keyName(key), key.String()
		if down.Shift && strings.Contains(typed, "?") {
			down.Key = input.Question
		}
		events = append(events, down)
		k.repeat.start(down, func() bool { return ebiten.IsKeyPressed(key) })
	}
	for _, key := range released {
		events = append(events, input.Event{Kind: input.KeyUp, Key: keyName(key), Place: key.String()})
	}
	return k.repeat.appendDue(events)
}

// inOrder recovers the order of the keys pressed within one frame, which
// Ebitengine does not keep. The text that they typed is exact, and even shows
// a key pressed twice. Of the others, one that is already up again came first.
func inOrder(pressed, released []ebiten.Key, typed string, printed func(ebiten.Key) string) []ebiten.Key {
	var letters, tapped, held []ebiten.Key
	for _, r := range typed {
		if i := slices.IndexFunc(pressed, func(key ebiten.Key) bool { return printed(key) == string(r) }); i >= 0 {
			letters = append(letters, pressed[i])
		}
	}
	for _, key := range pressed {
		switch {
		case slices.Contains(letters, key):
		case slices.Contains(released, key):
			tapped = append(tapped, key)
		default:
			held = append(held, key)
		}
	}
	return slices.Concat(tapped, letters, held)
}

func isModifier(key ebiten.Key) bool {
	return slices.ContainsFunc([]string{"Shift", "Control", "Alt", "Meta", "CapsLock", "NumLock"}, func(name string) bool {
		return strings.HasPrefix(key.String(), name)
	})
}

// printedOn gives the character that a key types on this layout, in upper case, or "".
func printedOn(key ebiten.Key) string { return strings.ToUpper(ebiten.KeyName(key)) }

// keyName goes by the letter printed on a key. On a layout without Latin
// letters, it goes by the key's place on an English keyboard.
func keyName(key ebiten.Key) string {
	if key == ebiten.KeyNumpadEnter {
		return input.Enter
	}
	if printed := printedOn(key); len(printed) == 1 && printed > " " {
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
