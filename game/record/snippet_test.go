package record_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/record"
	"slidepuzzle/game/words"
)

const deal = "1 2 3/4 5 6/0 7 8"

var accepted = map[string]string{
	deal:                              deal,
	"1 2 3\n4 5 6\n_ 7 8\n":           deal,
	"3x2:1,2,3,4,0,5 l":               "1 2 3/4 0 5 L",
	deal + " L2":                      deal + " LL",
	deal + "\r\nDUL2\r\n":             deal + " DULL",
	deal + "\n2 optimal LL\n":         deal + " LL",
	"[[1,2,3],[4,5,6],[0,7,8]] L, L ": deal + " LL",
	"我用 2 步拼好了！[slidepuzzle " + deal + " L2 4.2s] Love, Gran": deal + " LL",
	"> 2 moves! [slidepuzzle 1 2 3/4 5\n> 6/0 7 8 L\n> L 4s]": deal + " LL",
}

var refused = map[string]string{
	"":                     "holds no board",
	"Dear Gran, 3 things":  "holds no board",
	"URDL2UR2":             "holds no board",
	"1 2/3":                "row 2 has 1 numbers",
	"1 2 3/4 5 6/8 7 0":    "Swap tiles 8 and 7",
	"1 2/3 0":              "already solved",
	deal + " LR R":         "Move 3 (R) cannot be made",
	deal + " LLR":          "Move 3 (R) cannot be made",
	deal + " L":            "do not solve",
	deal + " LQ":           "U, D, L or R",
	"[slidepuzzle " + deal: "end of the line is missing",
	deal + strings.Repeat("LR", record.MostMoves): "more than 100000 moves",
}

func TestParseReadsWhatPeoplePaste(t *testing.T) {
	for text, want := range accepted {
		if got, err := record.Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for text, want := range refused {
		_, err := record.Parse(text)
		if err == nil {
			t.Errorf("%.40q was accepted", text)
		} else if got := words.English().ExplainPaste(err); !strings.Contains(got, want) {
			t.Errorf("%.40q: %s", text, got)
		}
	}
}

func TestTheTimeIsSharedAmongTheMoves(t *testing.T) {
	s, err := record.Parse("[slidepuzzle " + deal + " L2 4.2s]")
	want := []game.Step{{Move: game.Left, At: 2100 * time.Millisecond}, {Move: game.Left, At: 4200 * time.Millisecond}}
	if err != nil || !slices.Equal(s.Steps(), want) {
		t.Errorf("got %v, %v", s.Steps(), err)
	}
}

func FuzzParse(f *testing.F) {
	for _, texts := range []map[string]string{accepted, refused} {
		for text := range texts {
			f.Add(text[:min(len(text), 200)])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := record.Parse(text)
		if err != nil {
			if said := words.English().ExplainPaste(err); said == "" || strings.Contains(said, "\n") {
				t.Fatalf("%v is explained as %q", err, said)
			}
			return
		}
		board := s.Board
		for _, step := range s.Steps() {
			var legal bool
			board, legal = board.Slide(step.Move)
			if !legal || step.At < 0 {
				t.Fatalf("%v has the step %v", s, step)
			}
		}
		if board.IsSolved() != (s.Moves != nil) {
			t.Fatalf("%v ends at %v", s, board)
		}
		again, err := record.Parse(s.String())
		if err != nil || again.Board != s.Board || !slices.Equal(again.Moves, s.Moves) {
			t.Fatalf("%v is read back as %v, %v", s, again, err)
		}
	})
}
