package view

import (
	"slices"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Flow puts elements side by side at their natural widths, and goes on to
// further lines as words do.
func Flow(align widget.Align, children ...Element) Element {
	children = present(children)
	if len(children) == 0 {
		return nil
	}
	return flow{children: children, align: align}
}

type flow struct {
	children []Element
	align    widget.Align
}

func (f flow) Width(p *widget.Page) layout.Span {
	return layout.Span{
		Least:   widest(p, f.children).Least,
		Natural: Row(f.children...).Width(p).Natural,
	}
}

func (f flow) Height(p *widget.Page, width float64) layout.Span {
	return f.lines(p, width).Height(p, width)
}

func (f flow) Draw(p *widget.Page, r layout.Rect) {
	f.lines(p, r.W).Draw(p, r)
}

func (f flow) lines(p *widget.Page, width float64) Element {
	var lines []Element
	first := 0
	used := 0.0
	for i, child := range f.children {
		natural := child.Width(p).Natural
		if i > first && used+natural > width+tolerance {
			lines = append(lines, Aligned(f.align, Row(f.children[first:i]...)))
			first = i
			used = 0
		}
		used += natural + theme.Gap
	}
	lines = append(lines, Aligned(f.align, Row(f.children[first:]...)))
	return Column(lines...)
}

// Cells is a grid of equal cells.
type Cells struct {
	children  []Element
	cellWidth float64
	columns   int
	gap       float64
}

// Grid puts a few elements in equal cells, as many to a row as fit with at
// least cellWidth each. For more than a screenful or two, use [List].
func Grid(cellWidth float64, children ...Element) *Cells {
	cells := &Cells{cellWidth: cellWidth, gap: theme.Gap}
	for _, child := range children {
		cells.children = append(cells.children, orBlank(child)) // nil leaves a cell empty
	}
	return cells
}

// Columns fixes the number of cells in a row, as a calendar needs.
func (c *Cells) Columns(columns int) *Cells {
	c.columns = columns
	return c
}

// Gap sets the space between the cells, which is otherwise [theme.Gap].
func (c *Cells) Gap(gap float64) *Cells {
	c.gap = gap
	return c
}

func (c *Cells) cellSpan(p *widget.Page) layout.Span {
	return widest(p, c.children).Max(layout.Exactly(c.cellWidth))
}

// Width is part of [Element].
func (c *Cells) Width(p *widget.Page) layout.Span {
	fewest := 1
	most := len(c.children)
	if c.columns > 0 {
		fewest = c.columns
		most = c.columns
	}
	cell := c.cellSpan(p)
	return layout.Span{
		Least:   cell.Least*float64(fewest) + gaps(fewest, c.gap).Least,
		Natural: cell.Natural*float64(most) + gaps(most, c.gap).Least,
	}
}

func (c *Cells) columnsAt(p *widget.Page, width float64) int {
	if c.columns > 0 {
		return c.columns
	}
	return howManyFit(width, c.cellSpan(p).Least, c.gap)
}

// Height is part of [Element].
func (c *Cells) Height(p *widget.Page, width float64) layout.Span {
	columns := c.columnsAt(p, width)
	rows := divideUp(len(c.children), columns)
	height := tallest(p, c.children, cellWidthOf(width, columns, c.gap))
	return layout.Exactly(height * float64(rows)).Add(gaps(rows, c.gap))
}

// Draw is part of [Element]. The rows share any spare height.
func (c *Cells) Draw(p *widget.Page, r layout.Rect) {
	columns := c.columnsAt(p, r.W)
	cells := r.Split(columns, divideUp(len(c.children), columns), c.gap)
	for i, child := range c.children {
		child.Draw(p, cells[i])
	}
}

func cellWidthOf(width float64, columns int, gap float64) float64 {
	return (width+gap)/float64(columns) - gap
}

// FirstFit shows the first of some arrangements that fits its room with no row
// stacked, or else the last. Each should hold the same things.
func FirstFit(arrangements ...Element) Element {
	return firstFit(present(arrangements))
}

type firstFit []Element

func (f firstFit) Width(p *widget.Page) layout.Span {
	span := f[0].Width(p)
	for _, arrangement := range f {
		span.Least = min(span.Least, arrangement.Width(p).Least)
	}
	return span
}

// narrowEnough lists the arrangements that suit a width. The last always does.
func (f firstFit) narrowEnough(p *widget.Page, width float64) []Element {
	last := len(f) - 1
	suited := slices.DeleteFunc(slices.Clone(f[:last]), func(e Element) bool {
		return e.Width(p).Least > width+tolerance
	})
	return append(suited, f[last])
}

func (f firstFit) Height(p *widget.Page, width float64) layout.Span {
	suited := f.narrowEnough(p, width)
	span := suited[0].Height(p, width)
	for _, arrangement := range suited[1:] {
		span.Least = min(span.Least, arrangement.Height(p, width).Least)
	}
	return span
}

func (f firstFit) Draw(p *widget.Page, r layout.Rect) {
	for _, arrangement := range f.narrowEnough(p, r.W) {
		if arrangement.Height(p, r.W).Least <= r.H+tolerance {
			arrangement.Draw(p, r)
			return
		}
	}
	f[len(f)-1].Draw(p, r)
}
