package e2e

import (
	"bytes"
	"image"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/atspi/atspitest"
)

// usualSize is the window's size at a first start.
var usualSize = image.Pt(1040, 720)

func TestAKilledGameContinuesAndTakesAName(t *testing.T) {
	testenv.OnlyInFull(t)
	const movesBefore, secondsBefore = 3, 2
	d := newDesktop(t)
	size := game.Square(3)
	w := d.play("assets/pictures/koi.jpg", "--seed", "1")
	moves := shortest(w.readBoard(size).Board)
	w.keyMoves(arrows, moves[:movesBefore], handRate)
	d.await("the running clock to be saved", func() bool {
		seconds, _ := strconv.ParseFloat(fieldIn(d.read("games/*.txt"), "seconds"), 64) // there may be no file yet
		return seconds > secondsBefore
	})
	picture := fieldIn(d.read("games/*.txt"), "picture")
	w.end(syscall.SIGKILL)

	w = d.play()
	w.findWhere("the focus on Continue", func(n atspitest.Node) bool {
		return n.ID == "continue" && n.Is(atspitest.Focused)
	})
	w.press("Return")
	w.readBoard(size)
	w.keyMoves(arrows, moves[movesBefore:], handRate)
	line := d.awaitScore("3x3", len(moves))
	seconds, err := strconv.ParseFloat(strings.Fields(line)[2], 64)
	must(t, err)
	if seconds < secondsBefore || picture == "" || !strings.Contains(line, "picture="+picture) {
		t.Errorf("recorded %q", line)
	}

	field := w.find("name")
	w.clickOn(field)
	w.await("the focus in the field", func() bool { return field.Is(atspitest.Focused) })
	w.xdotool("type", "--delay", "60", "Sam W")
	w.press("Return")
	w.await("the name", func() bool { return strings.Contains(d.run(program, "scores"), "Sam W") })
}

func TestTheWindowIsRightAfterBeingCoveredMinimisedOrResized(t *testing.T) {
	testenv.OnlyInFull(t)
	d := newDesktop(t)
	w := d.play("--board", "1 2 3/4 5 6/0 7 8")
	w.readBoard(game.Square(3))
	w.keyMoves(arrows, []game.Move{game.Down, game.Up, game.Left, game.Left}, handRate)
	w.find("again")
	// Many partial redraws have led to this picture, and a resize draws it afresh.
	want := w.still()
	expectSame := func(what string) {
		t.Helper()
		w.await("the same picture after being "+what, func() bool {
			return bytes.Equal(w.screen.Pixels(w.bounds()).Pix, want.Pix)
		})
	}

	d.play().close()
	expectSame("covered")

	w.xdotool("windowminimize", "--sync", w.id, "windowactivate", "--sync", w.id)
	expectSame("minimised")

	w.xdotool("windowsize", w.id, "300", "600")
	d.awaitText("settings.txt", "window_height = 600")
	if size := w.bounds().Size(); size != image.Pt(480, 600) {
		t.Errorf("the window shrank to %v", size)
	}
	w.xdotool("windowsize", "--sync", w.id, strconv.Itoa(usualSize.X), strconv.Itoa(usualSize.Y))
	expectSame("resized")
}

func TestFullScreenIsRememberedAndCanBeLeft(t *testing.T) {
	testenv.OnlyInFull(t)
	d := newDesktop(t)
	d.write("settings.txt", "full_screen = yes\n")
	w := d.play()
	d.await("full screen", func() bool { return w.bounds().Size() == image.Pt(screenWidth, screenHeight) })
	w.press("F11")
	d.awaitText("settings.txt", "full_screen = no")
	d.await("the usual size", func() bool { return w.bounds().Size() == usualSize })
}

func TestTheCloseButtonQuits(t *testing.T) {
	testenv.OnlyInFull(t)
	w := newDesktop(t).play()
	w.press("alt+F4")
	w.await("the window to close", func() bool { return len(w.bus.Nodes()) == 0 })
	must(t, w.process.Wait())
}
