package screen

import (
	"strings"

	"slidepuzzle/game/method"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// note is a few words on a card beside a board, with what can be done about them.
type note struct {
	icon                 icon.Icon // for a note with room to spare
	eyebrow, title, text string
	extra                string // one more line, where there is room
	// optional text is left out where it does not fit, as a button leads to it.
	optional bool
	buttons  []widget.Button
	toggle   *toggle
}

// toggle is a switch on a note.
type toggle struct {
	id, label string
	on        bool
	flip      func()
}

// viewNote fills r with a note, in short if r is low.
func viewNote(p page, r layout.Rect, n note) {
	const roomy = 190
	inside := p.Surface(r)
	if r.H < roomy {
		viewShortNote(p, r.Inset(12, 7), n)
		return
	}
	if n.toggle != nil {
		viewToggle(p, inside.CutBottom(30, 6), *n.toggle)
	}
	if n.buttons != nil {
		p.Buttons(inside.CutBottom(40, 8), len(n.buttons), 8, n.buttons...)
	}
	if n.icon != "" {
		p.Placeholder(inside, n.icon, n.title, n.text, nil)
		return
	}
	if n.eyebrow != "" {
		p.Label(inside.CutTop(22, 0), n.eyebrow, theme.Caption, p.Link, widget.Left)
	}
	title := theme.Type{Size: 22, Weight: theme.Bold}
	if p.Ruler.Width(n.title, title) > inside.W {
		title.Size = 18
	}
	p.Paragraph(inside.CutTop(p.HeightOf(n.title, title, inside.W), 4), n.title, title, p.Text, widget.Left)
	style := theme.Type{Size: 17} // a paragraph shrinks to fit
	if p.HeightOf(n.text+"\n"+n.extra, style, inside.W) <= inside.H {
		below := inside.Move(layout.Point{Y: p.HeightOf(n.text, style, inside.W)})
		p.Label(below.CutTop(style.Line(), 0), n.extra, theme.Type{Size: 17, Weight: theme.Medium}, p.Link, widget.Left)
	}
	viewNoteText(p, inside, n, style)
}

func viewShortNote(p page, r layout.Rect, n note) {
	const side = 38
	buttons := n.buttons
	if t := n.toggle; t != nil {
		buttons = append(buttons, widget.Button{ID: t.id, Label: t.label, Icon: icon.Check, On: t.on, Press: t.flip})
	}
	if buttons != nil {
		column := r.CutRight(side, 6).Middle(side, float64(len(buttons))*(side+4)-4)
		for i, cell := range column.Split(1, len(buttons), 4) {
			p.IconButton(cell, buttons[i])
		}
	}
	style := theme.Type{Size: 15}
	room := layout.Rect{W: r.W, H: r.H - 24}
	if n.text = runOnIfTight(p, n.text, room); n.optional && !fits(p, n.text, room) {
		n.text = ""
	}
	r = r.Middle(r.W, 24+p.HeightOf(n.text, style, r.W))
	p.Label(r.CutTop(24, 0), n.title, theme.Type{Size: 17, Weight: theme.Bold}, p.Text, widget.Left)
	viewNoteText(p, r, n, style)
}

func viewNoteText(p page, r layout.Rect, n note, style theme.Type) {
	if text := runOnIfTight(p, n.text, r); !n.optional || fits(p, text, r) {
		p.Paragraph(r, text, style, p.Text, widget.Left)
	}
}

// runOnIfTight joins the lines of a list that is too tall for r.
func runOnIfTight(p page, text string, r layout.Rect) string {
	if !strings.Contains(text, "\n") || fits(p, text, r) {
		return text
	}
	return strings.ReplaceAll(text, "\n", " ")
}

// fits reports whether a text fits in r at the smallest size that a paragraph takes.
func fits(p page, text string, r layout.Rect) bool {
	return p.HeightOf(text, theme.Type{Size: 13}, r.W) <= r.H
}

func viewToggle(p page, r layout.Rect, t toggle) {
	p.FocusRing(p.Control(widget.Control{ID: t.id, Rect: r, Press: t.flip}), r, 8)
	p.Switch(r.CutRight(50, theme.Gap), t.on)
	p.Label(r, t.label, theme.Type{Size: 15}, p.Muted, widget.Left)
}

// adviceNote puts the method's advice into words.
func adviceNote(p page, advice method.Advice) note {
	hint := p.Advice(advice)
	n := note{eyebrow: hint.Context, title: hint.Title, text: hint.Why}
	if advice.Mover != advice.Tile { // a beginner has yet to see that the gap moves when another tile does
		n.extra = hint.Next
	}
	return n
}
