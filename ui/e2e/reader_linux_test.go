package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

// The client has no keyboard, no pointer and no files, and knows the controls only by their names.
func TestAScreenReaderAloneGoesFromHomeToTheLeaderboard(t *testing.T) {
	testenv.OnlyInFull(t)
	d := newDesktop(t)
	listener := d.bus.Listen()
	w := d.play()
	w.findNamed("application", "Slide Puzzle")
	listener.Await("Play")
	w.findNamed("push button", "Play").Press()

	shown := w.readBoard(game.Square(3))
	board := shown.Board
	moves := shortest(board)
	for _, m := range moves[:len(moves)-1] {
		cell, _ := board.Source(m)
		number := board.Tile(cell)
		shown.tiles[number].Press()
		board = board.After(m)
		heard := listener.Await(fmt.Sprint(number, " "))
		cell, _ = board.CellOf(number)
		if isHome := board.Home(cell) == cell; isHome != strings.Contains(heard, "home") {
			t.Errorf("on %v, the move of %d was told as %q", board, number, heard)
		}
		time.Sleep(time.Second / handRate) // or the game would not be ranked
	}
	cell, _ := board.Source(moves[len(moves)-1])
	shown.tiles[board.Tile(cell)].Press()
	listener.Await(fmt.Sprint("Moves. ", len(moves)))

	w.findNamed("push button", "Leaderboard").Press()
	w.findResult(len(moves))
}
