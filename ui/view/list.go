package view

import (
	"sort"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// sampleSize is how many of a list's first items are measured to find the usual size of all.
const sampleSize = 12

// Items is a list or a grid of any length.
type Items struct {
	id        string
	name      string
	count     int
	build     func(index int) Element
	cellWidth float64
	gap       float64
	revealed  int

	built map[int]Element
}

// List is a column of items that are much alike. It builds only the first few
// and those in view, so its length costs nothing. It does not scroll by itself:
// put it in a [Scroll], or in a screen's or dialog's body.
func List(id, name string, count int, item func(index int) Element) *Items {
	return &Items{
		id:       id,
		name:     name,
		count:    count,
		build:    item,
		gap:      theme.Gap,
		revealed: -1,
		built:    map[int]Element{},
	}
}

// Grid puts as many items in a row as fit with at least cellWidth each.
func (l *Items) Grid(cellWidth float64) *Items {
	l.cellWidth = cellWidth
	return l
}

// Gap sets the space between the items, which is otherwise [theme.Gap].
func (l *Items) Gap(gap float64) *Items {
	l.gap = gap
	return l
}

// Reveal scrolls an item into view at first, and again whenever the index changes. -1 is no item.
func (l *Items) Reveal(index int) *Items {
	l.revealed = index
	return l
}

// items builds those from one index up to another.
func (l *Items) items(from, to int) []Element {
	var items []Element
	for i := from; i < min(to, l.count); i++ {
		if l.built[i] == nil {
			l.built[i] = orBlank(l.build(i))
		}
		items = append(items, l.built[i])
	}
	return items
}

// Width is part of [Element].
func (l *Items) Width(p *widget.Page) layout.Span {
	return widest(p, l.items(0, sampleSize)).Max(layout.Exactly(l.cellWidth))
}

// listRows is where a list's rows lie, at one width.
type listRows struct {
	count   int
	columns int
	cell    layout.Point    // the usual size
	extra   map[int]float64 // by row, for those that have turned out taller
	gap     float64
}

func (l *Items) rowsAt(p *widget.Page, width float64) listRows {
	rows := listRows{columns: 1, gap: l.gap}
	if l.cellWidth > 0 {
		rows.columns = howManyFit(width, l.Width(p).Least, l.gap)
	}
	rows.count = divideUp(l.count, rows.columns)
	rows.cell.X = cellWidthOf(width, rows.columns, l.gap)
	rows.cell.Y = tallest(p, l.items(0, sampleSize), rows.cell.X)
	if memory := p.Memory(l.id); memory.Cell == rows.cell {
		rows.extra = memory.ExtraHeights
	}
	return rows
}

// top is the distance of a row from the top of the list.
func (rows listRows) top(row int) float64 {
	top := float64(row) * (rows.cell.Y + rows.gap)
	for tallRow, extra := range rows.extra {
		if tallRow < row {
			top += extra
		}
	}
	return top
}

// at finds the row at a distance from the top of the list, or else the nearest.
func (rows listRows) at(y float64) int {
	return sort.Search(rows.count-1, func(row int) bool { return rows.top(row+1) > y })
}

func (rows listRows) rect(row int, list layout.Rect) layout.Rect {
	list.Y += rows.top(row)
	list.H = rows.cell.Y + rows.extra[row]
	return list
}

// Height is part of [Element].
func (l *Items) Height(p *widget.Page, width float64) layout.Span {
	rows := l.rowsAt(p, width)
	return layout.Exactly(max(0, rows.top(rows.count)-l.gap))
}

// Draw is part of [Element]. It describes a row on either side of those in view, for the arrow keys to move to.
func (l *Items) Draw(p *widget.Page, r layout.Rect) {
	if l.count == 0 {
		return
	}
	rows := l.rowsAt(p, r.W)
	if rows.extra == nil {
		rows.extra = map[int]float64{}
		memory := p.Memory(l.id)
		memory.Cell = rows.cell
		memory.ExtraHeights = rows.extra
	}
	if l.revealed >= 0 && l.revealed < l.count {
		p.Reveal(l.id, l.revealed, rows.rect(l.revealed/rows.columns, r))
	}

	first := max(0, rows.at(p.Clip.Y-r.Y)-1)
	last := min(rows.count-1, rows.at(p.Clip.Bottom()-r.Y)+1)
	p.Describe(access.Node{ID: l.id, Role: access.List, Name: l.name, Rect: r})
	p.Within(l.id, func() {
		for row := first; row <= last; row++ {
			l.drawRow(p, rows, row, r)
		}
	})
}

func (l *Items) drawRow(p *widget.Page, rows listRows, row int, list layout.Rect) {
	first := row * rows.columns
	items := l.items(first, first+rows.columns)
	extra := max(0, tallest(p, items, rows.cell.X)-rows.cell.Y)
	if extra != rows.extra[row] {
		rows.extra[row] = extra
		p.Invalidate()
	}

	cells := rows.rect(row, list).Split(rows.columns, 1, l.gap)
	for i, item := range items {
		p.AsListItem(l.id, first+i, func() { item.Draw(p, cells[i]) })
	}
}
