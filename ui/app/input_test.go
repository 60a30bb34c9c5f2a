package app_test

import (
	"math"
	"testing"
	"time"

	"slidepuzzle/ui/app"
	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen/pictures"
	"slidepuzzle/ui/screen/screentest"
)

func TestTheSlideKeysKeepTheirPlacesOnAFrenchKeyboard(t *testing.T) {
	p := screentest.Playing(t, screentest.FullDeal)
	p.Layout = map[string]string{"W": "Z", "Z": "W", "A": "Q", "Q": "A"}
	p.Press("S", "D", "Z", "Q")
	p.ExpectBoard("5 4 7/8 2 3/6 1 0", 4)
	p.Press("W")
	p.ExpectBoard("5 4 7/8 2 3/6 0 1", 5)
	p.Press(input.Help)
	p.Expect("Z Q S D", "W Undo")
}

func TestABoundKeyWorksWhereverItsActionDoes(t *testing.T) {
	p := screentest.New(t)
	p.Click("settings", "page:3", "key_new_deal")
	p.Press(input.Space)
	p.StartBoard(screentest.TwoAway)
	p.Slide("LL")
	p.Press(input.Space)
	if p.PlayScreen().Game.Moves() != 0 {
		t.Error("Space did not deal again")
	}
}

func TestTimeThatTheProgramStoodStillIsNotCounted(t *testing.T) {
	p := screentest.Playing(t, screentest.TwoAway)
	p.Slide("L")
	p.Wait(3 * time.Second)
	p.StandStill(time.Minute)
	p.Expect("Paused")
	p.Press("P")
	p.Slide("L")
	if e := p.Stored(); e[0].Time != 3*time.Second {
		t.Errorf("recorded %v", e)
	}
}

func TestTheWindowSaysThatTheSystemsDialogIsOpen(t *testing.T) {
	p := screentest.New(t)
	closed := make(chan struct{})
	p.Files.System = func(filedialog.Request) (string, error) {
		<-closed
		return "", nil
	}
	p.Click("open")
	defer close(closed)
	p.Expect("file dialog is open")
}

func TestDraggingScrollsAListAndPressesNothing(t *testing.T) {
	p := screentest.New(t)
	p.Click("pictures")
	p.ResizeWindow(480, 480)
	p.Handle(input.Event{Kind: input.FocusNode, Target: "picture:dog"}) // which brings it into view
	p.Wait(time.Second)

	const distance = 40
	from := p.Rect("picture:dog").Centre()
	to := from.Add(layout.Point{Y: -distance})
	p.Pointer(input.PointerDown, from)
	p.Pointer(input.PointerMove, to)
	p.Pointer(input.PointerUp, to)
	moved := from.Y - p.Rect("picture:dog").Centre().Y
	if math.Abs(moved-distance) > 0.01 || !app.IsOpen[*pictures.Screen](p.App) {
		t.Errorf("the list moved by %v, and the page says: %s", moved, p.Text())
	}
}
