package gift

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"slidepuzzle/game"
	"slidepuzzle/game/testenv"
)

var screenshots = flag.String("screenshots", "", "keep pictures of the pages in this folder")

// recipient has been sent a page, and works it as a person would. The test's
// own scripts only see what is on the screen.
type recipient struct {
	t       *testing.T
	driver  driver
	pointer string // "touch" or "mouse"
	scripts bool
	board   game.Board // as the rules say that it should be
}

func (r *recipient) do(c command, parameters object) json.RawMessage {
	r.t.Helper()
	answer, err := r.driver.call(c, parameters)
	must(r.t, err)
	return answer
}

// inDevTools works only in Chromium.
func (r *recipient) inDevTools(name string, parameters object) json.RawMessage {
	r.t.Helper()
	return r.do(devTools, object{"cmd": name, "params": parameters})
}

// setScreen works only in Chromium.
func (r *recipient) setScreen(width, height int) {
	r.t.Helper()
	phone := object{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true}
	r.inDevTools("Emulation.setDeviceMetricsOverride", phone)
}

// see returns the result of a script.
func see[T any](r *recipient, script string, args ...any) T {
	r.t.Helper()
	answer := r.do(execute, object{"script": script, "args": append([]any{}, args...)})

	var value T
	must(r.t, json.Unmarshal(answer, &value))
	return value
}

func (r *recipient) open(g Gift) {
	r.t.Helper()
	r.openPage(pageOf(r.t, g))
	r.board = g.Board
}

func (r *recipient) openPage(page string) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), "gift.html")
	must(r.t, os.WriteFile(path, []byte(page), 0o644))
	r.do(navigate, object{"url": "file://" + path})
}

func (r *recipient) shows(selector string) bool {
	return see[bool](r, `const element = document.querySelector(arguments[0]);
		return element.getClientRects().length > 0 && getComputedStyle(element).visibility == "visible"`, selector)
}

func (r *recipient) expectShown(selectors ...string) {
	r.t.Helper()
	for _, selector := range selectors {
		testenv.Await(r.t, selector+" to show", func() bool { return r.shows(selector) })
	}
}

func (r *recipient) expectHidden(selectors ...string) {
	r.t.Helper()
	for _, selector := range selectors {
		if r.shows(selector) {
			r.t.Fatalf("%s shows", selector)
		}
	}
}

func (r *recipient) text(selector string) string {
	return see[string](r, `const element = document.querySelector(arguments[0]);
		return element.value || element.textContent`, selector)
}

func (r *recipient) expectText(selector, want string) {
	r.t.Helper()
	testenv.Await(r.t, fmt.Sprintf("%q in %s", want, selector), func() bool {
		return strings.Contains(r.text(selector), want)
	})
}

// box is an element's place on the screen.
type box struct {
	X, Y, Width, Height float64
}

func (b box) overlaps(other box) bool {
	across := b.X < other.X+other.Width && other.X < b.X+b.Width
	down := b.Y < other.Y+other.Height && other.Y < b.Y+b.Height
	return across && down
}

func (r *recipient) boxOf(selector string) box {
	return see[box](r, `const {x, y, width, height} = document.querySelector(arguments[0]).getBoundingClientRect();
		return {x, y, width, height}`, selector)
}

// drag presses the middle of an element, whatever may be on top of it, moves by some pixels, and lets go.
func (r *recipient) drag(selector string, right, down int) {
	r.t.Helper()
	middle := see[struct{ X, Y int }](r, `const element = document.querySelector(arguments[0]);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		return {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)}`, selector)

	moveTo := func(x, y int) object { return object{"type": "pointerMove", "x": x, "y": y, "duration": 0} }
	steps := []object{moveTo(middle.X, middle.Y), {"type": "pointerDown", "button": 0}}
	if right != 0 || down != 0 {
		steps = append(steps, moveTo(middle.X+right/2, middle.Y+down/2), moveTo(middle.X+right, middle.Y+down))
	}
	steps = append(steps, object{"type": "pointerUp", "button": 0})

	r.do(perform, object{"actions": []object{{
		"type":       "pointer",
		"id":         r.pointer,
		"parameters": object{"pointerType": r.pointer},
		"actions":    steps,
	}}})
}

func (r *recipient) tap(selector string) {
	r.t.Helper()
	r.drag(selector, 0, 0)
}

func (r *recipient) tileIn(cell int) string {
	return fmt.Sprintf(`[data-tile="%d"]`, r.board.Tile(cell))
}

// swipe moves a finger so many pixels along the arrow of the tile that makes a move.
func (r *recipient) swipe(move game.Move, pixels int) {
	r.t.Helper()
	from, _ := r.board.Source(move)
	right, down := move.Offset()
	r.drag(r.tileIn(from), right*pixels, down*pixels)
	r.expectBoard(r.board.After(move))
}

// slide taps the tile that makes each move.
func (r *recipient) slide(moves ...game.Move) {
	r.t.Helper()
	for _, move := range moves {
		r.swipe(move, 0)
	}
}

// arrowKeys are WebDriver's codes for them.
var arrowKeys = map[game.Move]string{game.Left: "\uE012", game.Up: "\uE013", game.Right: "\uE014", game.Down: "\uE015"}

// press presses the arrow key of each move, legal or not.
func (r *recipient) press(moves ...game.Move) {
	r.t.Helper()
	var steps []object
	for _, move := range moves {
		key := arrowKeys[move]
		steps = append(steps, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	r.do(perform, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": steps}}})
}

// tapInVain taps every tile that is so many steps from the gap, and expects nothing of it.
func (r *recipient) tapInVain(steps int) {
	r.t.Helper()
	size := r.board.Size()
	for cell := range size.Cells() {
		if size.Steps(cell, r.board.GapCell()) == steps {
			r.tap(r.tileIn(cell))
		}
	}
	r.expectBoard(r.board)
}

// tilesOnScreen returns the tile in each cell, or nothing while one is between cells.
func (r *recipient) tilesOnScreen() []int {
	size := r.board.Size()
	return see[[]int](r, `const [cols, rows] = arguments;
		const cells = Array(cols * rows).fill(0);
		const board = document.querySelector(".board").getBoundingClientRect();
		for (const tile of document.querySelectorAll("[data-tile]")) {
			const box = tile.getBoundingClientRect();
			const col = (box.x - board.x) / board.width * cols;
			const row = (box.y - board.y) / board.height * rows;
			if (Math.abs(col - Math.round(col)) + Math.abs(row - Math.round(row)) > 0.03) return [];
			cells[Math.round(row) * cols + Math.round(col)] = Number(tile.dataset.tile);
		}
		return cells`, size.Cols, size.Rows)
}

// expectTiles waits for the tiles to come to rest as they are on a board.
func (r *recipient) expectTiles(board game.Board) {
	r.t.Helper()
	var want []int
	for cell := range board.Size().Cells() {
		want = append(want, board.Tile(cell))
	}
	testenv.Await(r.t, "the board "+board.String(), func() bool { return slices.Equal(r.tilesOnScreen(), want) })
}

// expectBoard is expectTiles, and checks that as many moves are on offer as the rules allow.
func (r *recipient) expectBoard(board game.Board) {
	r.t.Helper()
	r.board = board
	r.expectTiles(board)

	legal := 0
	for _, move := range game.AllMoves() {
		_, possible := board.Source(move)
		if possible && !board.IsSolved() {
			legal++
		}
	}
	offered := see[int](r, `const buttons = [...document.querySelectorAll(".tile input")];
		return buttons.filter(button => button.getClientRects().length > 0).length`)
	if offered != legal {
		r.t.Fatalf("%v offers %d moves, want %d", board, offered, legal)
	}
}

// look checks that nothing needs scrolling sideways, and takes a screenshot if those are wanted.
func (r *recipient) look(name string) {
	r.t.Helper()
	excess := see[int](r, `return document.documentElement.scrollWidth - document.documentElement.clientWidth`)
	if excess > 0 {
		r.t.Errorf("%s is %d pixels too wide", name, excess)
	}
	if *screenshots == "" {
		return
	}

	testenv.Await(r.t, "stillness", func() bool { return see[bool](r, `return document.getAnimations().length == 0`) })
	var png []byte
	must(r.t, json.Unmarshal(r.do(screenshot, object{"full": false}), &png))
	file := r.t.Name() + "-" + name + ".png"
	must(r.t, os.WriteFile(filepath.Join(*screenshots, file), png, 0o644))
}
