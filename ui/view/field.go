package view

import (
	"cmp"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// TextField is a place to type. Its text wraps, and it grows to show all of it.
type TextField struct {
	composite
	control     widget.Control
	placeholder string
	lines       int
	unlabelled  bool
	startFocus  bool
}

// Field is a place to type, under its name. For a text that may have line
// breaks, give it an editor from [widget.NewMultilineEditor].
func Field(id, name string, editor *widget.Editor) *TextField {
	f := &TextField{lines: 1}
	f.control = widget.Control{
		ID:     id,
		Role:   access.Field,
		Name:   name,
		Value:  editor.Text(),
		Editor: editor,
	}
	f.build = func(*widget.Page) Element {
		label := Text(name).Style(theme.Caption).Muted()
		return Column(If(!f.unlabelled, label), fieldBox{field: f}).Gap(theme.Tight)
	}
	return f
}

// Placeholder sets the words that show while the field is empty.
func (f *TextField) Placeholder(text string) *TextField {
	f.placeholder = text
	return f
}

// Unlabelled shows the field's name only as its placeholder.
func (f *TextField) Unlabelled() *TextField {
	f.unlabelled = true
	f.placeholder = cmp.Or(f.placeholder, f.control.Name)
	return f
}

// Lines makes the field at least so many lines high.
func (f *TextField) Lines(lines int) *TextField {
	f.lines = lines
	return f
}

// OnEnter sets what the Enter key does.
func (f *TextField) OnEnter(enter func()) *TextField {
	f.control.Press = enter
	return f
}

// OnBlur sets what happens when the focus leaves.
func (f *TextField) OnBlur(blur func()) *TextField {
	f.control.Blur = blur
	return f
}

// StartFocus gives the field the focus when its screen opens, if a condition holds.
func (f *TextField) StartFocus(condition bool) *TextField {
	f.startFocus = condition
	return f
}

// fieldBox is the part of a field that is typed in.
type fieldBox struct {
	field *TextField
}

func (b fieldBox) Width(p *widget.Page) layout.Span {
	width := theme.FieldWidth * p.TextScale()
	return layout.Span{Least: width, Natural: 2 * width}
}

// Height leaves room for the placeholder too, so that the first letter typed moves nothing.
func (b fieldBox) Height(p *widget.Page, width float64) layout.Span {
	style := p.Styled(theme.Body)
	inside := max(1, width-2*theme.Gap)
	typed := p.Wrap(b.field.control.Editor.Shown(), style, inside)
	placeholder := p.Wrap(b.field.placeholder, style, inside)
	lines := max(b.field.lines, len(typed), len(placeholder))
	return layout.Exactly(max(theme.MinTarget, float64(lines)*style.Line()+2*theme.Gap))
}

func (b fieldBox) Draw(p *widget.Page, r layout.Rect) {
	control := b.field.control
	editor := control.Editor
	text := layOut(p, editor.Shown(), r.Inset(theme.Gap, theme.Gap))
	control.Rect = r
	control.Pointer = func(e input.Event) {
		selecting := e.Kind != input.PointerDown || e.Shift
		editor.MoveTo(text.indexAt(e.At), selecting)
	}
	control.Key = func(e input.Event) bool { return b.handleKey(text, e) }
	p.Control(control)
	if b.field.startFocus {
		p.Primary = control.ID
	}

	editing := p.Router.Focused() == control.ID
	p.Fill(r, theme.SmallRadius, p.Ground)
	if editing {
		p.Outline(r, theme.SmallRadius, theme.ChosenRing, p.Link)
		b.drawCaret(p, text)
	} else {
		p.Outline(r, theme.SmallRadius, theme.Hairline, p.Muted)
	}

	if len(text.runes) == 0 {
		layOut(p, b.field.placeholder, text.area).write(p.Muted)
		return
	}
	text.write(p.Text)
}

func (b fieldBox) drawCaret(p *widget.Page, text laidText) {
	editor := b.field.control.Editor
	for _, part := range text.rects(editor.Selection()) {
		p.Fill(part, theme.Border, theme.Fade(p.Link, theme.SelectionOpacity))
	}
	composedFrom, caret := editor.Composed()
	for _, part := range text.rects(composedFrom, caret) {
		p.Fill(part.CutBottom(theme.Border, 0), 0, p.Link)
	}

	p.Caret = text.caretAt(caret)
	p.Fill(p.Caret, 0, p.Link)
	p.Reveal(b.field.control.ID, caret, p.Caret.Inset(0, -theme.Gap))
}

func (b fieldBox) handleKey(text laidText, e input.Event) bool {
	editor := b.field.control.Editor
	enter := b.field.control.Press
	if e.Kind != input.KeyDown {
		return editor.Handle(e)
	}

	switch e.Key {
	case input.Enter:
		if enter == nil {
			editor.Handle(e)
		} else if !e.Repeat {
			enter()
		}
		return true
	case input.Up, input.Down:
		way, _ := e.Arrow()
		_, caret := editor.Composed()
		line := text.lineOf(caret) + int(way.Y)
		if line < 0 || line >= len(text.lines) {
			return false // the focus moves on
		}
		editor.MoveTo(text.indexOn(line, text.caretAt(caret).X), e.Shift)
		return true
	default:
		return editor.Handle(e)
	}
}
