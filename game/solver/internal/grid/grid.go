// Package grid restates a board in the form that searches want, and knows the
// lower bound that needs no tables: taxicab distance plus linear conflicts.
package grid

import (
	"math/bits"

	"slidepuzzle/game"
)

// NoMove stands for the last move at the start of a search. No move is its opposite.
const NoMove game.Move = 4

// MovesPerConflict is what it costs a tile to step out of its line and back.
const MovesPerConflict = 2

// LengthStep is the least by which two solutions of one board can differ, as
// they are all even or all odd in length.
const LengthStep = 2

// anyByte is the length of an array that every uint8 can index, which spares the bounds check.
const anyByte = 1 << 8

// Exit is one move that can be made with the gap in some cell.
type Exit struct {
	Move game.Move
	From uint8 // the cell of the tile that slides, where the gap goes
}

// Exits lists the moves that can be made with the gap in each cell.
func Exits(size game.Size) [][]Exit {
	exits := make([][]Exit, size.Cells())
	for gap := range exits {
		for _, m := range game.AllMoves() {
			from, ok := size.Neighbour(gap, m.Opposite())
			if ok {
				exits[gap] = append(exits[gap], Exit{Move: m, From: uint8(from)})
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
	steps [][anyByte]uint8 // between two cells
	lines []*line          // the rows and the columns
	rowOf []*line          // by cell
	colOf []*line          // by cell
}

// line is a row or a column.
type line struct {
	first  int // its first cell
	stride int // from one of its cells to the next
	length int
	// place has, for each tile that belongs in the line, one bit that tells
	// how far along. It is 0 for the other tiles and the gap.
	place [anyByte]uint16
}

// New works out the geometry of a board.
func New(b game.Board) *Grid {
	size := b.Size()
	g := &Grid{
		Exits: Exits(size),
		steps: make([][anyByte]uint8, size.Cells()),
		rowOf: make([]*line, size.Cells()),
		colOf: make([]*line, size.Cells()),
	}

	for from := range size.Cells() {
		for to := range size.Cells() {
			g.steps[from][to] = uint8(size.Steps(from, to))
		}
	}
	for row := range size.Rows {
		g.addLine(&line{first: row * size.Cols, stride: 1, length: size.Cols}, g.rowOf, b.GapHome())
	}
	for col := range size.Cols {
		g.addLine(&line{first: col, stride: size.Cols, length: size.Rows}, g.colOf, b.GapHome())
	}
	return g
}

// addLine fills in a line's places, and enters it in lineOf for each of its cells.
func (g *Grid) addLine(l *line, lineOf []*line, gapHome int) {
	g.lines = append(g.lines, l)
	for i := range l.length {
		cell := l.first + i*l.stride
		lineOf[cell] = l
		if cell != gapHome {
			l.place[cell] = 1 << i
		}
	}
}

// Steps is the taxicab distance between two cells.
func (g *Grid) Steps(from, to uint8) int { return int(g.steps[from][to]) }

// Conflicts counts the tiles that must step out of their own row or column to
// let others pass. Each costs two moves more than its distance from home.
func (g *Grid) Conflicts(tiles []uint8) int {
	conflicts := 0
	for _, l := range g.lines {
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
	tile := tiles[e.From]
	crossed := g.colOf
	if e.Move == game.Up || e.Move == game.Down {
		crossed = g.rowOf
	}

	// Tiles keep their order along the way of the move, so only the line that
	// the tile enters or leaves can change, and only if the tile belongs there.
	entered := crossed[gap]
	if entered.place[tile] != 0 {
		return -1, entered.conflictsAdded(tiles, tile, int(gap))
	}
	exited := crossed[e.From]
	if exited.place[tile] != 0 {
		return 1, -exited.conflictsAdded(tiles, tile, int(e.From))
	}
	return g.Steps(gap, tile) - g.Steps(e.From, tile), 0
}

// conflictsAdded is how many more conflicts the line has with tile in the cell at than with the gap there.
func (l *line) conflictsAdded(tiles []uint8, tile uint8, at int) int {
	var with, without uint16
	cell := l.first
	for range l.length {
		placeWithout := l.place[tiles[cell]]
		placeWith := placeWithout
		if cell == at {
			placeWithout = 0
			placeWith = l.place[tile]
		}
		with = extend(with, placeWith)
		without = extend(without, placeWithout)
		cell += l.stride
	}
	return 1 + bits.OnesCount16(without) - bits.OnesCount16(with)
}

// extend is one step of patience sorting on a set of bits: place replaces the
// lowest bit above it. The set ends with as many bits as the longest rising
// run of places, and those tiles are the ones that need not step aside.
func extend(rising, place uint16) uint16 {
	above := rising & -place
	lowestAbove := above & -above
	return rising&^lowestAbove | place
}
