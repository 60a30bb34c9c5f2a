package solver

import (
	"context"
	"fmt"
	"math"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/solver/internal/grid"
	"slidepuzzle/game/solver/internal/pattern"
)

func solveWithin(limit time.Duration, b game.Board, workers int) Solution {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return Solve(ctx, b, Options{Workers: workers})
}

// BenchmarkKorf100 proves all 100 boards in each run, tables' building included.
func BenchmarkKorf100(b *testing.B) {
	set := readPublished(b, "korf-15.tsv")
	for _, workers := range []int{0, 1} {
		b.Run(fmt.Sprintf("tables/workers=%d", workers), func(b *testing.B) {
			for b.Loop() {
				databases = pattern.Cache{}
				for _, p := range set {
					wantShortest(b, p.board, solveWithin(10*time.Second, p.board, workers), p.fewest)
				}
			}
		})
	}
	// Plain IDA* with taxicab distance and linear conflicts, on one goroutine.
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			for _, p := range set {
				moves, found := grid.NewProver(p.board).Search(b.Context(), math.MaxInt, math.MaxInt)
				wantShortest(b, p.board, Solution{Moves: moves, Optimal: found}, p.fewest)
			}
		}
	})
}

func BenchmarkHardest4x4(b *testing.B) {
	board := mustParse(b, hardest4x4)
	for b.Loop() {
		wantShortest(b, board, Solve(b.Context(), board, Options{}), 80)
	}
}

func BenchmarkReview4x4(b *testing.B) {
	for b.Loop() {
		dealer := game.NewDealer(1)
		const games = 10
		for range games {
			board := dealer.Shuffle(game.Square(4), 15)
			verdictsOf(b, board, taughtMoves(board))
		}
	}
}

// benchmarkLengths reports the mean length of solutions as a share of a
// yardstick, and how long after its deadline the latest answer came.
func benchmarkLengths(b *testing.B, boards []game.Board, yardsticks []int, unit string) {
	for _, limit := range []time.Duration{100 * time.Millisecond, 2 * time.Second} {
		for _, workers := range []int{0, 1} {
			b.Run(fmt.Sprintf("%v/workers=%d", limit, workers), func(b *testing.B) {
				var sum float64
				var late time.Duration
				for b.Loop() {
					for i, board := range boards {
						began := time.Now()
						moves := solveWithin(limit, board, workers).Moves
						late = max(late, time.Since(began)-limit)
						replay(b, board, moves)
						sum += float64(len(moves)) / float64(yardsticks[i])
					}
				}
				b.ReportMetric(sum/float64(b.N*len(boards)), unit)
				b.ReportMetric(late.Seconds()*1000, "ms-late")
			})
		}
	}
}

func BenchmarkKorfFelner50(b *testing.B) {
	var boards []game.Board
	var fewest []int
	for _, p := range readPublished(b, "korf-felner-24.tsv") {
		boards = append(boards, p.board)
		fewest = append(fewest, p.fewest)
	}
	benchmarkLengths(b, boards, fewest, "x-shortest")
}

func BenchmarkLargeBoards(b *testing.B) {
	for _, size := range []game.Size{game.Square(7), game.Square(10)} {
		dealer := game.NewDealer(1)
		const deals = 5
		boards := make([]game.Board, deals)
		taught := make([]int, deals)
		for i := range boards {
			boards[i] = dealer.Shuffle(size, size.LastCell())
			taught[i] = len(taughtMoves(boards[i]))
		}
		b.Run(size.String(), func(b *testing.B) { benchmarkLengths(b, boards, taught, "x-method") })
	}
}
