package solver_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
)

func ExampleSolve() {
	board, err := game.ParseBoard("0 1 2/4 5 3/7 8 6")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	solution := solver.Solve(ctx, board, solver.Options{})
	fmt.Println(game.FormatMoves(solution.Moves), solution.Optimal)
	// Output: LLUU true
}

func ExampleReview() {
	board, err := game.ParseBoard("1 2 3/4 5 6/7 0 8")
	if err != nil {
		log.Fatal(err)
	}
	moves := []game.Move{game.Down, game.Up, game.Left}
	err = solver.Review(context.Background(), board, moves, func(index int, v solver.Verdict) {
		if v.Wasted {
			fmt.Printf("Move %d was %v, but %v was better.\n", index+1, moves[index], v.Better)
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output: Move 1 was D, but L was better.
}
