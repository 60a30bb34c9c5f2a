// Package carry is the rule of Relaxed play: the player finds the tile that
// belongs in the next place, and the game carries it home by legal slides.
//
// It keeps no state. Everything follows from the board, so the player may also
// slide tiles by hand, and a saved game needs nothing more than any other.
package carry

import (
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/route"
)

// Place is the next cell to fill.
type Place struct {
	Cell int
	Tile int // the tile that belongs there
	// Finished is the cells that are filled before this one, in order. Their
	// tiles are home, and are home again when the carry ends.
	Finished []int

	board  game.Board
	isLast bool // it is in the last square, whose three tiles go home together
}

// Next returns the first place, in the method's order, whose tile is not home.
// It reports false for a solved board.
func Next(b game.Board) (Place, bool) {
	parts := method.Order(b)

	var finished []int
	for i, cells := range parts {
		for _, cell := range cells {
			if b.Tile(cell) == cell+1 {
				finished = append(finished, cell)
				continue
			}
			return newPlace(b, cell, finished, i == len(parts)-1), true
		}
	}
	return Place{}, false
}

func newPlace(b game.Board, cell int, finished []int, isLast bool) Place {
	return Place{
		Cell:     cell,
		Tile:     cell + 1,
		Finished: slices.Clip(finished),
		board:    b,
		isLast:   isLast,
	}
}

// Slides returns the moves that carry the place's tile home, on the board that
// [Next] was given. There is always at least one. The carry of one of the last
// three tiles solves the board.
func (p Place) Slides() []game.Move {
	if p.isLast {
		return method.Solve(p.board, method.Goal{})
	}

	// The method's order leaves room behind every line, so there is always a route.
	moves, _ := route.Home(p.board, p.Finished, p.Cell)
	return moves
}
