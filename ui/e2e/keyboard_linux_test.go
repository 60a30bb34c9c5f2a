package e2e

import (
	"fmt"
	"testing"

	"slidepuzzle/game"
)

// wasdPlaces are X's codes for the keys where a US keyboard has W, A, S and D.
var wasdPlaces = [4]string{game.Up: "25", game.Down: "39", game.Left: "38", game.Right: "40"}

func TestTheKeysInThePlacesOfWASDSlideOnEveryLayout(t *testing.T) {
	skipIfShort(t)
	board := game.NewDealer(1).Shuffle(game.Square(3), 8)
	moves := shortest(board)
	for _, layout := range []string{"fr", "il", "ru"} {
		t.Run(layout, func(t *testing.T) {
			d := newDesktop(t, 1)
			d.run("setxkbmap", layout)
			w := d.play("--size", "3", "--seed", "1")
			w.keyMoves(wasdPlaces, moves, 25)
			w.awaitScore(fmt.Sprintf("3x3 %d ", len(moves)))
		})
	}
}
