package game

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
)

func mustParse(t *testing.T, text string) Board {
	t.Helper()
	b, err := ParseBoard(text)
	if err != nil {
		t.Fatalf("ParseBoard(%q): %v", text, err)
	}
	return b
}

func reachable(from Board) map[Board]bool {
	seen := map[Board]bool{from: true}
	for queue := []Board{from}; len(queue) > 0; queue = queue[1:] {
		for _, m := range AllMoves() {
			if next, ok := queue[0].Slide(m); ok && !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return seen
}

func arrangements(b Board) iter.Seq[Board] {
	return func(yield func(Board) bool) {
		var arrange func(from int)
		arrange = func(from int) {
			if from == b.size.Cells() {
				b.gap = uint8(slices.Index(b.tiles[:], Gap))
				yield(b)
			}
			for i := from; i < b.size.Cells(); i++ {
				b.tiles[from], b.tiles[i] = b.tiles[i], b.tiles[from]
				arrange(from + 1)
				b.tiles[from], b.tiles[i] = b.tiles[i], b.tiles[from]
			}
		}
		arrange(0)
	}
}

func TestSolvableAgreesWithExhaustiveSearch(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}

	sizes := []Size{
		{Cols: 2, Rows: 2}, {Cols: 3, Rows: 2}, {Cols: 2, Rows: 3},
		{Cols: 4, Rows: 2}, {Cols: 2, Rows: 4}, {Cols: 3, Rows: 3},
	}
	for _, size := range sizes {
		for home := range size.Cells() {
			solvable := reachable(Solved(size, home))
			for b := range arrangements(Solved(size, home)) {
				if b.solvable() != solvable[b] {
					t.Fatalf("%v: the rule says %v, the search %v", b, b.solvable(), solvable[b])
				}
			}
		}
	}
}

func TestUnsolvableBoardNamesASwapThatMendsIt(t *testing.T) {
	size := Size{Cols: 3, Rows: 2}
	for home := range size.Cells() {
		for b := range arrangements(Solved(size, home)) {
			if b.solvable() {
				continue
			}
			_, err := ParseBoard(b.String())
			unsolvable, ok := errors.AsType[*UnsolvableError](err)
			if !ok {
				t.Fatalf("%v: got %v", b, err)
			}
			x, y := fmt.Sprint(unsolvable.Swap[0]), fmt.Sprint(unsolvable.Swap[1])
			mustParse(t, strings.NewReplacer(x, y, y, x).Replace(b.String()))
		}
	}
}

func TestPush(t *testing.T) {
	b := mustParse(t, "1 2 3/4 5 6/0 7 8")
	for cell, want := range map[int]string{0: "DD", 3: "D", 7: "L", 8: "LL", 6: "", 4: "", -1: "", 9: ""} {
		m, count := b.Push(cell)
		if got := strings.Repeat(m.String(), count); got != want {
			t.Errorf("Push(%d) = %q, want %q", cell, got, want)
		}
	}
}

func ExampleBoard_Slide() {
	b, _ := ParseBoard("1 2 3/4 5 6/7 0 8")
	b, _ = b.Slide(Left)
	fmt.Println(b, b.IsSolved())
	// Output: 1 2 3/4 5 6/7 8 0 true
}
