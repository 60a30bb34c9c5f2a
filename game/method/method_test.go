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

// obey follows a coach to the goal, and returns the moves and the number of presses of Hint.
func obey(t *testing.T, b game.Board, goal Goal) (moves []game.Move, presses int) {
	t.Helper()
	coach := NewCoach(goal)
	for asked, ok := coach.Advise(b); ok; asked, ok = coach.Advise(b) {
		presses++
		for i, m := range asked.Moves {
			a, _ := coach.Advise(b)
			if asked.Done(b) || a.Step != asked.Step || !slices.Equal(a.Moves, asked.Moves[i:]) {
				t.Fatalf("%v: %+v changed to %+v on the way", b, asked.Step, a.Step)
			}
			b = after(t, b, m)
			if slices.Contains(a.Finished, b.GapCell()) {
				t.Fatalf("%v: a finished tile has moved", b)
			}
		}
		if !asked.Done(b) {
			t.Fatalf("%v: %+v is not done after its moves", b, asked.Step)
		}
		moves = append(moves, asked.Moves...)
	}
	return moves, presses
}

func TestEverySizeAndHomeIsSolved(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	d := game.NewDealer(1)
	for cols := game.MinSide; cols <= game.MaxSide; cols++ {
		for rows := game.MinSide; rows <= game.MaxSide; rows++ {
			size := game.Size{Cols: cols, Rows: rows}
			for gapHome := range size.Cells() {
				if b := d.Shuffle(size, gapHome); !after(t, b, Solve(b, Goal{})...).IsSolved() {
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
			t.Fatalf("%v, tiles %v: the coach and Solve differ", b, goal.Tiles(b))
		}
		end := 0
		for _, s := range Compare(b, goal, moves) {
			if end += s.Moves; s.Lost() != 0 || s.End != end {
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
		most, total = max(most, presses), total+len(moves)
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
		coach := NewCoach(goal)
		asked, ok := coach.Advise(b)
		if !ok {
			continue
		}
		for range d.Pick(12) {
			b, _ = b.Slide(game.Move(d.Pick(4)))
			coach.Advise(b)
		}
		for made := 0; !asked.Done(b); made++ {
			a, ok := coach.Advise(b)
			if !ok || made > 1000 {
				t.Fatalf("%v: %+v is never done", b, asked.Step)
			}
			b = after(t, b, a.Move)
		}
	}
}

func TestTheStuckCornerIsAlwaysTheSameLaps(t *testing.T) {
	for _, text := range []string{"2 1/3 0/4 5", "1 3 2/5 4 0/7 8 6", "1 2 4 3/6 5 7 0/9 10 11 8"} {
		a, _ := new(Coach).Advise(parse(t, text))
		if got := game.FormatMoves(a.Moves); a.Step.Kind != Untangle || got != "DRUULD"+"RDLU"+"URDL"+"DRU" {
			t.Errorf("%s: %+v, %s", text, a.Step, got)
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
	if top != GoalOf(1, 2, 3) || !top.Reached(b) || top.Has(4) || !slices.Equal(top.Tiles(b), []int{1, 2, 3}) {
		t.Error("the top row")
	}
	if whole != GoalOf() || whole.Reached(b) || !whole.Has(8) || whole.Has(game.Gap) || len(whole.Tiles(b)) != 8 {
		t.Error("the whole board")
	}
}

func ExampleCoach() {
	b, _ := game.ParseBoard("1 2 3 4/5 9 12 7/14 11 6 15/8 10 13 0")
	a, _ := new(Coach).Advise(b)
	fmt.Println("tile", a.Tile, "to cell", a.Target, "by", game.FormatMoves(a.Moves))
	// Output: tile 6 to cell 5 by DDRURDL
}

func BenchmarkAdvise(b *testing.B) {
	for _, side := range []int{5, 10} {
		size := game.Square(side)
		start := game.NewDealer(1).Shuffle(size, size.LastCell())
		boards := replay(start, Solve(start, Goal{}))
		b.Run(size.String(), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				new(Coach).Advise(boards[i*37%(len(boards)-1)])
			}
		})
	}
}
