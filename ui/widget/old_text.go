package widget

import (
	"image/color"
	"strings"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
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
		text = string(runes[:p.Fitting(runes, style, r.W-p.Ruler.Width("…", style))]) + "…"
	}
	p.Write(r, text, style, ink, align)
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

func (p *Page) wrap(text string, style theme.Type, width float64) []string {
	var lines []string
	for _, line := range p.Wrap(text, style, width) {
		lines = append(lines, line.Text)
	}
	return lines
}
