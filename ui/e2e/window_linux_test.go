package e2e

import (
	"context"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
)

func shortest(b game.Board) []game.Move {
	return solver.Solve(context.Background(), b, solver.Options{}).Moves
}

func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip(`it is left to "make full-test"`)
	}
}

func (d *desktop) awaitScore(prefix string) string {
	d.t.Helper()
	d.await("a score", func() bool { return d.read("scores.txt") != "" && d.read("replays/*.txt") != "" })
	line := d.read("scores.txt")
	if !strings.HasPrefix(line, prefix) {
		d.t.Fatalf("scores.txt holds %q, want %q first", line, prefix)
	}
	return line
}

func TestFromTheHomeScreenToTheLeaderboardByMouse(t *testing.T) {
	for _, scale := range []float64{1, 1.5} {
		if scale != 1 && testing.Short() {
			break
		}
		w := newDesktop(t, scale).play()
		if title, size := w.xdotool("getwindowname", w.id), w.bounds().Size(); title != "Slide Puzzle" || size.X != int(1040*scale) {
			t.Fatalf("the window is %q, %v", title, size)
		}
		w.click(playButton)
		w.still()
		// The deal is a secret until the first move saves it, and one of these must slide.
		for _, cell := range []int{0, 4, 8, 1, 5} {
			w.click(middleOf(game.Square(3), cell))
		}
		w.xdotool("key", "p")
		w.still()
		saved := w.read("games/*.txt")
		board, err := game.ParseBoard(fieldIn(saved, "board"))
		must(t, err)
		made, _ := game.ParseMoves(movesIn(saved))
		for _, m := range made {
			board, _ = board.Slide(m)
		}
		w.click(image.Pt(60, 60)) // anywhere beside the menu resumes
		w.still()
		w.clickMoves(board, shortest(board), 5)
		if line := w.awaitScore(fmt.Sprintf("3x3 %d ", len(made)+len(shortest(board)))); !strings.Contains(line, "picture=dog") {
			t.Errorf("recorded %q", line)
		}
		w.xdotool("key", "Escape", "sleep", "0.2", "key", "Escape")
		if err := w.process.Wait(); err != nil || w.log.Len() > 0 {
			t.Errorf("Esc should quit quietly: %v: %s", err, &w.log)
		}
	}
}

// Drawing in software takes more than a core at these rates, so this needs an idle computer.
func TestQuickInputIsNeitherLostNorReordered(t *testing.T) {
	skipIfShort(t)
	board := game.NewDealer(2026).Shuffle(game.Square(4), 15)
	moves := shortest(board)
	for name, input := range map[string]func(*window){
		"100 arrows a second": func(w *window) { w.keyMoves(arrows, moves, 100) },
		"15 clicks a second":  func(w *window) { w.clickMoves(board, moves, 15) },
		"60 letters a second with Caps Lock": func(w *window) {
			w.xdotool("key", "Caps_Lock")
			w.keyMoves(wasd, moves, 60)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newDesktop(t, 1).play("--size", "4", "--seed", "2026")
			defer func() {
				if got := movesIn(w.read("replays/*.txt") + w.read("games/*.txt")); !strings.HasPrefix(got, game.FormatMoves(moves)) {
					t.Errorf("made %s\nsent %s", got, game.FormatMoves(moves))
				}
			}()
			input(w)
			w.awaitScore(fmt.Sprintf("4x4 %d ", len(moves)))
		})
	}
}

func TestAKilledGameContinuesAndTakesAName(t *testing.T) {
	skipIfShort(t)
	d, board := newDesktop(t, 1), game.NewDealer(1).Shuffle(game.Square(3), 8)
	moves := shortest(board)
	w := d.play("assets/pictures/koi.jpg", "--seed", "1")
	w.keyMoves(arrows, moves[:3], 10)
	d.await("the running clock to be saved", func() bool {
		seconds, _ := strconv.ParseFloat(fieldIn(d.read("games/*.txt"), "seconds"), 64)
		return seconds > 2
	})
	picture := fieldIn(d.read("games/*.txt"), "picture")
	stop(w.process, syscall.SIGKILL)

	w = d.play()
	w.xdotool("key", "Return", "sleep", "0.3")
	w.keyMoves(arrows, moves[3:], 10)
	line := d.awaitScore(fmt.Sprintf("3x3 %d ", len(moves)))
	if seconds, _ := strconv.ParseFloat(strings.Fields(line)[2], 64); seconds < 4 || len(picture) != 16 || !strings.Contains(line, picture) {
		t.Errorf("recorded %q", line)
	}
	w.xdotool("key", "shift+Tab", "sleep", "0.3", "type", "--delay", "60", "Sam W")
	w.xdotool("key", "Return")
	d.await("the name", func() bool { return strings.Contains(d.read("scores.txt"), `name="Sam W"`) })
}

func TestTheWindowIsRightAfterBeingCoveredMinimisedOrResized(t *testing.T) {
	skipIfShort(t)
	d := newDesktop(t, 1)
	w := d.play("--board", "1 2 3/4 5 6/0 7 8")
	w.keyMoves(arrows, []game.Move{game.Down, game.Up, game.Left, game.Left}, 10)
	w.awaitScore("3x3 4 ")
	// Many partial redraws have led to this picture, and a resize draws it afresh.
	want := w.still()
	for name, disturb := range map[string]func(){
		"covered":   func() { stop(d.play().process, syscall.SIGTERM) },
		"minimised": func() { w.xdotool("windowminimize", "--sync", w.id, "sleep", "1", "windowactivate", "--sync", w.id) },
		"resized": func() {
			w.xdotool("windowsize", w.id, "300", "600")
			d.await("the size to be remembered", func() bool { return strings.Contains(d.read("settings.txt"), "window_height = 600") })
			if size := w.bounds().Size(); size != image.Pt(480, 600) {
				t.Errorf("the window shrank to %v", size)
			}
			w.xdotool("windowsize", "--sync", w.id, "1040", "720", "sleep", "0.5")
		},
	} {
		disturb()
		if !slices.Equal(w.still().Pix, want.Pix) {
			t.Errorf("the window is wrong after being %s", name)
		}
	}
}

func TestFullScreenIsRememberedAndCanBeLeft(t *testing.T) {
	skipIfShort(t)
	d := newDesktop(t, 1)
	d.write("settings.txt", "full_screen = yes\n")
	w := d.play()
	isFull := func() bool { return w.bounds().Size() == image.Pt(1280, 900) }
	d.await("full screen", isFull)
	w.xdotool("key", "F11")
	d.await("the window and the setting", func() bool { return !isFull() && strings.Contains(d.read("settings.txt"), "full_screen = no") })
	if size := w.still().Bounds().Size(); size != image.Pt(1040, 720) {
		t.Errorf("the window came back as %v", size)
	}
}
