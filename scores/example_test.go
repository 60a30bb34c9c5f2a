package scores_test

import (
	"fmt"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores" //nolint:depguard // an example imports its package as a caller does
)

func ExampleParse() {
	entries, bad := scores.Parse([]string{
		`4x4 112 95.004 name="Ada L"`,
		`4x4 many 80`,
	})
	fmt.Println(entries[0].Name, scores.Stopwatch(entries[0].Time))
	fmt.Printf("line %d: %s\n", bad[0].Number, bad[0].Reason)
	// Output:
	// Ada L 1:35.0
	// line 2: "many" is not a number of moves
}

func ExampleEntry_String() {
	fmt.Println(scores.Entry{Size: game.Square(3), Moves: 30, Time: 21500 * time.Millisecond, Name: "Ada L"})
	// Output: 3x3 30 21.500 name="Ada L"
}

// A game that had help is kept, but has no rank.
func ExampleOrder_Sorted() {
	entries, _ := scores.Parse([]string{
		"4x4 112 95 name=Ada",
		"4x4 98 130 name=Lei",
		"4x4 52 40 name=Sam assisted=yes",
	})
	for i, entry := range scores.ByMoves.Sorted(scores.Ranked(entries, game.Square(4))) {
		fmt.Println(i+1, entry.Name, entry.Moves)
	}
	// Output:
	// 1 Lei 98
	// 2 Ada 112
}
