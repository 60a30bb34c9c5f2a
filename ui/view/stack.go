package view

import (
	"fmt"
	"slices"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Stack is a row or a column.
type Stack struct {
	children []Element
	gap      float64
	isRow    bool
	even     bool
	stretch  bool
	noStack  bool
	measures measures
}

// Column puts elements one under another, from the top. Each is as wide as the column.
func Column(children ...Element) *Stack {
	return &Stack{children: present(children), gap: theme.Gap}
}

// Row puts elements side by side, from the left, each in the middle of the
// row's height. Where it is narrow their text wraps, and then it becomes a column.
func Row(children ...Element) *Stack {
	row := Column(children...)
	row.isRow = true
	return row
}

// Even is a row whose elements share its width and height equally, as a
// dialog's buttons do. Where it is narrow, it becomes several such rows.
func Even(children ...Element) *Stack {
	row := Row(children...).Stretch()
	row.even = true
	return row
}

// Gap sets the space between the elements, which is otherwise [theme.Gap].
func (s *Stack) Gap(gap float64) *Stack {
	s.gap = gap
	return s
}

// Stretch makes each element of a row as tall as the row.
func (s *Stack) Stretch() *Stack {
	s.stretch = true
	return s
}

// NoStack keeps a row a row, and breaks words instead. It suits one text beside small things.
func (s *Stack) NoStack() *Stack {
	s.noStack = true
	return s
}

type growing struct {
	Element
	weight float64
}

// Grow gives an element the spare room of the row or column that it is directly in.
func Grow(e Element) Element {
	return GrowBy(1, e)
}

// GrowBy is Grow for elements that share the room in proportion to their weights.
func GrowBy(weight float64, e Element) Element {
	if isAbsent(e) {
		return nil
	}
	return growing{Element: e, weight: weight}
}

// Spacer takes the spare room of a row or column, and so pushes what follows to the end.
func Spacer() Element {
	return Grow(Canvas(func(*widget.Page, layout.Rect) {}))
}

func (s *Stack) weightOf(child Element) float64 {
	if grows, ok := child.(growing); ok {
		return grows.weight
	}
	if s.even {
		return 1
	}
	return 0
}

// Width is part of [Element].
func (s *Stack) Width(p *widget.Page) layout.Span {
	return s.measures.rememberWidth(p, s.measureWidth)
}

func (s *Stack) measureWidth(p *widget.Page) layout.Span {
	if !s.isRow {
		return widest(p, s.children)
	}
	total := gaps(len(s.children), s.gap)
	for _, child := range s.children {
		total = total.Add(child.Width(p))
	}
	if s.even {
		widestChild := widest(p, s.children).Natural
		total.Natural = widestChild*float64(len(s.children)) + gaps(len(s.children), s.gap).Natural
	}
	return total
}

// Height is part of [Element].
func (s *Stack) Height(p *widget.Page, width float64) layout.Span {
	return s.measures.rememberHeight(p, width, s.measureHeight)
}

func (s *Stack) measureHeight(p *widget.Page, width float64) layout.Span {
	if s.mustStack(p, width) {
		return s.stacked(p, width).Height(p, width)
	}
	if s.isRow {
		var height layout.Span
		for i, childWidth := range s.widths(p, width) {
			height = height.Max(s.children[i].Height(p, childWidth))
		}
		return height
	}

	total := gaps(len(s.children), s.gap)
	for _, child := range s.children {
		total = total.Add(child.Height(p, width))
	}
	return total
}

func (s *Stack) mustStack(p *widget.Page, width float64) bool {
	return s.isRow && !s.noStack && len(s.children) > 1 && s.Width(p).Least > width+tolerance
}

// stacked is what a row becomes where it is too narrow.
func (s *Stack) stacked(p *widget.Page, width float64) *Stack {
	if !s.even {
		return Column(s.children...).Gap(s.gap)
	}
	count := len(s.children)
	most := min(count-1, howManyFit(width, widest(p, s.children).Least, s.gap))
	rowCount := divideUp(count, most)
	perRow := divideUp(count, rowCount) // 2 and 2 look better than 3 and 1

	var rows []Element
	for children := range slices.Chunk(s.children, perRow) {
		rows = append(rows, Even(children...).Gap(s.gap))
	}
	return Column(rows...).Gap(s.gap)
}

// widths divides a row's width among its elements.
func (s *Stack) widths(p *widget.Page, width float64) []float64 {
	overflows := s.Width(p).Least > width+tolerance
	claims := make([]layout.Claim, len(s.children))
	for i, child := range s.children {
		claims[i] = layout.Claim{Span: child.Width(p), Weight: s.weightOf(child)}
		givesWay := claims[i].Weight > 0 || len(claims) == 1
		if overflows && givesWay { // its words break, so that the row fits
			claims[i].Least = 0
		}
	}
	return layout.Divide(width-gaps(len(claims), s.gap).Least, claims)
}

// Draw is part of [Element].
func (s *Stack) Draw(p *widget.Page, r layout.Rect) {
	switch {
	case s.mustStack(p, r.W):
		s.stacked(p, r.W).Draw(p, r)
	case s.isRow:
		s.drawRow(p, r)
	default:
		s.drawColumn(p, r)
	}
}

func (s *Stack) drawRow(p *widget.Page, r layout.Rect) {
	for i, width := range s.widths(p, r.W) {
		child := s.children[i]
		cell := r.CutLeft(width, s.gap)
		if !s.stretch {
			cell = cell.Middle(width, child.Height(p, width).Natural)
		}
		child.Draw(p, cell)
	}
	reportOverflow(p, "row", -r.W-s.gap)
}

func (s *Stack) drawColumn(p *widget.Page, r layout.Rect) {
	claims := make([]layout.Claim, len(s.children))
	for i, child := range s.children {
		claims[i] = layout.Claim{Span: child.Height(p, r.W), Weight: s.weightOf(child)}
	}
	for i, height := range layout.Divide(r.H-gaps(len(claims), s.gap).Least, claims) {
		s.children[i].Draw(p, r.CutTop(height, s.gap))
	}
	reportOverflow(p, "column", -r.H-s.gap)
}

func reportOverflow(p *widget.Page, what string, excess float64) {
	if excess >= 1 {
		p.Report(fmt.Sprintf("a %s overflows its room by %.0f points", what, excess))
	}
}

// howManyFit counts the cells that fit in a width with gaps between. It is at least 1.
func howManyFit(width, cell, gap float64) int {
	return max(1, int((width+gap+tolerance)/max(1, cell+gap)))
}

func divideUp(count, by int) int {
	return (count + by - 1) / by
}
