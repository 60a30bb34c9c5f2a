package widget

import (
	"image/color"
	"sort"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// Align is where a line lies in its room, as a share of the spare width.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Write draws one line in the middle of r's height, in exactly the style given,
// and returns where. It is for lettering that is part of a drawing, such as a tile's number.
func (p *Page) Write(r layout.Rect, text string, style theme.Type, ink color.NRGBA, align Align) layout.Rect {
	width := p.Ruler.Width(text, style)
	line := layout.Rect{
		X: r.X + (r.W-width)*float64(align),
		Y: r.Centre().Y - style.Line()/2,
		W: width,
		H: style.Line(),
	}
	p.Add(paint.Mark{
		Kind:  paint.Text,
		Rect:  line,
		Text:  text,
		Type:  style,
		Color: ink,
	})
	return line
}

// WriteLines draws wrapped text from the top of r, and keeps its place for [Check].
func (p *Page) WriteLines(r layout.Rect, lines []Line, style theme.Type, ink color.NRGBA, align Align) {
	for _, line := range lines {
		written := p.Write(r.CutTop(style.Line(), 0), line.Text, style, ink, align)
		p.texts = append(p.texts, placedText{
			text:     line.Text,
			rect:     written,
			clip:     p.Clip,
			viewport: p.scope.viewport,
			layer:    p.layer,
		})
	}
}

// Line is one line of a wrapped text.
type Line struct {
	Text  string // without the spaces at its end
	Start int    // how many runes of the whole text come before it
}

type wrapKey struct {
	text  string
	style theme.Type
	width float64
	// unwrapped is the whole text's width, which changes whenever its font does.
	unwrapped float64
}

// Wrap breaks text where Unicode allows, and inside a word that is too long for
// a line. With a width of 0, it gives each word a line. The result must not be changed.
func (p *Page) Wrap(text string, style theme.Type, width float64) []Line {
	const roundingError = 0.01
	const mostRemembered = 4000
	unwrapped := p.Ruler.Width(text, style)
	if unwrapped <= width+roundingError && !strings.Contains(text, "\n") {
		return []Line{{Text: text}}
	}

	r := p.Router
	key := wrapKey{text: text, style: style, width: width, unwrapped: unwrapped}
	if lines, known := r.wrapped[key]; known {
		return lines
	}
	if r.wrapped == nil || len(r.wrapped) > mostRemembered {
		r.wrapped = map[wrapKey][]Line{}
	}
	breaker := lineBreaker{
		page:       p,
		runes:      []rune(text),
		style:      style,
		width:      width + roundingError,
		splitWords: width > 0,
	}
	r.wrapped[key] = breaker.run()
	return r.wrapped[key]
}

type lineBreaker struct {
	page       *Page
	runes      []rune
	style      theme.Type
	width      float64
	splitWords bool

	start int // of the line being filled
	lines []Line
}

func (b *lineBreaker) run() []Line {
	var segments segmenter.Segmenter
	segments.Init(b.runes)
	words := segments.LineIterator()
	wordStart := 0
	for words.Next() {
		word := words.Line()
		end := word.Offset + len(word.Text)
		if end < len(b.runes) && isInsideKoreanWord(b.runes[end-1], b.runes[end]) {
			continue
		}
		if wordStart > b.start && !b.fitsUpTo(end) {
			b.endLineAt(wordStart)
		}
		wordStart = end
		for b.splitWords && !b.fitsUpTo(end) {
			b.endLineAt(b.splitPoint(end))
		}
		if word.IsMandatoryBreak && end > b.start {
			b.endLineAt(end)
		}
	}
	if b.runes[len(b.runes)-1] == '\n' {
		b.endLineAt(len(b.runes))
	}
	return b.lines
}

// isInsideKoreanWord reports whether two runes belong together. Unicode lets a
// line end after any Korean syllable, but short texts read best broken at spaces.
func isInsideKoreanWord(before, after rune) bool {
	if unicode.IsSpace(before) {
		return false
	}
	return unicode.Is(unicode.Hangul, before) || unicode.Is(unicode.Hangul, after)
}

func (b *lineBreaker) textUpTo(end int) string {
	return strings.TrimRightFunc(string(b.runes[b.start:end]), unicode.IsSpace)
}

func (b *lineBreaker) fitsUpTo(end int) bool {
	return b.page.Ruler.Width(b.textUpTo(end), b.style) <= b.width
}

func (b *lineBreaker) endLineAt(end int) {
	b.lines = append(b.lines, Line{Text: b.textUpTo(end), Start: b.start})
	b.start = end
}

// splitPoint finds where to break a long word. It keeps an accent with its letter.
func (b *lineBreaker) splitPoint(end int) int {
	at := b.start + max(1, b.page.Fitting(b.runes[b.start:end], b.style, b.width))
	for at < end && unicode.IsMark(b.runes[at]) {
		at++
	}
	return at
}

// Fitting counts how many of the first runes fit in a width.
func (p *Page) Fitting(runes []rune, style theme.Type, width float64) int {
	return sort.Search(len(runes), func(n int) bool {
		return p.Ruler.Width(string(runes[:n+1]), style) > width
	})
}

// Widest is the width of the longest of some lines.
func (p *Page) Widest(lines []Line, style theme.Type) float64 {
	widest := 0.0
	for _, line := range lines {
		widest = max(widest, p.Ruler.Width(line.Text, style))
	}
	return widest
}
