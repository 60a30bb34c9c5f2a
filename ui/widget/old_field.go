package widget

import (
	"sort"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// Field is a line to type in.
type Field struct {
	ID, Placeholder string
	Editor          *Editor
	Enter, Blur     func()
	// ShowEnd cuts a long text at its start, as suits a path, while it is not being typed in.
	ShowEnd bool
}

// Field adds a text field.
func (p *Page) Field(r layout.Rect, f Field) {
	const radius = 9
	ed, style, inside := f.Editor, theme.Body, r.Inset(10, 0)
	editing := p.Router.focus == f.ID
	width := func(to int) float64 { return p.Ruler.Width(ed.shownPart(0, to), style) }
	composed := p.Ruler.Width(ed.composing, style)
	left := inside.X
	if editing { // the text slides left to keep the caret in view
		left = min(left, inside.Right()-width(ed.caret)-composed)
	}
	state := p.Control(Control{
		ID: f.ID, Rect: r, Blur: f.Blur, Press: f.Enter, Editor: ed,
		Pointer: func(e input.Event) {
			caret := p.Fitting([]rune(ed.shownPart(0, len(ed.text))), style, e.At.X-left+style.Size/4)
			ed.MoveTo(caret, e.Kind != input.PointerDown)
		},
		Key: func(e input.Event) bool {
			if e.Kind == input.KeyDown && e.Key == input.Enter && !e.Repeat {
				f.Enter()
				return true
			}
			return ed.Handle(e)
		},
	})
	p.Fill(r, radius, p.Ground)
	p.Outline(r, radius, 1.5, pick(editing, p.Link, pick(state.Hovered, p.Text, p.Muted)))
	if len(ed.text) == 0 && ed.composing == "" {
		p.Label(inside.Inset(3, 0), f.Placeholder, style, p.Muted, Left)
	}
	if !editing {
		text := ed.shownPart(0, len(ed.text))
		if f.ShowEnd {
			text = p.ending(text, style, inside.W)
		}
		p.Label(inside, text, style, p.Text, Left)
		return
	}
	whole := ed.shownPart(0, ed.caret) + ed.composing + ed.shownPart(ed.caret, len(ed.text))
	p.Caret = layout.Around(layout.Point{X: left + width(ed.caret) + composed, Y: r.Centre().Y}, 1.5, style.Line()-2)
	outer := p.Clip
	p.Clip = outer.Intersect(inside.Inset(-2, 0))
	from, to := ed.Selection()
	selected := layout.Rect{X: left + width(from), Y: p.Caret.Y, W: width(to) - width(from), H: p.Caret.H}
	p.Fill(selected, 2, theme.Fade(p.Link, 0.3))
	p.Label(layout.Rect{X: left, Y: r.Y, W: p.Ruler.Width(whole, style), H: r.H}, whole, style, p.Text, Left)
	p.Fill(layout.Rect{X: p.Caret.X - composed, Y: p.Caret.Bottom(), W: composed, H: 1.5}, 0, p.Link)
	p.Fill(p.Caret, 0, p.Link)
	p.Clip = outer
}

// ending is as much of the end of a text as fits in a width.
func (p *Page) ending(text string, style theme.Type, width float64) string {
	if p.Ruler.Width(text, style) <= width {
		return text
	}
	runes := []rune(text)
	from := sort.Search(len(runes), func(n int) bool { return p.Ruler.Width("…"+string(runes[n:]), style) <= width })
	return "…" + string(runes[from:])
}

func (ed *Editor) shownPart(from, to int) string { return printable(ed.text[from:to]) }
