package e2e

import (
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

// expectMoves waits until a saved game or a replay holds so many moves, and checks them.
func (w *window) expectMoves(want string) {
	w.t.Helper()
	made := ""
	defer func() {
		if made != want {
			w.t.Errorf("made %s\nsent %s", made, want)
		}
	}()
	w.await("the moves", func() bool {
		made = movesIn(w.read("replays/*.txt"))
		if made == "" {
			made = movesIn(w.read("games/*.txt"))
		}
		return len(made) >= len(want)
	})
}

// All the input here is quicker than the frames of software rendering.
func TestQuickInputIsNeitherLostNorReordered(t *testing.T) {
	testenv.OnlyInFull(t)
	size := game.Square(4)
	moves := shortEnough(game.NewDealer(2026).Shuffle(size, size.LastCell()))
	quarter := len(moves) / 4
	w := newDesktop(t).play("--size", "4", "--seed", "2026")
	w.clickMoves(w.readBoard(size), moves[:quarter], 100)
	w.keyMoves(arrows, moves[quarter:2*quarter], 100)
	w.keyMoves(keypad, moves[2*quarter:3*quarter], 100)
	w.press("Caps_Lock")
	w.keyMoves(wasd, moves[3*quarter:], 100)
	w.expectMoves(game.FormatMoves(moves))
}

func TestRolledArrowsKeepTheirOrder(t *testing.T) {
	testenv.OnlyInFull(t)
	const laps = 10
	w := newDesktop(t).play("--board", "5 4 7/8 0 3/6 2 1")
	w.readBoard(game.Square(3))
	roll := func(first, second string) []string {
		return []string{
			"keydown", "--delay", "0", first, "sleep", "0.004",
			"keydown", "--delay", "0", second, "sleep", "0.03",
			"keyup", first, "keyup", second,
		}
	}
	var script []string
	for range laps {
		script = append(script, roll("Up", "Left")...)
		script = append(script, roll("Down", "Right")...)
	}
	w.xdotool(script...)
	w.expectMoves(strings.Repeat("ULDR", laps))
}

func TestTheKeysInThePlacesOfWASDSlideOnEveryLayout(t *testing.T) {
	testenv.OnlyInFull(t)
	size := game.Square(3)
	moves := shortest(game.NewDealer(1).Shuffle(size, size.LastCell()))
	for _, layout := range []string{"fr", "il", "ru"} {
		t.Run(layout, func(t *testing.T) {
			d := newDesktop(t)
			d.setKeyboard(layout)
			w := d.play("--size", "3", "--seed", "1")
			w.readBoard(size)
			w.keyMoves(wasdCodes, moves, 100)
			w.expectMoves(game.FormatMoves(moves))
		})
	}
}

func (d *desktop) setKeyboard(setxkbmapArgs ...string) {
	d.xdotool("key", "Shift_L") // the server takes up xdotool's keyboard at its first key
	d.run("setxkbmap", setxkbmapArgs...)
}

func TestCtrlIsWhereTheUserHasPutIt(t *testing.T) {
	testenv.OnlyInFull(t)
	const board = "5 4 7/8 0 3/6 2 1"
	const capsLock, ctrl, a, c, s = "66", "37", "38", "54", "39" // the codes of the keys that are so marked
	d := newDesktop(t)
	d.setKeyboard("-option", "ctrl:swapcaps")
	w := d.play("--board", board)
	w.readBoard(game.Square(3))
	w.press(capsLock+"+"+c, capsLock+"+"+a, ctrl+"+"+s)
	w.expectMoves("D")
	w.await("the board on the clipboard", func() bool {
		copied, _ := d.command("xclip", "-out", "-selection", "clipboard").Output() // it fails while there is nothing
		return strings.Contains(string(copied), board)
	})
}
