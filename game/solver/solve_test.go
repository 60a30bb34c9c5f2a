package solver

import (
	"context"
	"math"
	"sync"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/beam"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/testenv"
)

const hardest4x4 = "0 12 9 13/15 11 10 14/3 7 6 2/4 8 5 1"

// solveWithTables goes straight to the tables, which Solve spares an easy board.
func solveWithTables(ctx context.Context, b game.Board, workers int) Solution {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	best := &bestSoFar{start: b, onProven: stop}
	best.offer(taughtMoves(b), 0)
	prove(ctx, best, workers)
	return best.solution()
}

func TestSmallShapesMatchBreadthFirstSearch(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	for _, size := range shapes(4, 9) {
		for home := range size.Cells() {
			boards, fewest := breadthFirst(size, home, math.MaxInt)
			// From the hardest board down: all of the smallest shapes, and a sample of the rest.
			var sample []game.Board
			stride := 1 + len(boards)/400*20
			for i := len(boards) - 1; i >= 0; i -= stride {
				sample = append(sample, boards[i])
			}
			for _, b := range sample {
				wantShortest(t, b, Solve(t.Context(), b, Options{}), fewest[b])
			}
			for i, b := range sample {
				wantShortest(t, b, solveWithTables(t.Context(), b, 1+i%3), fewest[b])
			}
		}
	}
}

func TestTablesAgreeWithPlainSearchOnLargerShapes(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
	dealer := game.NewDealer(2)
	for _, size := range shapes(10, 16) {
		homes := []int{dealer.Pick(size.Cells())}
		if size == game.Square(4) {
			homes = []int{0, 3, 5, 6, 8, 14} // on each diagonal, and on neither
		}
		for _, home := range homes {
			for range 8 {
				b := dealer.Walk(size, home, 44)
				moves, _ := grid.NewProver(b).Search(t.Context(), math.MaxInt, math.MaxInt)
				replay(t, b, moves)
				wantShortest(t, b, solveWithTables(t.Context(), b, 2), len(moves))
			}
		}
	}
}

func TestKorfBoardsHaveThePublishedLengths(t *testing.T) {
	const publishedSum = 5305
	sum := 0
	for _, p := range readPublished(t, "korf-15.tsv") {
		got := Solve(t.Context(), p.board, Options{})
		wantShortest(t, p.board, got, p.fewest)
		sum += len(got.Moves)
	}
	if sum != publishedSum {
		t.Errorf("the solutions add up to %d moves, want %d", sum, publishedSum)
	}
}

func TestLargeBoardsNearTheirEndAreProven(t *testing.T) {
	for _, size := range []game.Size{game.Square(5), game.Square(10), {Cols: 2, Rows: 10}, {Cols: 7, Rows: 3}} {
		for _, home := range []int{size.LastCell(), size.Cols + 1} {
			boards, fewest := breadthFirst(size, home, 20_000)
			for i := 0; i < len(boards); i += 1 + i/10 {
				wantShortest(t, boards[i], Solve(t.Context(), boards[i], Options{}), fewest[boards[i]])
			}
		}
	}
}

func TestAWalkTooLongForTheQuickSearchIsStillProven(t *testing.T) {
	testenv.OnlyInFull(t)
	b := game.NewDealer(3).Walk(game.Square(5), 24, 80)
	prover := grid.NewProver(b)
	if _, found := prover.Search(t.Context(), math.MaxInt, quickSearchBudget); found {
		t.Fatal("the board is too easy to test anything")
	}
	moves, _ := prover.Search(t.Context(), math.MaxInt, math.MaxInt)
	wantShortest(t, b, Solve(t.Context(), b, Options{}), len(moves))
}

// beamOnce returns the best of the method's solution and one beam's.
func beamOnce(ctx context.Context, b game.Board, width, variant int) []game.Move {
	best := &bestSoFar{start: b, onProven: func() {}}
	best.offer(taughtMoves(b), 0)
	runner := &beamRunner{best: best, variant: variant}
	runner.run(ctx, width)
	return best.solution().Moves
}

func TestNarrowBeamsBeatTheMethodOnEveryShape(t *testing.T) {
	dealer := game.NewDealer(4)
	for _, size := range shapes(17, 100) {
		taught, beamed := 0, 0
		for variant := range 2 {
			b := dealer.Shuffle(size, dealer.Pick(size.Cells()))
			moves := beamOnce(t.Context(), b, 100, variant)
			replay(t, b, moves)
			taught += len(taughtMoves(b))
			beamed += len(moves)
		}
		if beamed > taught*9/10 {
			t.Errorf("%v: %d moves against the method's %d", size, beamed, taught)
		}
	}
}

// A beam of one board is stuck most of the time, and so leans on fetch.
func TestAStuckBeamIsAlwaysRescued(t *testing.T) {
	dealer := game.NewDealer(10)
	var searcher beam.Searcher
	for _, size := range shapes(4, 49) {
		for variant := range 4 {
			b := dealer.Shuffle(size, dealer.Pick(size.Cells()))
			plan := beam.Plan{
				Width:   1,
				Limit:   100_000,
				Variant: variant,
				Fetch:   fetch,
			}
			moves, _ := searcher.Search(t.Context(), b, plan)
			replay(t, b, untilSolved(b, moves))
		}
	}
}

func TestBeamsComeCloseToThePublishedLengths(t *testing.T) {
	set := readPublished(t, "korf-felner-24.tsv")
	sum := 0.0
	for i, p := range set {
		moves := beamOnce(t.Context(), p.board, 1000, i)
		replay(t, p.board, moves)
		sum += float64(len(moves)) / float64(p.fewest)
	}
	if mean := sum / float64(len(set)); mean > 1.11 {
		t.Errorf("solutions are %.3f times the shortest", mean)
	}
}

func TestASolutionEndsWhereItFirstSolvesTheBoard(t *testing.T) {
	b := mustParse(t, "1 2 3/4 5 6/7 0 8")
	best := &bestSoFar{start: b, onProven: func() {}}
	best.offer([]game.Move{game.Left, game.Down, game.Up}, 1)
	wantShortest(t, b, best.solution(), 1)
}

func TestAnEndedContextStillGetsASolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, b := range []game.Board{mustParse(t, hardest4x4), game.NewDealer(5).Shuffle(game.Square(10), 44)} {
		got := Solve(ctx, b, Options{})
		replay(t, b, got.Moves)
		if got.Optimal {
			t.Errorf("%v: called optimal without a search", b)
		}
	}
	solved := game.Solved(game.Square(4), 15)
	wantShortest(t, solved, Solve(ctx, solved, Options{}), 0)
}

func TestProgressOnlyGainsAndEndsAtTheResult(t *testing.T) {
	for _, b := range []game.Board{mustParse(t, hardest4x4), game.NewDealer(6).Shuffle(game.Square(6), 0)} {
		ctx, cancel := context.WithCancel(t.Context())
		var heard []Progress
		got := Solve(ctx, b, Options{Workers: 3, Progress: func(p Progress) {
			heard = append(heard, p)
			if len(heard) == 4 {
				cancel()
			}
		}})
		cancel()
		replay(t, b, got.Moves)
		for i, p := range heard[1:] {
			if p == heard[i] || p.Best > heard[i].Best || p.AtLeast < heard[i].AtLeast || p.AtLeast > p.Best {
				t.Errorf("%v: progress went %v", b, heard)
			}
		}
		if last := heard[len(heard)-1]; got.Optimal || last.Best != len(got.Moves) {
			t.Errorf("%v: heard %v, got %d moves, optimal %v", b, last, len(got.Moves), got.Optimal)
		}
	}
}

func TestConcurrentCallsShareTheCacheSafely(t *testing.T) {
	size := game.Size{Cols: 3, Rows: 2}
	const callers = 16
	boards := make([]game.Board, callers)
	got := make([]Solution, callers)
	var calls sync.WaitGroup
	for i := range boards {
		boards[i] = game.NewDealer(uint64(i)).Shuffle(size, i%4)
		calls.Go(func() { got[i] = solveWithTables(t.Context(), boards[i], 2) })
	}
	calls.Wait()
	for i, b := range boards {
		_, fewest := breadthFirst(size, b.GapHome(), math.MaxInt)
		wantShortest(t, b, got[i], fewest[b])
	}
}
