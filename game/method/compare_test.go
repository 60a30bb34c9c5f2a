package method

import (
	"slices"
	"testing"

	"slidepuzzle/game"
)

func TestWastedMovesAreChargedToTheirStage(t *testing.T) {
	b := game.NewDealer(1).Shuffle(game.Square(4), 15)
	moves := Solve(b, Goal{})
	at := Compare(b, Goal{}, moves)[0].End + 1
	moves = slices.Insert(moves, at, moves[at], moves[at].Opposite())
	var parts []Part
	var lost []int
	for _, s := range Compare(b, Goal{}, moves) {
		parts = append(parts, s.Part)
		lost = append(lost, s.Lost())
	}

	wantParts := []Part{
		{Shape: Row, Number: 1},
		{Shape: Row, Number: 2},
		{Shape: Column, Number: 1},
		{Shape: Column, Number: 2},
		{Shape: LastSquare},
	}
	if !slices.Equal(parts, wantParts) || !slices.Equal(lost, []int{0, 2, 0, 0, 0}) {
		t.Error(parts, lost)
	}
	if unfinished := Compare(b, Goal{}, moves[:at]); len(unfinished) != 1 {
		t.Errorf("a game with one row finished has the stages %v", unfinished)
	}
}

func TestAPlayerWhoStartsWithAColumnIsFollowed(t *testing.T) {
	b := game.NewDealer(2).Shuffle(game.Square(4), 15)
	column := wholeBoard(b.Size()).nextLines(b)[1]
	moves := fill(b, Goal{}, []line{column})
	want := Stage{Part: column.Part, End: len(moves), Moves: len(moves), Method: len(moves)}
	moves = append(moves, Solve(after(t, b, moves...), Goal{})...)
	if got := Compare(b, Goal{}, moves)[0]; got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestTheStagesHoldEveryMoveOfAnotherMethod(t *testing.T) {
	d := game.NewDealer(3)
	for range 300 {
		b, _ := randomGame(d, 7)
		moves := Solve(b, Goal{})
		stages := Compare(b, Goal{}, moves)
		sum := 0
		for _, s := range stages {
			sum += s.Moves
		}
		if sum != len(moves) || len(stages) != b.Size().Cols+b.Size().Rows-3 {
			t.Fatalf("%v: %d moves in %v", b, len(moves), stages)
		}
	}
}
