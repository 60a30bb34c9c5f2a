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
	cells      []int
	inward     game.Move // from the line to the rest of the board: Down for a top row
	endsInPair bool      // the last two cells are filled together
	rest       region    // what is left to solve afterwards
}

// plan lists the lines to fill for a goal, in order. A lone tile goes straight
// home. Any other goal takes in every tile that comes before its last, since
// holes among the finished tiles could trap the gap.
func plan(b game.Board, goal Goal) []line {
	tiles := goal.Tiles(b)
	if len(tiles) == 1 {
		return []line{loneTile(b.Size(), tiles[0])}
	}

	var lines []line
	open := wholeBoard(b.Size())
	tilesLeft := len(tiles)
	for tilesLeft > 0 {
		l := open.nextLines(b)[0] // the method's own choice
		lastWanted := 0
		for i, cell := range l.cells {
			if cell != b.GapHome() && goal.Has(tileOf(cell)) {
				tilesLeft--
				lastWanted = i
			}
		}

		goalEndsEarly := tilesLeft == 0 && lastWanted < len(l.cells)-1
		if goalEndsEarly && l.endsInPair {
			l.cells = l.cells[:lastWanted+1]
			l.endsInPair = false
		}
		lines = append(lines, l)
		open = l.rest
	}
	return lines
}

func loneTile(size game.Size, tile int) line {
	_, row := size.ColRow(homeOf(tile))
	return line{Part: Part{Shape: Row, Number: row + 1}, cells: []int{homeOf(tile)}}
}

// finishedColumns lists the cells of the columns that are already complete at
// the left. Many people fill a row and a column in turn, and the rows can be
// filled without these, since their pairs are at the right.
func finishedColumns(b game.Board) []int {
	size := b.Size()
	gapCol, _ := size.ColRow(b.GapHome())

	var cells []int
	for col := range min(gapCol, size.Cols-2) {
		column := region{left: col, top: 0, right: col, bottom: size.Rows - 1}.cells(size)
		if !setOf(column...).areHome(b) {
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
