package method

import (
	"slices"

	"slidepuzzle/game"
)

// leg is the travel of the gap that takes one tile one cell on.
type leg struct {
	tile   int
	target int   // the cell that the tile is going to
	route  []int // the gap's cells, from where it is to where the tile is
}

// goesRound reports whether other tiles must slide before the leg's own can.
func (l leg) goesRound() bool { return len(l.route) > 2 }

func (l leg) moves(b game.Board) []game.Move {
	moves := make([]game.Move, 0, len(l.route))
	for _, cell := range l.route[1:] {
		m, _ := b.Push(cell)
		moves = append(moves, m)
		b = b.After(m)
	}
	return moves
}

// steer takes a tile one cell nearer to a target: the gap goes round to the
// front of the tile, and the tile slides into it. Of two cells in front it
// takes the nearer, so a tile that is far away travels in a cheap zigzag.
func steer(b game.Board, tile, target int, keep cellSet) leg {
	size := b.Size()
	from := cellOf(b, tile)
	isInFront := func(cell int) bool {
		return size.Steps(cell, from) == 1 && size.Steps(cell, target) < size.Steps(from, target)
	}

	route := gapRoute(b, keep.with(from), isInFront)
	return leg{tile: tile, target: target, route: append(route, from)}
}

// slideTowardsHome is the leg of one slide by the tile in a cell next to the gap.
func slideTowardsHome(b game.Board, from int) leg {
	return leg{tile: b.Tile(from), target: b.Home(from), route: []int{b.GapCell(), from}}
}

// gains reports whether a move can be made, and takes its tile nearer to its home.
func gains(b game.Board, m game.Move) bool {
	from, canSlide := b.Source(m)
	if !canSlide {
		return false
	}

	tileHome := b.Home(from)
	return b.Size().Steps(b.GapCell(), tileHome) < b.Size().Steps(from, tileHome)
}

// turnLast turns the last square the shorter way, which is the way that
// brings a tile nearer to its home.
func turnLast(b game.Board, finished cellSet) leg {
	for _, m := range game.AllMoves() {
		from, _ := b.Source(m)
		if gains(b, m) && !finished[from] {
			return slideTowardsHome(b, from)
		}
	}
	panic("method: the last square cannot be turned on " + b.String())
}

// gapRoute finds the gap's shortest way to a cell that it is looking for,
// breadth first, without entering the cells to avoid. The method always leaves a way.
func gapRoute(b game.Board, avoid cellSet, isEnd func(cell int) bool) []int {
	start := b.GapCell()
	seen := avoid.with(start)
	var cameFrom [game.MaxCells]int

	queue := make([]int, 0, game.MaxCells)
	queue = append(queue, start)
	for i := 0; i < len(queue); i++ {
		cell := queue[i]
		if isEnd(cell) {
			return traceBack(&cameFrom, start, cell)
		}

		for _, direction := range game.AllMoves() {
			next, isOnBoard := b.Size().Neighbour(cell, direction)
			if isOnBoard && !seen[next] {
				seen[next] = true
				cameFrom[next] = cell
				queue = append(queue, next)
			}
		}
	}
	panic("method: the gap is shut in on " + b.String())
}

// traceBack lists the cells from start to end, given the cell before each.
func traceBack(cameFrom *[game.MaxCells]int, start, end int) []int {
	route := []int{end}
	for cell := end; cell != start; cell = cameFrom[cell] {
		route = append(route, cameFrom[cell])
	}
	slices.Reverse(route)
	return route
}
