package screen

import (
	"strings"

	"slidepuzzle/game/method"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Note is a few words on a card beside a board, with what can be done about them.
type Note struct {
	Icon                 icon.Icon // for a note with room to spare
	eyebrow, Title, Text string
	extra                string // one more line, where there is room
	// optional text is left out where it does not fit, as a button leads to it.
	Optional bool
	Buttons  []widget.Button
	Toggle   *Toggle
}

// Toggle is a switch on a note.
type Toggle struct {
	ID, Label string
	On        bool
	Flip      func()
}

// ViewNote fills r with a note, in short if r is low.
func ViewNote(p Page, r layout.Rect, n Note) {
	const roomy = 190
	inside := p.Surface(r)
	if r.H < roomy {
		viewShortNote(p, r.Inset(12, 7), n)
		return
	}
	if n.Toggle != nil {
		ViewToggle(p, inside.CutBottom(30, 6), *n.Toggle)
	}
	if n.Buttons != nil {
		p.Buttons(inside.CutBottom(40, 8), len(n.Buttons), 8, n.Buttons...)
	}
	if n.Icon != "" {
		p.Placeholder(inside, n.Icon, n.Title, n.Text, nil)
		return
	}
	if n.eyebrow != "" {
		p.Label(inside.CutTop(22, 0), n.eyebrow, theme.Caption, p.Link, widget.Left)
	}
	title := theme.Type{Size: 22, Weight: theme.Bold}
	if p.Ruler.Width(n.Title, title) > inside.W {
		title.Size = 18
	}
	p.Paragraph(inside.CutTop(p.HeightOf(n.Title, title, inside.W), 4), n.Title, title, p.Text, widget.Left)
	style := theme.Type{Size: 17} // a paragraph shrinks to fit
	if p.HeightOf(n.Text+"\n"+n.extra, style, inside.W) <= inside.H {
		below := inside.Move(layout.Point{Y: p.HeightOf(n.Text, style, inside.W)})
		p.Label(below.CutTop(style.Line(), 0), n.extra, theme.Type{Size: 17, Weight: theme.Medium}, p.Link, widget.Left)
	}
	viewNoteText(p, inside, n, style)
}

func viewShortNote(p Page, r layout.Rect, n Note) {
	const side = 38
	buttons := n.Buttons
	if t := n.Toggle; t != nil {
		buttons = append(buttons, widget.Button{ID: t.ID, Label: t.Label, Icon: icon.Check, On: t.On, Press: t.Flip})
	}
	if buttons != nil {
		column := r.CutRight(side, 6).Middle(side, float64(len(buttons))*(side+4)-4)
		for i, cell := range column.Split(1, len(buttons), 4) {
			p.IconButton(cell, buttons[i])
		}
	}
	style := theme.Type{Size: 15}
	room := layout.Rect{W: r.W, H: r.H - 24}
	if n.Text = RunOnIfTight(p, n.Text, room); n.Optional && !fits(p, n.Text, room) {
		n.Text = ""
	}
	r = r.Middle(r.W, 24+p.HeightOf(n.Text, style, r.W))
	p.Label(r.CutTop(24, 0), n.Title, theme.Type{Size: 17, Weight: theme.Bold}, p.Text, widget.Left)
	viewNoteText(p, r, n, style)
}

func viewNoteText(p Page, r layout.Rect, n Note, style theme.Type) {
	if text := RunOnIfTight(p, n.Text, r); !n.Optional || fits(p, text, r) {
		p.Paragraph(r, text, style, p.Text, widget.Left)
	}
}

// RunOnIfTight joins the lines of a list that is too tall for r.
func RunOnIfTight(p Page, text string, r layout.Rect) string {
	if !strings.Contains(text, "\n") || fits(p, text, r) {
		return text
	}
	return strings.ReplaceAll(text, "\n", " ")
}

// fits reports whether a text fits in r at the smallest size that a paragraph takes.
func fits(p Page, text string, r layout.Rect) bool {
	return p.HeightOf(text, theme.Type{Size: 13}, r.W) <= r.H
}

func ViewToggle(p Page, r layout.Rect, t Toggle) {
	p.FocusRing(p.Control(widget.Control{ID: t.ID, Rect: r, Press: t.Flip}), r, 8)
	p.Switch(r.CutRight(50, theme.Gap), t.On)
	p.Label(r, t.Label, theme.Type{Size: 15}, p.Muted, widget.Left)
}

// AdviceNote puts the method's advice into words.
func AdviceNote(p Page, advice method.Advice) Note {
	hint := p.Advice(advice)
	n := Note{eyebrow: hint.Context, Title: hint.Title, Text: hint.Why}
	if advice.Mover != advice.Tile { // a beginner has yet to see that the gap moves when another tile does
		n.extra = hint.Move
	}
	return n
}
