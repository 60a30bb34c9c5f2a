package pattern

import (
	"slices"

	"slidepuzzle/game"
)

const groupsPerSplit = (MaxCells - 1) / groupSize

// split divides the tiles into groups. A move shifts a tile of one group only,
// so the groups' own fewest moves add up to a lower bound.
type split struct {
	tables *[groupsPerSplit]table
	shift  [MaxCells]uint8 // where each tile's cell lies in a placements
	view   [MaxCells]uint8 // what the tables call each cell
}

// placements is the placements of a split's groups, side by side.
type placements uint64

// newSplit cuts a list of the tiles into groups. The tables are yet to be built.
func newSplit(order []int) split {
	s := split{tables: new([groupsPerSplit]table)}
	for i, tile := range order {
		s.shift[tile] = uint8(i * cellBits)
	}
	for cell := range s.view {
		s.view[cell] = uint8(cell)
	}
	return s
}

// mirrored returns s as seen in a diagonal through the gap's home, if there is
// one. That gives a second bound from the same tables.
func (s *split) mirrored(size game.Size, gapHome int) (split, bool) {
	last := size.Cols - 1
	homeCol, homeRow := size.ColRow(gapHome)
	if size.Cols != size.Rows || homeCol != homeRow && homeCol != last-homeRow {
		return split{}, false
	}
	mirror := split{tables: s.tables}
	for cell := range size.Cells() {
		col, row := size.ColRow(cell)
		if homeCol != homeRow {
			col, row = last-col, last-row
		}
		image := col*size.Cols + row
		mirror.view[cell], mirror.shift[cell] = uint8(image), s.shift[image]
	}
	return mirror, true
}

func (s *split) estimate(p placements) int {
	return int(s.tables[0][p&groupMask]) +
		int(s.tables[1][p>>groupBits&groupMask]) +
		int(s.tables[2][p>>(2*groupBits)&groupMask])
}

// moved returns p after a tile has moved. hop is its two cells, exclusive-ored.
func (s *split) moved(p placements, tile uint64, hop uint8) placements {
	return p ^ placements(hop)<<(s.shift[tile]&63)
}

// tileOrders lists the tiles in two ways, each to be cut into groups. Tiles get
// in the way of those that share their row or column, and what one split
// misses across its seams the other tends to see.
func tileOrders(size game.Size, gapHome int) [2][]int {
	var orders [2][]int
	for i := range size.Cells() {
		orders[0] = append(orders[0], i)
		orders[1] = append(orders[1], i%size.Rows*size.Cols+i/size.Rows)
	}
	if size == game.Square(4) {
		// The best of a dozen splits tried, and its mirror image.
		orders = [2][]int{
			{0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15},
			{0, 4, 8, 12, 1, 5, 2, 6, 3, 7, 9, 13, 10, 14, 11, 15},
		}
	}
	// The orders suit a home towards the bottom right. Flip them to suit the real one.
	homeCol, homeRow := size.ColRow(gapHome)
	for i, order := range orders {
		for k, cell := range order {
			col, row := size.ColRow(cell)
			if homeCol < size.Cols/2 {
				col = size.Cols - 1 - col
			}
			if homeRow < size.Rows/2 {
				row = size.Rows - 1 - row
			}
			order[k], _ = size.Cell(col, row)
		}
		orders[i] = slices.DeleteFunc(order, func(cell int) bool { return cell == gapHome })
	}
	return orders
}
