package method

import (
	"slices"

	"slidepuzzle/game"
)

// Shape tells rows, columns and the last square apart.
type Shape int

// The shapes of the parts that a board is solved in.
const (
	Row Shape = iota
	Column
	LastSquare // the last three tiles and the gap
)

// Part names a part of the board that is finished before the next is begun.
type Part struct {
	Shape  Shape
	Number int // of a row or column, counted from 1 at the top left
}

// line is a part as the method fills it.
type line struct {
	Part
	cells  []int
	inward game.Move // from the line to the rest of the board: Down for a top row
	paired bool      // the last two cells are filled together
	rest   region    // what is left to solve afterwards
}

// region is the part of the board still in play, its edges included.
type region struct{ left, top, right, bottom int }

func wholeBoard(size game.Size) region { return region{0, 0, size.Cols - 1, size.Rows - 1} }

func (r region) cells(size game.Size) []int {
	var cells []int
	for row := r.top; row <= r.bottom; row++ {
		for col := r.left; col <= r.right; col++ {
			cells = append(cells, row*size.Cols+col)
		}
	}
	return cells
}

// nextLines lists the lines that can be filled next, the method's own choice
// first. A line needs two more behind it to turn its pair in, and must not
// hold the gap's home. When none is left, the region is the last square.
func (r region) nextLines(b game.Board) []line {
	var lines []line
	add := func(part Part, inward game.Move, edge, rest region) {
		if cells := edge.cells(b.Size()); !slices.Contains(cells, b.GapHome()) {
			lines = append(lines, line{part, cells, inward, true, rest})
		}
	}
	if r.bottom-r.top >= 2 {
		add(Part{Row, r.top + 1}, game.Down, region{r.left, r.top, r.right, r.top}, region{r.left, r.top + 1, r.right, r.bottom})
		add(Part{Row, r.bottom + 1}, game.Up, region{r.left, r.bottom, r.right, r.bottom}, region{r.left, r.top, r.right, r.bottom - 1})
	}
	if r.right-r.left >= 2 {
		add(Part{Column, r.left + 1}, game.Right, region{r.left, r.top, r.left, r.bottom}, region{r.left + 1, r.top, r.right, r.bottom})
		add(Part{Column, r.right + 1}, game.Left, region{r.right, r.top, r.right, r.bottom}, region{r.left, r.top, r.right - 1, r.bottom})
	}
	if lines == nil {
		return []line{{Part: Part{Shape: LastSquare}, cells: r.cells(b.Size())}}
	}
	return lines
}

// plan lists the lines to fill for a goal, in order. A lone tile goes straight
// home. Any other goal takes in every tile that comes before its last, since
// holes among the finished tiles could trap the gap.
func plan(b game.Board, goal Goal) []line {
	tiles := goal.Tiles(b)
	if len(tiles) == 1 {
		_, row := b.Size().ColRow(homeOf(tiles[0]))
		return []line{{Part: Part{Row, row + 1}, cells: []int{homeOf(tiles[0])}}}
	}
	var lines []line
	for open, wanted := wholeBoard(b.Size()), len(tiles); wanted > 0; {
		l := open.nextLines(b)[0]
		for i, cell := range l.cells {
			if cell == b.GapHome() || !goal.Has(tileOf(cell)) {
				continue
			}
			if wanted--; wanted == 0 && l.paired && i < len(l.cells)-1 {
				l.cells, l.paired = l.cells[:i+1], false
			}
		}
		lines, open = append(lines, l), l.rest
	}
	return lines
}

// finishedColumns lists the cells of the columns that are already complete at
// the left. Many people fill a row and a column in turn, and the rows can be
// filled without these, since their pairs are at the right.
func finishedColumns(b game.Board) []int {
	size := b.Size()
	gapCol, _ := size.ColRow(b.GapHome())
	var cells []int
	for col := range min(gapCol, size.Cols-2) {
		column := region{col, 0, col, size.Rows - 1}.cells(size)
		if !(cellSet{}).with(column...).areHome(b) {
			break
		}
		cells = append(cells, column...)
	}
	return cells
}

// Order lists the homes of the tiles in the order in which the method fills
// them, a row or column at a time. The last group is the last square.
func Order(b game.Board) [][]int {
	var groups [][]int
	for _, l := range plan(b, Goal{}) {
		homes := slices.DeleteFunc(l.cells, func(cell int) bool { return cell == b.GapHome() })
		groups = append(groups, homes)
	}
	return groups
}
