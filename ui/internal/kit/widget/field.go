package widget

import (
	"slices"
	"unicode"

	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
)

// Editor is the text of a field while it is being typed.
type Editor struct {
	text      []rune
	caret     int
	limit     int
	composing string
}

// NewEditor starts with some text, and takes up to limit letters.
func NewEditor(text string, limit int) *Editor {
	runes := []rune(text)
	return &Editor{text: runes, caret: len(runes), limit: limit}
}

// Text is what has been typed.
func (ed *Editor) Text() string { return string(ed.text) }

func (ed *Editor) handle(e input.Event) bool {
	switch e.Kind {
	case input.Composing:
		ed.composing = e.Text
	case input.Typed:
		for _, r := range e.Text {
			if len(ed.text) < ed.limit && !unicode.IsControl(r) {
				ed.text = slices.Insert(ed.text, ed.caret, r)
				ed.caret++
			}
		}
	case input.KeyDown:
		return ed.press(e)
	default:
	}
	return true
}

func (ed *Editor) press(e input.Event) bool {
	before, after := max(0, ed.caret-1), min(len(ed.text), ed.caret+1)
	if e.Ctrl {
		before, after = 0, len(ed.text)
	}
	switch e.Key {
	case input.Backspace:
		ed.text, ed.caret = slices.Delete(ed.text, before, ed.caret), before
	case input.Delete:
		ed.text = slices.Delete(ed.text, ed.caret, after)
	case input.Left:
		ed.caret = before
	case input.Right:
		ed.caret = after
	case input.Home:
		ed.caret = 0
	case input.End:
		ed.caret = len(ed.text)
	default: // a key that types is no shortcut here
		return len(e.Key) == 1 || e.Key == input.Space
	}
	return true
}

// Field is a line to type in.
type Field struct {
	ID, Placeholder string
	Editor          *Editor
	Enter, Blur     func()
}

// Field adds a text field.
func (p *Page) Field(r layout.Rect, f Field) {
	ed, style := f.Editor, theme.Body
	state := p.Control(Control{ID: f.ID, Rect: r, Blur: f.Blur, Key: func(e input.Event) bool {
		if e.Kind == input.KeyDown && e.Key == input.Enter && !e.Repeat {
			f.Enter()
			return true
		}
		return ed.handle(e)
	}})
	editing := p.Router.focus == f.ID
	p.Fill(r, 7, p.Ground)
	p.Outline(r, 7, 1.5, pick(editing, p.Text, pick(state.Hovered, p.Link, p.Muted)))
	inside := r.Inset(8, 0)
	if len(ed.text) == 0 && ed.composing == "" {
		p.Label(inside.Inset(3, 0), f.Placeholder, style, p.Muted, Left)
	}
	if !editing {
		p.Label(inside, scores.Printable(ed.Text()), style, p.Text, Left)
		return
	}
	head := scores.Printable(string(ed.text[:ed.caret]) + ed.composing)
	whole := head + scores.Printable(string(ed.text[ed.caret:]))
	// The text slides left to keep the caret in view.
	caretX := min(inside.X+p.Ruler.Width(head, style), inside.Right())
	line := layout.Rect{X: caretX - p.Ruler.Width(head, style), Y: r.Y, W: p.Ruler.Width(whole, style), H: r.H}
	p.Caret = layout.Around(layout.Point{X: caretX, Y: r.Centre().Y}, 1.5, style.Line()-2)
	outer := p.Clip
	p.Clip = outer.Intersect(inside.Inset(-2, 0))
	p.Label(line, whole, style, p.Text, Left)
	composed := p.Ruler.Width(ed.composing, style)
	p.Fill(layout.Rect{X: caretX - composed, Y: p.Caret.Bottom(), W: composed, H: 1.5}, 0, p.Link)
	p.Fill(p.Caret, 0, p.Link)
	p.Clip = outer
}
