package pattern

import "slidepuzzle/game"

const groupsPerSplit = (MaxCells - 1) / groupSize

// split divides the tiles into groups. A move shifts a tile of one group only,
// so the groups' own fewest moves add up to a lower bound.
type split struct {
	tables   *[groupsPerSplit]table
	shift    [MaxCells]uint8 // where each tile's cell lies in a placements
	cellName [MaxCells]uint8 // what the tables call each cell
}

// placements holds the cell of every tile, four bits each, group by group.
type placements uint64

// newSplit cuts a list of the tiles into groups. The tables are yet to be built.
func newSplit(order []int) split {
	s := split{tables: new([groupsPerSplit]table)}
	for i, tile := range order {
		s.shift[tile] = uint8(i * cellBits)
	}
	for cell := range s.cellName {
		s.cellName[cell] = uint8(cell)
	}
	return s
}

// mirrored returns s as seen in a diagonal through the gap's home, if there is
// one. That gives a second bound from the same tables.
func (s *split) mirrored(size game.Size, gapHome int) (split, bool) {
	last := size.Cols - 1
	homeCol, homeRow := size.ColRow(gapHome)
	onMainDiagonal := homeCol == homeRow
	onOtherDiagonal := homeCol == last-homeRow
	if size.Cols != size.Rows || !onMainDiagonal && !onOtherDiagonal {
		return split{}, false
	}

	mirror := split{tables: s.tables}
	for cell := range size.Cells() {
		col, row := size.ColRow(cell)
		if !onMainDiagonal {
			col = last - col
			row = last - row
		}
		image := col*size.Cols + row
		mirror.cellName[cell] = uint8(image)
		mirror.shift[cell] = s.shift[image]
	}
	return mirror, true
}

// estimate adds up the fewest moves of the three groups.
func (s *split) estimate(p placements) int {
	return int(s.tables[0][p&groupMask]) +
		int(s.tables[1][p>>groupBits&groupMask]) +
		int(s.tables[2][p>>(2*groupBits)&groupMask])
}

// moved returns p after a tile has moved. cellChange is its two cells
// exclusive-ored, so that one more exclusive-or turns the old cell into the new.
func (s *split) moved(p placements, tile uint64, cellChange uint8) placements {
	return p ^ placements(cellChange)<<(s.shift[tile]&shiftMask)
}

// tileOrders lists the tiles in two ways, each to be cut into groups. A table
// sees only the tiles of its own group get in each other's way, so two splits
// that group them differently give a better bound than either alone.
func tileOrders(size game.Size, gapHome int) [2][]int {
	first := cellsByRow(size)
	second := cellsByColumn(size)
	if size == game.Square(4) {
		// The best of a dozen splits tried, and its mirror image.
		first = []int{0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15}
		second = []int{0, 4, 8, 12, 1, 5, 2, 6, 3, 7, 9, 13, 10, 14, 11, 15}
	}
	return [2][]int{fitToHome(first, size, gapHome), fitToHome(second, size, gapHome)}
}

func cellsByRow(size game.Size) []int {
	var cells []int
	for cell := range size.Cells() {
		cells = append(cells, cell)
	}
	return cells
}

func cellsByColumn(size game.Size) []int {
	var cells []int
	for col := range size.Cols {
		for row := range size.Rows {
			cells = append(cells, row*size.Cols+col)
		}
	}
	return cells
}

// fitToHome flips an order that suits a gap's home towards the bottom right so
// that it suits the real one, and leaves that home out.
func fitToHome(order []int, size game.Size, gapHome int) []int {
	homeCol, homeRow := size.ColRow(gapHome)

	var tiles []int
	for _, cell := range order {
		col, row := size.ColRow(cell)
		if homeCol < size.Cols/2 {
			col = size.Cols - 1 - col
		}
		if homeRow < size.Rows/2 {
			row = size.Rows - 1 - row
		}

		flipped, _ := size.Cell(col, row)
		if flipped != gapHome {
			tiles = append(tiles, flipped)
		}
	}
	return tiles
}
