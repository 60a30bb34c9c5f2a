package gift

import "slidepuzzle/game"

// Difficulty is how far a gift is scrambled.
type Difficulty int

// The difficulties. Whoever gets a gift may never have seen such a puzzle, so
// the zero value is the easiest.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// Deal gives the dealer's next board of this difficulty.
func (d Difficulty) Deal(dealer *game.Dealer, size game.Size) game.Board {
	switch d {
	case Easy:
		const corners = 4
		cellsRoundTheEdge := 2*(size.Cols+size.Rows) - corners
		return straightWalk(dealer, size, cellsRoundTheEdge)
	case Medium:
		tiles := size.Cells() - 1
		return dealer.Walk(size, size.LastCell(), 2*tiles)
	case Hard:
		return dealer.Shuffle(size, size.LastCell())
	}
	panic("unknown difficulty")
}

// straightWalk looks for a walk whose every move takes a tile further from home.
// It can be solved with no method, by only ever sliding tiles towards their places.
func straightWalk(dealer *game.Dealer, size game.Size, moves int) game.Board {
	const tries = 1000
	best := dealer.Walk(size, size.LastCell(), moves)
	for try := 1; try < tries && best.Distance() < moves; try++ {
		next := dealer.Walk(size, size.LastCell(), moves)
		if next.Distance() > best.Distance() {
			best = next
		}
	}
	return best
}
