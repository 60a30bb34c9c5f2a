package widget

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"slidepuzzle/ui/input"
)

// Editor is the text of a field while it is being typed. Places in it are counted in runes.
type Editor struct {
	text []rune
	// The selection lies between the anchor and the caret.
	anchor int
	caret  int
	// composing is what an input method shows at the caret, and has yet to put in.
	composing string

	limit     int
	multiline bool
}

// NewEditor starts with some text, and takes up to limit letters. Line breaks that are put in become spaces.
func NewEditor(text string, limit int) *Editor {
	ed := &Editor{limit: limit}
	ed.Set(text)
	return ed
}

// NewMultilineEditor is NewEditor for a text that keeps its line breaks.
func NewMultilineEditor(text string, limit int) *Editor {
	ed := NewEditor(text, limit)
	ed.multiline = true
	return ed
}

// Text is what has been typed.
func (ed *Editor) Text() string {
	return string(ed.text)
}

// Set replaces the whole text.
func (ed *Editor) Set(text string) {
	ed.text = []rune(text)
	ed.composing = ""
	ed.MoveTo(len(ed.text), false)
}

// Shown is the text as it is drawn, with what is being composed at the caret.
func (ed *Editor) Shown() string {
	return printable(ed.text[:ed.caret]) + ed.composing + printable(ed.text[ed.caret:])
}

// Composed is the part of Shown that is being composed. The caret is at its end.
func (ed *Editor) Composed() (from, caret int) {
	return ed.caret, ed.caret + utf8.RuneCountInString(ed.composing)
}

// Selection is where the selected part starts and ends.
func (ed *Editor) Selection() (from, to int) {
	return min(ed.anchor, ed.caret), max(ed.anchor, ed.caret)
}

// Selected is the part of the text that is selected.
func (ed *Editor) Selected() string {
	from, to := ed.Selection()
	return string(ed.text[from:to])
}

// isUnprintable reports whether a character has no shape, or would reorder a line.
func isUnprintable(r rune) bool {
	return r != '\n' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func printable(text []rune) string {
	return strings.Map(func(r rune) rune {
		if isUnprintable(r) {
			return '?'
		}
		return r
	}, string(text))
}

var plainSpacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ")

// Insert replaces the selection by as much of a text as there is room for, and
// reports whether that was all of it.
func (ed *Editor) Insert(text string) bool {
	text = plainSpacing.Replace(text)
	if !ed.multiline {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	typed := slices.DeleteFunc([]rune(text), isUnprintable)

	from, to := ed.Selection()
	kept := len(ed.text) - (to - from)
	fitting := min(len(typed), max(0, ed.limit-kept))
	ed.text = slices.Replace(ed.text, from, to, typed[:fitting]...)
	ed.MoveTo(from+fitting, false)
	return fitting == len(typed)
}

// MoveTo moves the caret, and either stretches the selection or ends it.
func (ed *Editor) MoveTo(caret int, selecting bool) {
	ed.caret = min(len(ed.text), max(0, caret))
	if !selecting {
		ed.anchor = ed.caret
	}
}

// Handle acts on typing or a key, and reports whether it was for the editor.
func (ed *Editor) Handle(e input.Event) bool {
	switch {
	case e.Kind == input.KeyDown:
		return ed.press(e)
	case e.Kind == input.Composing:
		ed.composing = e.Text
	case e.Kind == input.Typed && e.Text != "":
		ed.Insert(e.Text)
	}
	return true
}

func (ed *Editor) press(e input.Event) bool {
	before, after := ed.stepsFor(e)
	switch {
	case e.Key == "A" && e.Ctrl:
		ed.MoveTo(0, false)
		ed.MoveTo(len(ed.text), true)
	case e.Key == input.Enter && ed.multiline:
		ed.Insert("\n")
	case e.Key == input.Backspace:
		ed.deleteUpTo(before)
	case e.Key == input.Delete:
		ed.deleteUpTo(after)
	case e.Key == input.Left:
		ed.MoveTo(before, e.Shift)
	case e.Key == input.Right:
		ed.MoveTo(after, e.Shift)
	case e.Key == input.Home:
		ed.MoveTo(0, e.Shift)
	case e.Key == input.End:
		ed.MoveTo(len(ed.text), e.Shift)
	default:
		return staysInField(e)
	}
	return true
}

// staysInField reports whether a key must not act as a shortcut too: one that writes
// a letter, or Ctrl+Z, which would undo something outside the field.
func staysInField(e input.Event) bool {
	if e.Ctrl {
		return e.Key == "Z"
	}
	return utf8.RuneCountInString(e.Key) == 1 || e.Key == input.Space
}

// stepsFor tells where a key that goes back, or on, would take the caret.
func (ed *Editor) stepsFor(e input.Event) (before, after int) {
	from, to := ed.Selection()
	switch {
	case e.Ctrl:
		return 0, len(ed.text)
	case from != to && !e.Shift:
		return from, to
	default:
		return ed.caret - 1, ed.caret + 1
	}
}

// deleteUpTo deletes the selection or, if there is none, from the caret to a place.
func (ed *Editor) deleteUpTo(place int) {
	if ed.anchor == ed.caret {
		ed.MoveTo(place, true)
	}
	ed.Insert("")
}
