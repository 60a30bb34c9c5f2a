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
		parts, lost = append(parts, s.Part), append(lost, s.Lost())
	}
	if !slices.Equal(parts, []Part{{Row, 1}, {Row, 2}, {Column, 1}, {Column, 2}, {LastSquare, 0}}) || !slices.Equal(lost, []int{0, 2, 0, 0, 0}) {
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
	want := Stage{Part{Column, 1}, len(moves), len(moves), len(moves)}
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
		stages, sum := Compare(b, Goal{}, moves), 0
		for _, s := range stages {
			sum += s.Moves
		}
		if sum != len(moves) || len(stages) != b.Size().Cols+b.Size().Rows-3 {
			t.Fatalf("%v: %d moves in %v", b, len(moves), stages)
		}
	}
}
