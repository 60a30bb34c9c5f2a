package view

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// narrowestLine is how narrow wrapped text may get before its row stacks, as a multiple of its type's size.
const narrowestLine = 7

type tone int

const (
	ordinaryTone tone = iota
	mutedTone
	accentTone
	warningTone
)

// Label is text that wraps.
type Label struct {
	text     string
	style    theme.Type
	role     access.Role
	tone     tone
	align    widget.Align
	maxLines int
	measures measures
}

// Text is some words in [theme.Body].
func Text(text string) *Label {
	return &Label{text: text, style: theme.Body, role: access.Text}
}

// Heading names a part of a screen.
func Heading(text string) *Label {
	return &Label{text: text, style: theme.Heading, role: access.Heading}
}

// Detail is small, quiet text under or beside something else.
func Detail(text string) *Label {
	return Text(text).Style(theme.Small).Muted()
}

// Style sets one of the theme's type styles, which is then scaled by the text size.
func (l *Label) Style(style theme.Type) *Label {
	l.style = style
	return l
}

// Muted makes the text quieter.
func (l *Label) Muted() *Label {
	l.tone = mutedTone
	return l
}

// Accent gives the text the colour of links.
func (l *Label) Accent() *Label {
	l.tone = accentTone
	return l
}

// Warning marks the text as a refusal, which a screen reader says as soon as it appears.
func (l *Label) Warning() *Label {
	l.tone = warningTone
	l.role = access.Alert
	return l
}

// Centre puts each line in the middle of the width.
func (l *Label) Centre() *Label {
	l.align = widget.Centre
	return l
}

// Right puts each line at the right.
func (l *Label) Right() *Label {
	l.align = widget.Right
	return l
}

// MaxLines ends a longer text with an ellipsis. It is only for what a player
// has written, such as a file's name, which can be of any length.
func (l *Label) MaxLines(lines int) *Label {
	l.maxLines = lines
	return l
}

// Width is part of [Element].
func (l *Label) Width(p *widget.Page) layout.Span {
	return l.measures.rememberWidth(p, l.measureWidth)
}

func (l *Label) measureWidth(p *widget.Page) layout.Span {
	style := p.Styled(l.style)
	natural := p.Widest(p.Wrap(l.text, style, math.Inf(1)), style)
	least := narrowestLine * style.Size
	if natural > least && l.maxLines == 0 {
		longestWord := p.Widest(p.Wrap(l.text, style, 0), style)
		least = max(least, longestWord)
	}
	return layout.Span{Least: min(least, natural), Natural: natural}
}

// Height is part of [Element].
func (l *Label) Height(p *widget.Page, width float64) layout.Span {
	return layout.Exactly(float64(len(l.lines(p, width))) * p.Styled(l.style).Line())
}

func (l *Label) lines(p *widget.Page, width float64) []widget.Line {
	const ellipsis = "…"
	style := p.Styled(l.style)
	lines := p.Wrap(l.text, style, max(1, width))
	if l.maxLines == 0 || len(lines) <= l.maxLines {
		return lines
	}

	lines = slices.Clone(lines[:l.maxLines])
	last := &lines[l.maxLines-1]
	rest, _, _ := strings.Cut(string([]rune(l.text)[last.Start:]), "\n")
	runes := []rune(rest)
	fitting := p.Fitting(runes, style, width-p.Ruler.Width(ellipsis, style))
	last.Text = string(runes[:fitting]) + ellipsis
	return lines
}

// Draw is part of [Element]. The text lies in the middle of any spare height.
func (l *Label) Draw(p *widget.Page, r layout.Rect) {
	height := l.Height(p, r.W).Natural
	reportOverflow(p, "text", height-r.H)
	r = r.Middle(r.W, height)
	p.WriteLines(r, l.lines(p, r.W), p.Styled(l.style), l.tone.ink(p), l.align)
	p.Describe(access.Node{Role: l.role, Name: l.text, Rect: r})
}

func (t tone) ink(p *widget.Page) color.NRGBA {
	switch t {
	case mutedTone:
		return p.Muted
	case accentTone:
		return p.Link
	case warningTone:
		return p.Warning
	default:
		return p.Text
	}
}

// Titled is a heading with a detail, which may be empty, under it.
func Titled(title, detail string) Element {
	return Column(Heading(title), Detail(detail)).Gap(0)
}

// Figure is a large number under the name of what it counts.
func Figure(name, value string, align widget.Align) Element {
	caption := Detail(name)
	caption.align = align
	number := Text(value).Style(theme.Figure)
	number.align = align
	return Column(caption, number).Gap(0)
}
