package beam

import (
	"slices"

	"slidepuzzle/game"
)

// dueOrder lists the cells in the order that they are best filled, ending with
// the gap's home. It peels off the shorter of a row and a column each time, so
// what is left is a rectangle with room to turn in.
func dueOrder(size game.Size, gapHome int) []uint8 {
	homeCol, homeRow := size.ColRow(gapHome)
	cols := farthestFirst(size.Cols, homeCol)
	rows := farthestFirst(size.Rows, homeRow)

	var order []uint8
	for len(cols) > 0 {
		if len(rows) > 1 && len(rows) >= len(cols) {
			for _, col := range endToEnd(cols) {
				order = append(order, uint8(rows[0]*size.Cols+col))
			}
			rows = rows[1:]
		} else {
			for _, row := range endToEnd(rows) {
				order = append(order, uint8(row*size.Cols+cols[0]))
			}
			cols = cols[1:]
		}
	}
	return order
}

// farthestFirst lists 0 to n-1, closing in on home from its far side and then from the near one.
func farthestFirst(n, home int) []int {
	var below, above []int
	for i := range home {
		below = append(below, i)
	}
	for i := n - 1; i > home; i-- {
		above = append(above, i)
	}

	if len(above) > len(below) {
		return slices.Concat(above, below, []int{home})
	}
	return slices.Concat(below, above, []int{home})
}

// endToEnd sorts a line's places, starting from the end at which places[0] lies.
func endToEnd(places []int) []int {
	sorted := slices.Sorted(slices.Values(places))
	if sorted[0] != places[0] {
		slices.Reverse(sorted)
	}
	return sorted
}
