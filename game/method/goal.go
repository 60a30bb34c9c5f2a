package method

import "slidepuzzle/game"

// Goal is the tiles that must be home. Goals are comparable, and the zero Goal
// is the whole board.
type Goal struct{ homes cellSet }

// GoalOf returns the goal of bringing some tiles home. With no tiles, it is the
// whole board. It panics at a number that no board has.
func GoalOf(tiles ...int) Goal {
	var g Goal
	for _, tile := range tiles {
		g.homes[homeOf(tile)] = true
	}
	return g
}

// IsWhole reports whether g is the zero Goal.
func (g Goal) IsWhole() bool { return g == Goal{} }

// Has reports whether a tile must be home.
func (g Goal) Has(tile int) bool {
	return tile != game.Gap && (g.homes[homeOf(tile)] || g.IsWhole())
}

// Tiles lists the tiles of a board that must be home, in rising order.
func (g Goal) Tiles(b game.Board) []int {
	var tiles []int
	for cell := range b.Size().Cells() {
		if cell != b.GapHome() && g.Has(tileOf(cell)) {
			tiles = append(tiles, tileOf(cell))
		}
	}
	return tiles
}

// Reached reports whether every tile of the goal is home.
func (g Goal) Reached(b game.Board) bool {
	if g.IsWhole() {
		return b.IsSolved()
	}

	homes := g.homes
	homes[b.GapHome()] = false // the board has no such tile
	return homes.areHome(b)
}
