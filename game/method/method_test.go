package method

import (
	"fmt"
	"slices"
	"testing"

	"slidepuzzle/game"
)

func parse(t testing.TB, text string) game.Board {
	t.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func after(t testing.TB, b game.Board, moves ...game.Move) game.Board {
	t.Helper()
	boards := replay(b, moves)
	if len(boards) != len(moves)+1 {
		t.Fatalf("%v cannot be played on %v", moves, b)
	}
	return boards[len(moves)]
}

// randomGame deals a board with sides up to maxSide and any home of the gap.
// Some are near their end, and some have a goal of a few tiles anywhere.
func randomGame(d *game.Dealer, maxSide int) (game.Board, Goal) {
	size := game.Size{Cols: 2 + d.Pick(maxSide-1), Rows: 2 + d.Pick(maxSide-1)}
	b := d.Shuffle(size, d.Pick(size.Cells()))
	if d.Pick(4) == 0 {
		b = d.Walk(size, b.GapHome(), 1+d.Pick(20))
	}
	var tiles []int
	for range max(0, d.Pick(8)-4) {
		tiles = append(tiles, 1+d.Pick(size.Cells()))
	}
	return b, GoalOf(tiles...)
}

// obey follows an adviser to the goal, and returns the moves and the number of presses of Hint.
func obey(t *testing.T, b game.Board, goal Goal) (moves []game.Move, presses int) {
	t.Helper()
	adviser := NewAdviser(goal)
	var pressed Advice
	for !goal.Reached(b) {
		asked, _ := adviser.Advise(b)
		if presses == 0 || pressed.Done(b) {
			pressed = asked
			presses++
		}

		for i, m := range asked.Moves {
			a, _ := adviser.Advise(b)
			if asked.Done(b) || a.Step != asked.Step || !slices.Equal(a.Moves, asked.Moves[i:]) {
				t.Fatalf("%v: %+v changed to %+v on the way", b, asked.Step, a.Step)
			}
			b = after(t, b, m)
			if slices.Contains(a.Finished, b.GapCell()) {
				t.Fatalf("%v: a finished tile has moved", b)
			}
		}
		if !asked.task.isDone(b) {
			t.Fatalf("%v: %+v is not done after its moves", b, asked.Step)
		}
		moves = append(moves, asked.Moves...)
	}
	return moves, presses
}

func TestEverySizeAndHomeIsSolved(t *testing.T) {
	longestSide := game.MaxSide
	if testing.Short() {
		longestSide = 6
	}

	d := game.NewDealer(1)
	for cols := game.MinSide; cols <= longestSide; cols++ {
		for rows := game.MinSide; rows <= longestSide; rows++ {
			size := game.Size{Cols: cols, Rows: rows}
			for gapHome := range size.Cells() {
				b := d.Shuffle(size, gapHome)
				if !after(t, b, Solve(b, Goal{})...).IsSolved() {
					t.Fatalf("%v is not solved", b)
				}
			}
		}
	}
}

func TestObeyingIsSolvingAndLosesNothing(t *testing.T) {
	d := game.NewDealer(2)
	for range 1500 {
		b, goal := randomGame(d, 5)
		moves, _ := obey(t, b, goal)
		if !slices.Equal(moves, Solve(b, goal)) || !goal.Reached(after(t, b, moves...)) {
			t.Fatalf("%v, tiles %v: the adviser and Solve differ", b, goal.Tiles(b))
		}
		end := 0
		for _, s := range Compare(b, goal, moves) {
			end += s.Moves
			if s.Lost() != 0 || s.End != end {
				t.Fatalf("%v, tiles %v: %+v", b, goal.Tiles(b), s)
			}
		}
		if end != len(moves) {
			t.Fatalf("%v, tiles %v: the stages hold %d of %d moves", b, goal.Tiles(b), end, len(moves))
		}
	}
}

func TestA4x4TakesAtMost20Presses(t *testing.T) {
	const deals = 500
	d := game.NewDealer(3)
	most, total := 0, 0
	for range deals {
		moves, presses := obey(t, d.Shuffle(game.Square(4), d.Pick(16)), Goal{})
		most = max(most, presses)
		total += len(moves)
	}
	t.Logf("at most %d presses, and %d moves on average", most, total/deals)
	if most > 20 {
		t.Errorf("%d presses", most)
	}
}

func TestAHintFollowsAStrayUntilItsStepIsDone(t *testing.T) {
	d := game.NewDealer(4)
	for range 2000 {
		b, goal := randomGame(d, 5)
		solution := Solve(b, goal)
		b = after(t, b, solution[:d.Pick(len(solution)+1)]...)
		adviser := NewAdviser(goal)
		asked, ok := adviser.Advise(b)
		if !ok {
			continue
		}
		for range d.Pick(12) {
			b, _ = b.Slide(game.Move(d.Pick(4)))
			adviser.Advise(b)
		}
		for made := 0; !asked.Done(b); made++ {
			a, ok := adviser.Advise(b)
			if !ok || made > 1000 {
				t.Fatalf("%v: %+v is never done", b, asked.Step)
			}
			b = after(t, b, a.Move)
		}
	}
}

// stepsOf lists the kinds of step that the hints take on a board.
func stepsOf(b game.Board, goal Goal) []Kind {
	var kinds []Kind
	adviser := NewAdviser(goal)
	for !goal.Reached(b) {
		advice, _ := adviser.Advise(b)
		kinds = append(kinds, advice.Step.Kind)
		b = b.After(advice.Moves...)
	}
	return kinds
}

func TestAStuckPairTakesTheSameFourStepsInARowAndInAColumn(t *testing.T) {
	const mostMoves = 19
	want := []Kind{SendAway, ParkFirst, ParkSecond, TurnIn}
	goals := map[string]Goal{
		"2 1/3 0/4 5":               GoalOf(1, 2),
		"0 1/2 5/3 4":               GoalOf(1, 2),
		"1 3 2/5 4 0/7 8 6":         GoalOf(1, 2, 3),
		"1 2 4 3/6 5 7 0/9 10 11 8": GoalOf(1, 2, 3, 4),
		"4 2 5/1 0 3":               GoalOf(1, 4),
	}

	for text, goal := range goals {
		b := parse(t, text)
		if got := stepsOf(b, goal); !slices.Equal(got, want) {
			t.Errorf("%s: the steps are %v", text, got)
		}
		if moves := Length(b, goal); moves > mostMoves {
			t.Errorf("%s takes %d moves", text, moves)
		}
	}
}

func TestNoMoveTakesBackTheLast(t *testing.T) {
	check := func(b game.Board, goal Goal) {
		moves := Solve(b, goal)
		for i := 1; i < len(moves); i++ {
			if moves[i] == moves[i-1].Opposite() {
				t.Fatalf("%v, tiles %v: %s ends in an undo", b, goal.Tiles(b), game.FormatMoves(moves[:i+1]))
			}
		}
	}

	check(parse(t, "1 2 5 4/6 15 0 3/8 7 9 10/11 12 13 14"), Goal{})
	d := game.NewDealer(6)
	for range 5000 {
		check(randomGame(d, 5))
	}
}

func TestLookingAheadTellsGainsFromSteppingAside(t *testing.T) {
	b := parse(t, "4 1 2/5 3 0/7 8 6")
	want := map[game.Move]Reason{game.Right: LongerRun, game.Up: Nearer, game.Down: StepAside}
	for m, reason := range want {
		if got := LookAhead(b, m).Reason; got != reason {
			t.Errorf("%v has the reason %d, want %d", m, got, reason)
		}
	}
}

func TestAColumnThatIsFinishedEarlyIsLeftAlone(t *testing.T) {
	d := game.NewDealer(5)
	for range 200 {
		size := game.Size{Cols: 3 + d.Pick(3), Rows: 3 + d.Pick(3)}
		b := d.Shuffle(size, size.LastCell())
		column := wholeBoard(size).nextLines(b)[1]
		b = after(t, b, fill(b, Goal{}, []line{column})...)
		moves, _ := obey(t, b, Goal{})
		for _, later := range replay(b, moves) {
			if slices.Contains(column.cells, later.GapCell()) {
				t.Fatalf("%v: the first column is broken at %v", b, later)
			}
		}
	}
}

func TestGoals(t *testing.T) {
	b := parse(t, "1 2 3/4 0 5/7 8 6")
	top, whole := GoalOf(3, 1, 2), Goal{}
	facts := map[string]bool{
		"the order of a goal's tiles does not matter": top == GoalOf(1, 2, 3),
		"the top row is reached":                      top.Reached(b),
		"the top row has only its own tiles":          !top.Has(4) && slices.Equal(top.Tiles(b), []int{1, 2, 3}),
		"a goal of no tiles is the whole board":       whole == GoalOf(),
		"the whole board is not reached":              !whole.Reached(b),
		"the whole board has every tile":              whole.Has(8) && len(whole.Tiles(b)) == 8,
		"the gap is no tile":                          !whole.Has(game.Gap),
	}
	for fact, isTrue := range facts {
		if !isTrue {
			t.Errorf("it is not true that %s", fact)
		}
	}
}

func ExampleAdviser() {
	b, _ := game.ParseBoard("1 2 3 4/5 9 12 7/14 11 6 15/8 10 13 0")
	a, _ := new(Adviser).Advise(b)
	fmt.Println("tile", a.Tile, "to cell", a.Target, "by", game.FormatMoves(a.Moves))
	// Output: tile 6 to cell 5 by DDRURDL
}

func BenchmarkAdvise(b *testing.B) {
	for _, side := range []int{5, 10} {
		size := game.Square(side)
		start := game.NewDealer(1).Shuffle(size, size.LastCell())
		boards := replay(start, Solve(start, Goal{}))
		b.Run(size.String(), func(b *testing.B) {
			d := game.NewDealer(1)
			for b.Loop() {
				new(Adviser).Advise(boards[d.Pick(len(boards)-1)])
			}
		})
	}
}
