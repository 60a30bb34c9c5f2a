package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
	"slidepuzzle/ui/desktop/atspi/atspitest"
)

// handRate is a number of moves a second that the leaderboard still believes of a person.
const handRate = 30

// findResult waits for the leaderboard's line of a game.
func (w *window) findResult(moves int) {
	w.t.Helper()
	w.findWhere(fmt.Sprint("a line with ", moves, " moves"), func(n atspitest.Node) bool {
		return n.Role == "list item" && strings.Contains(n.Description, fmt.Sprint("Moves, ", moves, ","))
	})
}

// playFromHome starts a game of the picture that home has chosen.
func (w *window) playFromHome(size game.Size) {
	w.t.Helper()
	w.click(size.String())
	w.click("play")
}

// winByMouse solves the board that shows, and finds the result on the leaderboard.
func (w *window) winByMouse(size game.Size) (scoreLine string) {
	w.t.Helper()
	board := w.readBoard(size)
	moves := shortEnough(board.Board)
	w.clickMoves(board, moves, handRate)
	scoreLine = w.awaitScore(size.String(), len(moves))
	w.find("again")
	w.click("scores")
	w.findResult(len(moves))
	return scoreLine
}

// goHome leaves the leaderboard and the win screen under it.
func (w *window) goHome() {
	w.t.Helper()
	w.click("back")
	w.click("menu")
}

func TestAnOwnPhotoIsPlayedByMouseToALineInTheLeaderboard(t *testing.T) {
	sides := []int{3}
	if testenv.Full() {
		sides = []int{3, 4, 5}
	}
	d := newDesktop(t)
	photo, err := os.ReadFile("assets/pictures/koi.jpg")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(d.home, "Our pond.jpg"), photo, 0o644))

	w := d.play()
	w.click("open")
	w.clickOn(w.findWhere("the photo", func(n atspitest.Node) bool { return strings.HasPrefix(n.Name, "Our pond") }))
	for i, side := range sides {
		if i > 0 { // opening the photo has started the first game
			w.playFromHome(game.Square(side))
		}
		line := w.winByMouse(game.Square(side))
		_, picture, _ := strings.Cut(line, " picture=")
		if d.read("pictures/"+strings.Fields(picture)[0]+".jpg") == "" {
			t.Errorf("the picture of %q is not the photo", line)
		}
		w.goHome()
	}

	w.find("play")
	w.press("Escape")
	w.click("yes")
	if err := w.process.Wait(); err != nil || w.log.Len() > 0 {
		t.Errorf("the game should quit quietly: %v: %s", err, &w.log)
	}
}

func TestClicksLandOnADenseScreen(t *testing.T) {
	testenv.OnlyInFull(t)
	const scale, usualWidth = 1.5, 1040
	w := newScaledDesktop(t, scale).play()
	title := w.xdotool("getwindowname", w.id)
	if title != "Slide Puzzle" || w.bounds().Dx() != usualWidth*scale {
		t.Fatalf("the window is %q, at %v", title, w.bounds())
	}
	w.playFromHome(game.Square(3))
	w.winByMouse(game.Square(3))
}
