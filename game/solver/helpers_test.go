package solver

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/game"
)

// replay fails unless the moves are legal and solve b with the last of them, not before.
func replay(tb testing.TB, b game.Board, moves []game.Move) {
	tb.Helper()
	at := b
	for i, m := range moves {
		next, legal := at.Slide(m)
		if !legal || at.IsSolved() {
			tb.Fatalf("%v: move %d of %s is illegal or needless", b, i+1, game.FormatMoves(moves))
		}
		at = next
	}
	if !at.IsSolved() {
		tb.Fatalf("%v: %s ends at %v", b, game.FormatMoves(moves), at)
	}
}

func wantShortest(tb testing.TB, b game.Board, got Solution, length int) {
	tb.Helper()
	replay(tb, b, got.Moves)
	if !got.Optimal || len(got.Moves) != length {
		tb.Fatalf("%v: got %d moves, optimal %v; the shortest has %d", b, len(got.Moves), got.Optimal, length)
	}
}

// breadthFirst lists the boards nearest to solved, at most limit of them, and the fewest moves for each.
func breadthFirst(size game.Size, gapHome, limit int) ([]game.Board, map[game.Board]int) {
	boards := []game.Board{game.Solved(size, gapHome)}
	fewest := map[game.Board]int{boards[0]: 0}
	for i := 0; i < len(boards); i++ {
		for _, m := range game.AllMoves() {
			next, _ := boards[i].Slide(m)
			if _, seen := fewest[next]; !seen && len(boards) < limit {
				fewest[next] = fewest[boards[i]] + 1
				boards = append(boards, next)
			}
		}
	}
	return boards, fewest
}

func mustParse(tb testing.TB, text string) game.Board {
	tb.Helper()
	b, err := game.ParseBoard(text)
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// publishedBoard is a board from the literature, with the length of its shortest solution.
type publishedBoard struct {
	board  game.Board
	fewest int
}

// readPublished reads a set of boards that is kept outside the repository, and skips the test without it.
func readPublished(tb testing.TB, name string) []publishedBoard {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "shared", "boards", name))
	if errors.Is(err, fs.ErrNotExist) {
		tb.Skip(err)
	}
	if err != nil {
		tb.Fatal(err)
	}
	var set []publishedBoard
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		fewest, err := strconv.Atoi(fields[1])
		if err != nil {
			tb.Fatal(err)
		}
		set = append(set, publishedBoard{board: mustParse(tb, fields[2]), fewest: fewest})
	}
	return set
}

// shapes lists every size whose number of cells is in a range.
func shapes(leastCells, mostCells int) []game.Size {
	var sizes []game.Size
	for cols := game.MinSide; cols <= game.MaxSide; cols++ {
		for rows := game.MinSide; rows <= game.MaxSide; rows++ {
			if cells := cols * rows; leastCells <= cells && cells <= mostCells {
				sizes = append(sizes, game.Size{Cols: cols, Rows: rows})
			}
		}
	}
	return sizes
}
