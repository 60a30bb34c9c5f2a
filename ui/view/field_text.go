package view

import (
	"image/color"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// laidText is a field's wrapped text. It tells where each rune lies, and which rune lies at a point.
type laidText struct {
	page  *widget.Page
	runes []rune
	lines []widget.Line
	style theme.Type
	area  layout.Rect
}

func layOut(p *widget.Page, text string, area layout.Rect) laidText {
	style := p.Styled(theme.Body)
	return laidText{
		page:  p,
		runes: []rune(text),
		lines: p.Wrap(text, style, max(1, area.W)),
		style: style,
		area:  area,
	}
}

func (t laidText) write(ink color.NRGBA) {
	t.page.WriteLines(t.area, t.lines, t.style, ink, widget.Left)
}

func (t laidText) lineOf(index int) int {
	line := len(t.lines) - 1
	for line > 0 && t.lines[line].Start > index {
		line--
	}
	return line
}

// endOf is the index after a line's last rune, which may be a space or a line break.
func (t laidText) endOf(line int) int {
	if line == len(t.lines)-1 {
		return len(t.runes)
	}
	return t.lines[line+1].Start
}

func (t laidText) caretOn(line, index int) layout.Rect {
	before := string(t.runes[t.lines[line].Start:index])
	return layout.Rect{
		X: t.area.X + min(t.area.W, t.page.Ruler.Width(before, t.style)),
		Y: t.area.Y + float64(line)*t.style.Line(),
		W: theme.Border,
		H: t.style.Line(),
	}
}

func (t laidText) caretAt(index int) layout.Rect {
	return t.caretOn(t.lineOf(index), index)
}

// rects covers the runes from one index up to another, with one rectangle for each line.
func (t laidText) rects(from, to int) []layout.Rect {
	to = min(to, len(t.runes))
	var rects []layout.Rect
	for line := t.lineOf(from); from < to; line++ {
		end := min(to, t.endOf(line))
		rect := t.caretOn(line, from)
		rect.W = t.caretOn(line, end).X - rect.X
		rects = append(rects, rect)
		from = end
	}
	return rects
}

func (t laidText) indexAt(at layout.Point) int {
	line := int((at.Y - t.area.Y) / t.style.Line())
	return t.indexOn(min(len(t.lines)-1, max(0, line)), at.X)
}

// indexOn finds the place between two runes of a line that is nearest to an x.
func (t laidText) indexOn(line int, x float64) int {
	halfLetter := t.style.Size / 4
	start := t.lines[line].Start
	end := t.endOf(line)
	if line < len(t.lines)-1 {
		end-- // the end of a line is the start of the next
	}
	return start + t.page.Fitting(t.runes[start:end], t.style, x-t.area.X+halfLetter)
}
