// Package game holds the rules of the sliding puzzle: boards, moves, deals and
// the record of a game being played. It knows nothing of screens or files.
package game

import (
	"errors"
	"fmt"
	"slices"
)

// Gap stands for the empty cell wherever a tile's number is expected.
const Gap = 0

// Board is an arrangement of tiles. A tile's number is its home cell counted
// from 1, and the one number that no tile has is the home of the gap.
//
// Boards are comparable values, and all but the zero Board can be solved.
type Board struct {
	size    Size
	tiles   [MaxCells]uint8
	gap     uint8
	gapHome uint8
}

// Solved returns the finished board whose gap is in the cell gapHome. It
// panics if the size or the cell is out of range.
func Solved(size Size, gapHome int) Board {
	if size.check() != nil || !size.contains(gapHome) {
		panic(fmt.Sprintf("game: no %v board has a cell %d", size, gapHome))
	}

	b := Board{
		size:    size,
		gap:     uint8(gapHome),
		gapHome: uint8(gapHome),
	}
	for cell := range size.Cells() {
		b.tiles[cell] = uint8(cell + 1)
	}
	b.tiles[gapHome] = Gap
	return b
}

// NewBoard makes a board from the tile in each cell. It refuses an arrangement
// that no moves can solve with an [*UnsolvableError].
func NewBoard(size Size, tiles []int) (Board, error) {
	if err := size.check(); err != nil {
		return Board{}, err
	}
	if err := checkTiles(size, tiles); err != nil {
		return Board{}, err
	}

	b := Board{size: size}
	b.gap = uint8(slices.Index(tiles, Gap))
	for cell, tile := range tiles {
		b.tiles[cell] = uint8(tile)
		if !slices.Contains(tiles, cell+1) {
			b.gapHome = uint8(cell)
		}
	}

	if !b.solvable() {
		first, second := b.cellsToSwap()
		return Board{}, &UnsolvableError{Swap: [2]int{b.Tile(first), b.Tile(second)}}
	}
	return b, nil
}

// checkTiles requires one gap, and a different tile in each of the other cells.
func checkTiles(size Size, tiles []int) error {
	if len(tiles) != size.Cells() {
		return fmt.Errorf("a %v board needs %d numbers, not %d", size, size.Cells(), len(tiles))
	}
	if !slices.Contains(tiles, Gap) {
		return errors.New("the board has no gap: write 0 for the empty cell")
	}

	seen := make([]bool, size.Cells()+1)
	for _, tile := range tiles {
		switch {
		case tile < 0 || tile > size.Cells():
			return fmt.Errorf("a %v board has no tile %d", size, tile)
		case seen[tile] && tile == Gap:
			return errors.New("the board has more than one gap")
		case seen[tile]:
			return fmt.Errorf("tile %d is on the board twice", tile)
		}
		seen[tile] = true
	}
	return nil
}

// Size is the board's shape.
func (b Board) Size() Size { return b.size }

// Tile is the number of the tile in a cell, or [Gap].
func (b Board) Tile(cell int) int { return int(b.tiles[cell]) }

// CellOf finds a tile. It reports false if the board has no such tile.
func (b Board) CellOf(tile int) (cell int, ok bool) {
	for cell := range b.size.Cells() {
		if int(b.tiles[cell]) == tile {
			return cell, true
		}
	}
	return 0, false
}

// GapCell is the cell that is empty now.
func (b Board) GapCell() int { return int(b.gap) }

// GapHome is the cell that is empty once the board is solved.
func (b Board) GapHome() int { return int(b.gapHome) }

// Home is the cell in which the tile (or gap) now in cell belongs.
func (b Board) Home(cell int) int {
	if cell == b.GapCell() {
		return b.GapHome()
	}
	return b.Tile(cell) - 1
}

// Distance is the sum of every tile's steps from its home. No solution has
// fewer moves.
func (b Board) Distance() int {
	sum := 0
	for cell := range b.size.Cells() {
		if cell != b.GapCell() {
			sum += b.size.Steps(cell, b.Home(cell))
		}
	}
	return sum
}

// IsSolved reports whether every tile is at home.
func (b Board) IsSolved() bool { return b.gap == b.gapHome && b.Distance() == 0 }

// Source is the cell whose tile m would slide. It reports false if the gap is
// on the edge that the tile would have to come from.
func (b Board) Source(m Move) (cell int, ok bool) {
	return b.size.Neighbour(b.GapCell(), m.Opposite())
}

// Slide returns the board after a move, or b and false if no tile can make it.
func (b Board) Slide(m Move) (Board, bool) {
	from, ok := b.Source(m)
	if !ok {
		return b, false
	}

	b.tiles[b.gap] = b.tiles[from]
	b.tiles[from] = Gap
	b.gap = uint8(from)
	return b, true
}

// After returns the board after some moves. It skips any that no tile can make.
func (b Board) After(moves ...Move) Board {
	for _, m := range moves {
		b, _ = b.Slide(m)
	}
	return b
}

// Push tells what pushing the tile in a cell towards the gap takes: m, made
// count times. The count is 0 unless the cell holds a tile in the gap's row
// or column.
func (b Board) Push(cell int) (m Move, count int) {
	if !b.size.contains(cell) {
		return 0, 0
	}

	col, row := b.size.ColRow(cell)
	gapCol, gapRow := b.size.ColRow(b.GapCell())
	switch {
	case col == gapCol && row > gapRow:
		return Up, row - gapRow
	case col == gapCol:
		return Down, gapRow - row
	case row == gapRow && col > gapCol:
		return Left, col - gapCol
	case row == gapRow:
		return Right, gapCol - col
	}
	return 0, 0
}
