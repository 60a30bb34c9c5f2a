// Package grid restates a board in the form that searches want, and knows the
// lower bound that needs no tables: taxicab distance plus linear conflicts.
package grid

import (
	"math/bits"

	"slidepuzzle/game"
)

// NoMove stands for the last move at the start of a search. No move is its opposite.
const NoMove game.Move = 4

// Exit is one move that can be made with the gap in some cell.
type Exit struct {
	Move game.Move
	From uint8 // the cell of the tile that slides, where the gap goes
}

// Exits lists the moves that can be made with the gap in each cell.
func Exits(size game.Size) [][]Exit {
	exits := make([][]Exit, size.Cells())
	for gap := range exits {
		col, row := size.ColRow(gap)
		for _, m := range game.AllMoves() {
			cols, rows := m.Offset()
			if from, ok := size.Cell(col-cols, row-rows); ok {
				exits[gap] = append(exits[gap], Exit{m, uint8(from)})
			}
		}
	}
	return exits
}

// Tiles lists the tile in each cell, with each tile and the gap named by its home cell.
func Tiles(b game.Board) []uint8 {
	tiles := make([]uint8, b.Size().Cells())
	for cell := range tiles {
		tiles[cell] = uint8(b.Home(cell))
	}
	return tiles
}

// Grid is the geometry of one size and one home of the gap.
type Grid struct {
	Exits [][]Exit
	steps [][256]uint8 // between two cells; 256 wide so that no uint8 is out of range
	// lines holds the rows and then the columns. crossed[axis][cell] picks the
	// cell's row for moves up and down, and its column for the others.
	lines   []line
	crossed [2][]*line
}

// line is a row or a column.
type line struct {
	first, stride, length int
	// place has, for each tile that belongs in the line, one bit that tells
	// how far along. It is 0 for the other tiles and the gap.
	place [256]uint16
}

// New works out the geometry of a board.
func New(b game.Board) *Grid {
	size := b.Size()
	g := &Grid{Exits: Exits(size), steps: make([][256]uint8, size.Cells()), lines: make([]line, size.Rows+size.Cols)}
	for cell := range size.Cells() {
		for home := range size.Cells() {
			g.steps[cell][home] = uint8(size.Steps(cell, home))
		}
		x, y := size.ColRow(cell)
		row, col := &g.lines[y], &g.lines[size.Rows+x]
		row.first, row.stride, row.length = y*size.Cols, 1, size.Cols
		col.first, col.stride, col.length = x, size.Cols, size.Rows
		if cell != b.GapHome() {
			row.place[cell], col.place[cell] = 1<<x, 1<<y
		}
		g.crossed[0], g.crossed[1] = append(g.crossed[0], row), append(g.crossed[1], col)
	}
	return g
}

// Steps is the taxicab distance between two cells.
func (g *Grid) Steps(from, to uint8) int { return int(g.steps[from][to]) }

// Conflicts counts the tiles that must step out of their own row or column to
// let others pass. Each costs two moves more than its distance from home.
func (g *Grid) Conflicts(tiles []uint8) int {
	conflicts := 0
	for i := range g.lines {
		l := &g.lines[i]
		var rising uint16
		for k := range l.length {
			place := l.place[tiles[l.first+k*l.stride]]
			rising = extend(rising, place)
			conflicts += bits.OnesCount16(place)
		}
		conflicts -= bits.OnesCount16(rising)
	}
	return conflicts
}

// Change tells how a move, not yet made, would alter the taxicab distance and the conflicts.
func (g *Grid) Change(tiles []uint8, gap uint8, e Exit) (distance, conflicts int) {
	tile, crossed := tiles[e.From], g.crossed[e.Move/2%2]
	// Tiles keep their order along the way of the move, so only the line that
	// the tile enters or leaves can change, and only if the tile belongs there.
	if entered := crossed[gap]; entered.place[tile] != 0 {
		return -1, entered.conflictsAdded(tiles, tile, int(gap))
	}
	if left := crossed[e.From]; left.place[tile] != 0 {
		return 1, -left.conflictsAdded(tiles, tile, int(e.From))
	}
	return g.Steps(gap, tile) - g.Steps(e.From, tile), 0
}

// conflictsAdded is how many more conflicts the line has with tile in the cell at than with the gap there.
func (l *line) conflictsAdded(tiles []uint8, tile uint8, at int) int {
	var with, without uint16
	cell := l.first
	for range l.length {
		place := l.place[tiles[cell]]
		placeWith := place
		if cell == at {
			place, placeWith = 0, l.place[tile]
		}
		with, without = extend(with, placeWith), extend(without, place)
		cell += l.stride
	}
	return 1 + bits.OnesCount16(without) - bits.OnesCount16(with)
}

// extend is one step of patience sorting on a set of bits: place replaces the
// lowest bit above it. The set ends with as many bits as the longest rising
// run of places, and those tiles are the ones that need not step aside.
func extend(rising, place uint16) uint16 {
	above := rising & -place
	return rising&^(above&-above) | place
}
