package method

import "slidepuzzle/game"

// cellSet is a set of cells.
type cellSet [game.MaxCells]bool

func setOf(cells ...int) cellSet { return cellSet{}.with(cells...) }

// with returns the set with more cells in it.
func (s cellSet) with(cells ...int) cellSet {
	for _, cell := range cells {
		s[cell] = true
	}
	return s
}

// list returns the cells of the set in rising order.
func (s cellSet) list() []int {
	var cells []int
	for cell, isInSet := range s {
		if isInSet {
			cells = append(cells, cell)
		}
	}
	return cells
}

// areHome reports whether each cell of the set holds what belongs there.
func (s cellSet) areHome(b game.Board) bool {
	for cell := range b.Size().Cells() {
		if s[cell] && b.Home(cell) != cell {
			return false
		}
	}
	return true
}

func homeOf(tile int) (cell int) { return tile - 1 }

func tileOf(home int) (tile int) { return home + 1 }

// cellOf finds a tile that the board is known to have.
func cellOf(b game.Board, tile int) int {
	cell, _ := b.CellOf(tile)
	return cell
}
