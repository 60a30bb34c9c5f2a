package e2e

import (
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/ui/desktop/atspi/atspitest"
)

// shownBoard is a board as the window tells it to a screen reader.
type shownBoard struct {
	game.Board
	tiles map[int]atspitest.Node // by number
	cells []image.Rectangle      // on the screen
}

var tilePlace = regexp.MustCompile(`^Row (\d+), column (\d+)`)

// readBoard waits for a board of a size, and reads it from the words of its tiles alone.
func (w *window) readBoard(size game.Size) shownBoard {
	w.t.Helper()
	w.findNamed("push button", fmt.Sprint("Tile ", size.LastCell()))
	shown := shownBoard{tiles: map[int]atspitest.Node{}, cells: make([]image.Rectangle, size.Cells())}
	numbers := make([]int, size.Cells())
	for _, node := range w.bus.Nodes() {
		place := tilePlace.FindStringSubmatch(node.Description)
		if place == nil {
			continue
		}
		row, _ := strconv.Atoi(place[1])
		col, _ := strconv.Atoi(place[2])
		cell := (row-1)*size.Cols + col - 1
		numbers[cell], _ = strconv.Atoi(strings.TrimPrefix(node.Name, "Tile ")) // the gap has no number, and is 0
		shown.tiles[numbers[cell]] = node
		shown.cells[cell] = node.Area()
	}
	board, err := game.NewBoard(size, numbers)
	must(w.t, err)
	shown.Board = board
	return shown
}

// clickMoves makes moves with the mouse, so many a second.
func (w *window) clickMoves(shown shownBoard, moves []game.Move, rate float64) {
	halfClick := fmt.Sprint(0.5 / rate)
	board := shown.Board
	var script []string
	for _, m := range moves {
		cell, _ := board.Source(m)
		script = append(script, pointTo(centreOf(shown.cells[cell]))...)
		script = append(script, "mousedown", "1", "sleep", halfClick, "mouseup", "1", "sleep", halfClick)
		board = board.After(m)
	}
	w.xdotool(script...)
}

// slideKeys are four keys as xdotool names them.
type slideKeys map[game.Move]string

var (
	arrows = slideKeys{game.Up: "Up", game.Down: "Down", game.Left: "Left", game.Right: "Right"}
	keypad = slideKeys{game.Up: "KP_Up", game.Down: "KP_Down", game.Left: "KP_Left", game.Right: "KP_Right"}
	wasd   = slideKeys{game.Up: "w", game.Down: "s", game.Left: "a", game.Right: "d"}
	// wasdCodes are the keys where a US keyboard has W, A, S and D, whatever the layout.
	wasdCodes = slideKeys{game.Up: "25", game.Down: "39", game.Left: "38", game.Right: "40"}
)

// keyMoves makes moves with the keyboard, so many a second.
func (w *window) keyMoves(keys slideKeys, moves []game.Move, rate float64) {
	script := []string{"key", "--delay", fmt.Sprintf("%.0f", 1000/rate)}
	for _, m := range moves {
		script = append(script, keys[m])
	}
	w.xdotool(script...)
}
