package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"slidepuzzle/game/datadir/disk"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen/screentest"
)

func TestEscOnceTooOftenNeverQuits(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	for range 6 {
		p.Press(input.Escape)
	}
	p.Expect("Quit the game?", "are saved")
	p.CheckLayout("the question before quitting")
	p.Press(input.Enter)
	if p.Quit() || p.Dialog != nil {
		t.Fatalf("Enter should stay; the page says: %s", p.Text())
	}

	p.Press(input.Escape, input.Right, input.Enter)
	if !p.Quit() {
		t.Errorf("the page says: %s", p.Text())
	}
}

func TestTheCloseButtonQuitsAtOnceWhenAllIsSaved(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Slide("D")
	p.CloseRequested()
	if !p.Quit() {
		t.Errorf("the page says: %s", p.Text())
	}
}

func TestLeavingWithAGameUnsavedSaysSo(t *testing.T) {
	p := screentest.New(t)
	inTheWay := screentest.WriteFile(t, filepath.Join(p.Dir, "games"), "a file where a folder must be")
	p.StartBoard(screentest.FullDeal)
	p.Slide(screentest.RoundTrip)
	p.Flush()

	p.CloseRequested()
	p.NextPage()
	p.Expect("Some things have not been saved")
	p.CheckLayout("the warning before quitting")
	if p.Quit() {
		t.Fatal("the game quit unasked")
	}
	p.CloseRequested()
	_, unsaved := errors.AsType[*disk.UnsavedError](p.Close())
	if !p.Quit() || !unsaved {
		t.Errorf("a second press quits: %v; closing tells of what is unsaved: %v", p.Quit(), unsaved)
	}
	screentest.Must(t, os.Remove(inTheWay))
}
