package widget

import (
	"image/color"
	"sort"
	"strings"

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

// Label writes one line in the middle of r's height. A line that is too long
// is set a little smaller, and failing that is cut short.
func (p *Page) Label(r layout.Rect, text string, style theme.Type, ink color.NRGBA, align Align) {
	if text == "" || r.W <= 0 {
		return
	}
	smallest := max(min(style.Size, 13), style.Size*0.7)
	for p.Ruler.Width(text, style) > r.W+0.01 && style.Size-1 >= smallest {
		style.Size--
	}
	if p.Ruler.Width(text, style) > r.W+0.01 {
		p.Shortened = append(p.Shortened, text)
		runes := []rune(text)
		text = string(runes[:p.fitting(runes, style, r.W-p.Ruler.Width("…", style))]) + "…"
	}
	width := p.Ruler.Width(text, style)
	line := layout.Rect{X: r.X + (r.W-width)*float64(align), Y: r.Centre().Y - style.Line()/2, W: width, H: style.Line()}
	p.Add(paint.Mark{Kind: paint.Text, Rect: line, Text: text, Type: style, Color: ink})
}

// fitting counts how many of the first runes fit in a width.
func (p *Page) fitting(runes []rune, style theme.Type, width float64) int {
	return sort.Search(len(runes), func(n int) bool { return p.Ruler.Width(string(runes[:n+1]), style) > width })
}

// Paragraph writes wrapped text from the top of r, as much as fits.
func (p *Page) Paragraph(r layout.Rect, text string, style theme.Type, ink color.NRGBA, align Align) {
	lines := p.wrap(text, style, r.W)
	for style.Size > 13 && float64(len(lines))*style.Line() > r.H+1 {
		style.Size--
		lines = p.wrap(text, style, r.W)
	}
	if room := max(1, int((r.H+1)/style.Line())); len(lines) > room {
		lines = append(lines[:room-1], strings.Join(lines[room-1:], " "))
	}
	for _, line := range lines {
		p.Label(r.CutTop(style.Line(), 0), line, style, ink, align)
	}
}

// HeightOf is the height that a paragraph needs at a width.
func (p *Page) HeightOf(text string, style theme.Type, width float64) float64 {
	return float64(len(p.wrap(text, style, width))) * style.Line()
}

// wrap breaks text where Unicode allows, and inside a word that is too long for a line.
func (p *Page) wrap(text string, style theme.Type, width float64) []string {
	if p.Ruler.Width(text, style) <= width && !strings.Contains(text, "\n") {
		return []string{text}
	}
	var breaker segmenter.Segmenter
	breaker.Init([]rune(text))
	var lines []string
	line := ""
	for words := breaker.LineIterator(); words.Next(); {
		word := words.Line()
		if line != "" && p.Ruler.Width(strings.TrimSpace(line+string(word.Text)), style) > width {
			lines, line = append(lines, strings.TrimSpace(line)), ""
		}
		for line += string(word.Text); p.Ruler.Width(strings.TrimSpace(line), style) > width; {
			runes := []rune(line)
			n := max(1, p.fitting(runes, style, width))
			lines, line = append(lines, string(runes[:n])), string(runes[n:])
			if line == "" {
				break
			}
		}
		if word.IsMandatoryBreak {
			lines, line = append(lines, strings.TrimSpace(line)), ""
		}
	}
	return lines
}
