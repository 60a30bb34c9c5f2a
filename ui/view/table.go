package view

import (
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// TableColumn heads one column of a table.
type TableColumn struct {
	Title string
	Align widget.Align
	Grow  bool // it takes the spare width
}

// TableRow is one row of a table. A row that can be pressed needs an ID and a Name.
type TableRow struct {
	Cells    []Element // one for each column
	ID       string
	Name     string // a screen reader says this, and then each cell after its column's title
	Press    func()
	Selected bool
}

// Tabular is a table.
type Tabular struct {
	composite
	columns []TableColumn
	count   int
	row     func(index int) TableRow
	list    *Items
	claims  []layout.Claim // one for each column
}

// Table lines up rows of cells under titles. Where the columns do not fit, each
// row wraps, with its cells after their titles. Like a [List] it may be of any
// length, and does not scroll by itself.
func Table(id, name string, columns []TableColumn, count int, row func(index int) TableRow) *Tabular {
	t := &Tabular{columns: columns, count: count, row: row}
	t.list = List(id, name, count, t.buildRow).Gap(theme.Tight)
	t.build = func(p *widget.Page) Element {
		t.measureColumns(p)
		titles := Padded(theme.Gap, 0, tableLine{table: t, cells: t.titles(), isHead: true})
		return Column(titles, t.list).Gap(theme.Tight)
	}
	return t
}

// Reveal scrolls a row into view at first, and again whenever the index changes. -1 is no row.
func (t *Tabular) Reveal(index int) *Tabular {
	t.list.Reveal(index)
	return t
}

func (t *Tabular) titles() []Element {
	titles := make([]Element, len(t.columns))
	for i, column := range t.columns {
		titles[i] = Text(column.Title).Style(theme.Caption).Muted()
	}
	return titles
}

// measureColumns looks at the titles, the first rows and the last, which in a ranking has the longest figures.
func (t *Tabular) measureColumns(p *widget.Page) {
	sample := [][]Element{t.titles()}
	for i := range min(t.count, sampleSize) {
		sample = append(sample, t.row(i).Cells)
	}
	if t.count > sampleSize {
		sample = append(sample, t.row(t.count-1).Cells)
	}

	t.claims = make([]layout.Claim, len(t.columns))
	for _, cells := range sample {
		for i, cell := range cells {
			t.claims[i].Span = t.claims[i].Max(orBlank(cell).Width(p))
		}
	}
	for i, column := range t.columns {
		t.claims[i].Natural += theme.Gap // for a longer cell further down
		if column.Grow {
			t.claims[i].Weight = 1
		}
	}
}

func (t *Tabular) buildRow(index int) Element {
	row := t.row(index)
	line := tableLine{table: t, cells: row.Cells}
	if row.Press == nil {
		return Padded(theme.Gap, theme.Tight, line)
	}
	card := Card(row.ID, row.Name, row.Press, line).Padding(theme.Gap, theme.Tight)
	card.control.Role = access.Item
	return card.Chosen(row.Selected).StartFocus(row.Selected)
}

// tableLine is the cells of one row, or the titles.
type tableLine struct {
	table  *Tabular
	cells  []Element
	isHead bool
}

func (l tableLine) Width(*widget.Page) layout.Span {
	total := gaps(len(l.table.claims), theme.Gap)
	for _, claim := range l.table.claims {
		total = total.Add(claim.Span)
	}
	return total
}

func (l tableLine) Height(p *widget.Page, width float64) layout.Span {
	return l.arrange(p, width).Height(p, width)
}

func (l tableLine) Draw(p *widget.Page, r layout.Rect) {
	l.arrange(p, r.W).Draw(p, r)
}

func (l tableLine) arrange(p *widget.Page, width float64) Element {
	if l.Width(p).Least > width+tolerance {
		return l.wrapped()
	}

	claims := l.table.claims
	widths := layout.Divide(width-gaps(len(claims), theme.Gap).Least, claims)
	cells := make([]Element, len(l.cells))
	for i, cell := range l.cells {
		column := l.table.columns[i]
		content := orBlank(Aligned(column.Align, cell))
		if !l.isHead && !isAbsent(cell) {
			content = afterTitle(column.Title, content)
		}
		cells[i] = tableCell{Element: content, width: widths[i]}
	}
	return Row(cells...)
}

func (l tableLine) wrapped() Element {
	if l.isHead {
		return Column()
	}
	var pairs []Element
	for i, cell := range l.cells {
		if !isAbsent(cell) {
			pair := Row(Detail(l.table.columns[i].Title), cell).Gap(iconGap)
			pairs = append(pairs, Padded(theme.Tight, 0, pair))
		}
	}
	return orBlank(Flow(widget.Left, pairs...))
}

// afterTitle makes a screen reader say a column's title before a cell.
func afterTitle(title string, cell Element) Element {
	if title == "" {
		return cell
	}
	return decorated{Element: cell, draw: func(p *widget.Page, r layout.Rect) {
		p.Describe(access.Node{Role: access.Text, Name: title, Rect: r})
		cell.Draw(p, r)
	}}
}

// tableCell has its column's width.
type tableCell struct {
	Element
	width float64
}

func (c tableCell) Width(*widget.Page) layout.Span {
	return layout.Exactly(c.width)
}
