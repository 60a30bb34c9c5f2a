package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
)

// typing takes text from the system's input method while a field has the focus.
type typing struct {
	composer textinput.Composer
	open     bool
	broken   bool
	composed string // as last reported
}

// appendEvents also reports whether the input method has used this frame's keys.
func (t *typing) appendEvents(events []input.Event, caret layout.Rect, scale float64) ([]input.Event, bool) {
	if caret.Empty() {
		if t.open {
			t.open = false
			t.composer.Cancel()
			t.composed = ""
		}
		return events, false
	}
	if t.broken {
		if typed := ebiten.AppendInputChars(nil); len(typed) > 0 {
			events = append(events, input.Event{Kind: input.Typed, Text: string(typed)})
		}
		return events, false
	}
	t.open = true
	t.composer.OnNewSession = func() *textinput.SessionOptions {
		return &textinput.SessionOptions{CaretBounds: paint.Pixels(caret, scale)}
	}
	t.composer.OnComposition = func(c *textinput.Composition) {
		events = t.appendComposition(events, c.Text())
	}
	t.composer.OnCommit = func(c *textinput.Commit) {
		events = append(events, input.Event{Kind: input.Typed, Text: c.Text()})
	}
	usedKeys, err := t.composer.Update()
	t.broken = err != nil // plain keys still type
	return events, usedKeys
}

// appendComposition reports only a change. Ebitengine repeats the composition in
// every frame, even an empty one, and each event keeps the window awake.
func (t *typing) appendComposition(events []input.Event, text string) []input.Event {
	if text == t.composed {
		return events
	}
	t.composed = text
	return append(events, input.Event{Kind: input.Composing, Text: text})
}
