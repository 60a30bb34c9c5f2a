package game_test

import (
	"fmt"
	"log"
	"time"

	"slidepuzzle/game"
)

func ExampleParseBoard() {
	board, err := game.ParseBoard("[1,2,3,4,5,6,7,0,8]")
	fmt.Println(board, err)

	_, err = game.ParseBoard("1 2 3/4 5 6/8 7 0")
	fmt.Println(err)
	// Output:
	// 1 2 3/4 5 6/7 0 8 <nil>
	// this board cannot be solved: swap tiles 8 and 7 to make it solvable
}

// A seed deals the same boards on every platform and in every release.
func ExampleDealer_Shuffle() {
	size := game.Square(3)
	fmt.Println(game.NewDealer(1).Shuffle(size, size.LastCell()))
	// Output: 5 4 7/8 3 1/6 2 0
}

// An undo takes the board back, but counts as a move.
func ExamplePlay() {
	board, err := game.ParseBoard("1 2 3/4 5 6/7 0 8")
	if err != nil {
		log.Fatal(err)
	}
	play := game.NewPlay(board)
	play.Slide(game.Down, 0)
	play.Undo(1 * time.Second)
	play.Slide(game.Left, 2*time.Second)
	fmt.Println(play.Won(), play.Count())
	// Output: true 3
}
