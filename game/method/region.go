package method

import (
	"slices"

	"slidepuzzle/game"
)

// region is a rectangle of a board, its edges included.
type region struct{ left, top, right, bottom int }

func wholeBoard(size game.Size) region {
	return region{left: 0, top: 0, right: size.Cols - 1, bottom: size.Rows - 1}
}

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
	if r.bottom-r.top >= 2 {
		lines = append(lines, r.edge(b.Size(), game.Down), r.edge(b.Size(), game.Up))
	}
	if r.right-r.left >= 2 {
		lines = append(lines, r.edge(b.Size(), game.Right), r.edge(b.Size(), game.Left))
	}

	lines = slices.DeleteFunc(lines, func(l line) bool { return slices.Contains(l.cells, b.GapHome()) })
	if len(lines) == 0 {
		return []line{{Part: Part{Shape: LastSquare}, cells: r.cells(b.Size())}}
	}
	return lines
}

// edge is the line along one side of the region. Inward is Down for its top row.
func (r region) edge(size game.Size, inward game.Move) line {
	strip := r
	rest := r
	var part Part
	switch inward {
	case game.Down:
		part = Part{Shape: Row, Number: r.top + 1}
		strip.bottom = r.top
		rest.top++
	case game.Up:
		part = Part{Shape: Row, Number: r.bottom + 1}
		strip.top = r.bottom
		rest.bottom--
	case game.Right:
		part = Part{Shape: Column, Number: r.left + 1}
		strip.right = r.left
		rest.left++
	case game.Left:
		part = Part{Shape: Column, Number: r.right + 1}
		strip.left = r.right
		rest.right--
	}
	return line{Part: part, cells: strip.cells(size), inward: inward, endsInPair: true, rest: rest}
}
