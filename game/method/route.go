package method

import (
	"slices"

	"slidepuzzle/game"
)

// leg is a stretch of the gap's travel that has one reason.
type leg struct {
	reason       Reason
	tile, target int
	route        []int // the gap's cells, from where it is
}

// bring takes a tile one cell nearer to a target: the gap goes round to the
// front of the tile, and the tile slides into it. Of two cells in front it
// takes the nearer, so a tile that is far away travels in a cheap zigzag.
func bring(b game.Board, tile, target int, keep cellSet) leg {
	size, from := b.Size(), cellOf(b, tile)
	route := gapRoute(b, keep.with(from), func(cell int) bool {
		return size.Steps(cell, from) == 1 && size.Steps(cell, target) < size.Steps(from, target)
	})
	reason := GoRound
	if len(route) == 1 {
		reason = Push
	}
	return leg{reason, tile, target, append(route, from)}
}

// turnLast turns the last square the shorter way, which is the way that
// brings a tile nearer to its home.
func turnLast(b game.Board, finished cellSet) leg {
	size, gap := b.Size(), b.GapCell()
	for _, m := range game.AllMoves() {
		from, ok := b.Source(m)
		if ok && !finished[from] && size.Steps(gap, b.Home(from)) < size.Steps(from, b.Home(from)) {
			return leg{Push, b.Tile(from), b.Home(from), []int{gap, from}}
		}
	}
	panic("method: the last square cannot be turned on " + b.String())
}

// gapRoute finds the gap's shortest way to a cell that it is looking for,
// breadth first, without entering the cells to avoid. The method always leaves a way.
func gapRoute(b game.Board, avoid cellSet, isEnd func(cell int) bool) []int {
	var cameFrom [len(avoid)]int
	size, start := b.Size(), b.GapCell()
	queue := append(make([]int, 0, len(avoid)), start)
	avoid[start] = true
	for ; len(queue) > 0; queue = queue[1:] {
		cell := queue[0]
		if isEnd(cell) {
			route := []int{cell}
			for ; cell != start; cell = cameFrom[cell] {
				route = append(route, cameFrom[cell])
			}
			slices.Reverse(route)
			return route
		}
		col, row := size.ColRow(cell)
		for _, m := range game.AllMoves() {
			cols, rows := m.Offset()
			if next, ok := size.Cell(col+cols, row+rows); ok && !avoid[next] {
				avoid[next], cameFrom[next] = true, cell
				queue = append(queue, next)
			}
		}
	}
	panic("method: the gap is shut in on " + b.String())
}
