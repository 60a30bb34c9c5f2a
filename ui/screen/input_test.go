package screen

import (
	"math"
	"testing"
	"time"

	"slidepuzzle/ui/desktop/filedialog"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

func TestTheSlideKeysKeepTheirPlacesOnAFrenchKeyboard(t *testing.T) {
	p := playing(t, fullDeal)
	p.layout = map[string]string{"W": "Z", "Z": "W", "A": "Q", "Q": "A"}
	p.keys("S", "D", "Z", "Q")
	p.expectBoard("5 4 7/8 2 3/6 1 0", 4)
	p.keys("W")
	p.expectBoard("5 4 7/8 2 3/6 0 1", 5)
	p.keys(input.Help)
	p.expect("Z Q S D", "W Undo")
}

func TestABoundKeyWorksWhereverItsActionDoes(t *testing.T) {
	p := newPlayer(t)
	p.click("settings", "page:2", "key_new_deal")
	p.keys(input.Space)
	p.launch(twoAway)
	p.slide("LL")
	p.keys(input.Space)
	if p.play().game.Moves() != 0 {
		t.Error("Space did not deal again")
	}
}

func TestTimeThatTheProgramStoodStillIsNotCounted(t *testing.T) {
	p := playing(t, twoAway)
	p.slide("L")
	p.wait(3 * time.Second)
	p.standStill(time.Minute)
	p.expect("Paused")
	p.keys("P")
	p.slide("L")
	if e := p.stored(); e[0].Time != 3*time.Second {
		t.Errorf("recorded %v", e)
	}
}

func TestTheWindowSaysThatTheSystemsDialogIsOpen(t *testing.T) {
	p, closed := newPlayer(t), make(chan struct{})
	p.files.system = func(filedialog.Request) (string, error) {
		<-closed
		return "", nil
	}
	p.click("open")
	defer close(closed)
	p.expect("file dialog is open")
}

func TestDraggingScrollsAListAndPressesNothing(t *testing.T) {
	p := newPlayer(t)
	p.click("pictures")
	p.resizeWindow(480, 480)
	from := p.rect("picture:koi").Centre().Add(layout.Point{Y: 20})
	p.pointer(input.PointerDown, from)
	p.pointer(input.PointerMove, from.Add(layout.Point{Y: -40}))
	p.pointer(input.PointerUp, from.Add(layout.Point{Y: -40}))
	if moved := from.Y - 20 - p.rect("picture:koi").Centre().Y; math.Abs(moved-40) > 0.01 || !isOpen[*pictures](&p.stack) {
		t.Errorf("the list moved by %v, and the page says: %s", moved, p.text())
	}
}
