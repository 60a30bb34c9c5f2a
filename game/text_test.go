package game

import (
	"slices"
	"strings"
	"testing"
)

var pastedBoards = map[string]string{
	"1 2 3/4 5 6/7 0 8":               "1 2 3/4 5 6/7 0 8",
	" 1  2 3\r\n4\t5 6\r\n7 _ 8\r\n":  "1 2 3/4 5 6/7 0 8",
	"[1,2,3,4,5,6,7,0,8]":             "1 2 3/4 5 6/7 0 8",
	"[[1, 2, 3], [4, 5, 6], [7,0,8]]": "1 2 3/4 5 6/7 0 8",
	"\uFEFF1，2，3，4，5，6，7，0，8":         "1 2 3/4 5 6/7 0 8",
	"１ ２／０ ３":                         "1 2/0 3",
	"4x3:1,2,3,4,5,6,7,8,9,10,0,11":   "1 2 3 4/5 6 7 8/9 10 0 11",
	"1 2 3/4 0 6/7 8 9":               "1 2 3/4 0 6/7 8 9",
}

var badBoards = map[string]string{
	"1,2,3,4,5,6,8,7,0":     "cannot be solved: swap tiles 8 and 7",
	"3x3:2,1,3,4,5,6,7,8,0": "cannot be solved: swap tiles 2 and 1",
	"":                      "empty",
	"1 2/3 x":               `"x" is not a tile`,
	"1 2/3 4":               "no gap",
	"1 0/3 0":               "more than one gap",
	"1 1/3 0":               "tile 1 is on the board twice",
	"1 2/7 0":               "no tile 7",
	"1 2 3/4 0":             "row 2 has 2 numbers",
	"1 2 3 4 5 0":           "square",
	"0":                     "too small",
	"11x2:1,0":              "too large",
	"3x2:1,2,0":             "needs 6 numbers",
}

func TestParseBoard(t *testing.T) {
	for text, want := range pastedBoards {
		if got := mustParse(t, text).String(); got != want {
			t.Errorf("%q read as %q, want %q", text, got, want)
		}
	}
	for text, want := range badBoards {
		if _, err := ParseBoard(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
	if b := mustParse(t, "1 2 3/4 0 6/7 8 9"); !b.IsSolved() || b.GapHome() != 4 {
		t.Errorf("the missing number is the gap's home, got cell %d", b.GapHome())
	}
}

func TestParseSize(t *testing.T) {
	sizes := map[string]Size{
		"4":     {Cols: 4, Rows: 4},
		"4x3":   {Cols: 4, Rows: 3},
		"2X10":  {Cols: 2, Rows: 10},
		"5 × 4": {Cols: 5, Rows: 4},
		"４ｘ３":   {Cols: 4, Rows: 3},
	}
	for text, want := range sizes {
		if got, err := ParseSize(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "1", "11", "4x", "4x4x4", "four", "-3"} {
		if got, err := ParseSize(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestParseMoves(t *testing.T) {
	if moves, err := ParseMoves("R2 u l,D"); FormatMoves(moves) != "RRULD" || err != nil {
		t.Errorf("got %v, %v", moves, err)
	}
	for _, text := range []string{"X", "2", "R0", "R99999999999999999999"} {
		if moves, err := ParseMoves(text); err == nil {
			t.Errorf("%q was read as %v", text, moves)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, texts := range []map[string]string{pastedBoards, badBoards} {
		for text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBoard(text); err == nil && (!b.solvable() || mustParse(t, b.String()) != b) {
			t.Errorf("%q gave %v", text, b)
		}
	})
}

func FuzzParseMoves(f *testing.F) {
	f.Add("R2 u l")
	f.Add("L10\xff")
	f.Fuzz(func(t *testing.T, text string) {
		moves, _ := ParseMoves(text)
		if again, err := ParseMoves(FormatMoves(moves)); err != nil || !slices.Equal(again, moves) {
			t.Errorf("%q gave %v, then %v", text, moves, again)
		}
	})
}
