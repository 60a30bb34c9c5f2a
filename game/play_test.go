package game

import (
	"testing"
	"time"
)

func TestUndoGoesBackAndCounts(t *testing.T) {
	start := mustParse(t, "1 2 3/4 5 6/0 7 8")
	p := NewPlay(start)
	if p.Slide(Up, 0) || p.Undo(0) || p.Count() != 0 {
		t.Fatal("an impossible move was counted")
	}
	p.Slide(Down, 0)
	p.Slide(Left, time.Second)
	if !p.Undo(2*time.Second) || !p.Undo(3*time.Second) || p.CanUndo() {
		t.Fatal("two moves should allow exactly two undos")
	}
	wantLast := Step{Move: Up, At: 3 * time.Second, Undo: true}
	if p.Board() != start || p.Steps()[3] != wantLast {
		t.Errorf("board %v after %v", p.Board(), p.Steps())
	}
}

func TestWonBoardIsFrozen(t *testing.T) {
	p := NewPlay(mustParse(t, "1 2 3/4 5 6/7 0 8"))
	p.Slide(Left, 0)
	if !p.Won() || p.Slide(Right, 0) || p.Undo(0) || p.Count() != 1 {
		t.Errorf("won %v after %v", p.Won(), p.Steps())
	}
}
