package widget

import (
	"slices"
	"strings"
	"unicode"

	"slidepuzzle/ui/input"
)

// Editor is the text of a field while it is being typed.
type Editor struct {
	text []rune
	// The selection lies between the anchor and the caret.
	anchor, caret int
	limit         int
	composing     string
}

// NewEditor starts with some text, and takes up to limit letters.
func NewEditor(text string, limit int) *Editor {
	runes := []rune(text)
	return &Editor{text: runes, anchor: len(runes), caret: len(runes), limit: limit}
}

// Text is what has been typed.
func (ed *Editor) Text() string { return string(ed.text) }

// Set replaces the whole text.
func (ed *Editor) Set(text string) { *ed = *NewEditor(text, ed.limit) }

func (ed *Editor) selection() (from, to int) {
	return min(ed.anchor, ed.caret), max(ed.anchor, ed.caret)
}

// steers reports whether a character would break a line or reorder it.
func steers(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// shown is some of the text, safe to draw.
func (ed *Editor) shown(from, to int) string {
	return strings.Map(func(r rune) rune {
		if steers(r) {
			return '?'
		}
		return r
	}, string(ed.text[from:to]))
}

// Selected is the part of the text that is selected.
func (ed *Editor) Selected() string {
	from, to := ed.selection()
	return string(ed.text[from:to])
}

// oneLine keeps apart the words that pasted lines end and begin with.
var oneLine = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

// Insert replaces the selection by as much of a text as there is room for, and
// reports whether that was all of it.
func (ed *Editor) Insert(text string) bool {
	from, to := ed.selection()
	typed := slices.DeleteFunc([]rune(oneLine.Replace(text)), steers)
	fitting := min(len(typed), max(0, ed.limit-len(ed.text)+to-from))
	ed.text = slices.Replace(ed.text, from, to, typed[:fitting]...)
	ed.moveTo(from+fitting, false)
	return fitting == len(typed)
}

func (ed *Editor) moveTo(caret int, selecting bool) {
	if ed.caret = caret; !selecting {
		ed.anchor = caret
	}
}

func (ed *Editor) handle(e input.Event) bool {
	switch e.Kind {
	case input.Composing:
		ed.composing = e.Text
	case input.Typed:
		if e.Text != "" {
			ed.Insert(e.Text)
		}
	case input.KeyDown:
		return ed.press(e)
	default:
	}
	return true
}

func (ed *Editor) press(e input.Event) bool {
	before, after := max(0, ed.caret-1), min(len(ed.text), ed.caret+1)
	from, to := ed.selection()
	if e.Ctrl {
		before, after = 0, len(ed.text)
	} else if from != to && !e.Shift {
		before, after = from, to
	}
	switch {
	case e.Key == "A" && e.Ctrl:
		ed.anchor, ed.caret = 0, len(ed.text)
	case e.Key == input.Backspace || e.Key == input.Delete:
		if from == to && e.Key == input.Backspace {
			ed.anchor = before
		} else if from == to {
			ed.anchor = after
		}
		ed.Insert("")
	case e.Key == input.Left:
		ed.moveTo(before, e.Shift)
	case e.Key == input.Right:
		ed.moveTo(after, e.Shift)
	case e.Key == input.Home:
		ed.moveTo(0, e.Shift)
	case e.Key == input.End:
		ed.moveTo(len(ed.text), e.Shift)
	default: // a key that types is no shortcut here
		return len([]rune(e.Key)) == 1 || e.Key == input.Space
	}
	return true
}
