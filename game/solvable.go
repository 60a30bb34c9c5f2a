package game

import "fmt"

// UnsolvableError reports an arrangement that no moves can solve.
type UnsolvableError struct {
	// Swap names two tiles whose exchange makes it solvable.
	Swap [2]int
}

func (e *UnsolvableError) Error() string {
	const format = "this board cannot be solved: swap tiles %d and %d to make it solvable"
	return fmt.Sprintf(format, e.Swap[0], e.Swap[1])
}

// solvable applies the one rule that holds for every shape and every home of
// the gap. A move is one swap and takes the gap one step, so the permutation
// and the gap's distance from home must be both even or both odd.
func (b Board) solvable() bool {
	gapSteps := b.size.Steps(b.GapCell(), b.GapHome())
	return b.swapsToSolve()%2 == gapSteps%2
}

// swapsToSolve counts the swaps that would sort the board if any two cells
// could be swapped. A cycle of n cells takes n-1.
func (b Board) swapsToSolve() int {
	var visited [MaxCells]bool
	swaps := 0
	for start := range b.size.Cells() {
		visited[start] = true
		for cell := b.Home(start); !visited[cell]; cell = b.Home(cell) {
			visited[cell] = true
			swaps++
		}
	}
	return swaps
}

// cellsToSwap picks two tiles to exchange on an unsolvable board. Any two
// would do; a swap that sends a tile home most likely mends the typing mistake.
func (b Board) cellsToSwap() (first, second int) {
	for cell := range b.size.Cells() {
		home := b.Home(cell)
		if home != cell && cell != b.GapCell() && home != b.GapCell() {
			return cell, home
		}
	}
	return b.firstTwoTiles()
}

// firstTwoTiles returns the first two cells that hold a tile.
func (b Board) firstTwoTiles() (first, second int) {
	switch b.GapCell() {
	case 0:
		return 1, 2
	case 1:
		return 0, 2
	}
	return 0, 1
}
