package gift

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"slidepuzzle/game"
)

var screenshots = flag.String("screenshots", "", "keep pictures of the pages in this folder")

// recipient has been sent a page, and works it as a person would. Scripts are
// used only to see what is on the screen.
type recipient struct {
	t       *testing.T
	driver  driver
	pointer string // "touch" or "mouse"
	scripts bool
	board   game.Board // as the rules say that it should be
}

func (r *recipient) do(c command, parameters object, value any) {
	r.t.Helper()
	answer, err := r.driver(c, parameters)
	must(r.t, err)
	if value != nil {
		must(r.t, json.Unmarshal(answer, value))
	}
}

func see[T any](r *recipient, script string, args ...any) (value T) {
	r.t.Helper()
	r.do(execute, object{"script": script, "args": append([]any{}, args...)}, &value)
	return value
}

func (r *recipient) open(g Gift) { r.openPage(g.Board, pageOf(r.t, g)) }

func (r *recipient) openPage(board game.Board, page string) {
	path := filepath.Join(r.t.TempDir(), "gift.html")
	must(r.t, os.WriteFile(path, []byte(page), 0o644))
	r.do(navigate, object{"url": "file://" + path}, nil)
	r.board = board
}

func (r *recipient) shows(selector string) bool {
	return see[bool](r, `const e = document.querySelector(arguments[0]);
		return e.getClientRects().length > 0 && getComputedStyle(e).visibility == "visible"`, selector)
}

func (r *recipient) expectShown(want bool, selectors ...string) {
	r.t.Helper()
	for _, selector := range selectors {
		if r.shows(selector) != want {
			r.t.Fatalf("%s shows: %t", selector, !want)
		}
	}
}

func (r *recipient) text(selector string) string {
	return see[string](r, `const e = document.querySelector(arguments[0]); return e.value || e.textContent`, selector)
}

// tap touches the middle of each element in turn, whatever may be on top of it.
func (r *recipient) tap(selectors ...string) {
	r.t.Helper()
	points := see[[][2]int](r, `return arguments[0].map(selector => {
		const e = document.querySelector(selector);
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
	})`, selectors)
	for _, at := range points {
		r.do(perform, object{"actions": []object{{
			"type": "pointer", "id": r.pointer, "parameters": object{"pointerType": r.pointer},
			"actions": []object{{"type": "pointerMove", "x": at[0], "y": at[1], "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}},
		}}}, nil)
	}
}

func (r *recipient) tileIn(cell int) string {
	return `[data-tile="` + strconv.Itoa(r.board.Tile(cell)) + `"]`
}

// slide taps the tile that makes each move.
func (r *recipient) slide(moves ...game.Move) {
	r.t.Helper()
	for _, move := range moves {
		from, _ := r.board.Source(move)
		r.tap(r.tileIn(from))
		r.board, _ = r.board.Slide(move)
		r.expectBoard()
	}
}

// press presses the arrow key of each move, legal or not.
func (r *recipient) press(moves ...game.Move) {
	r.t.Helper()
	for _, move := range moves {
		key := [...]string{game.Left: "\uE012", game.Up: "\uE013", game.Right: "\uE014", game.Down: "\uE015"}[move]
		r.do(perform, object{"actions": []object{{
			"type": "key", "id": "keyboard", "actions": []object{{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}},
		}}}, nil)
	}
}

// tapTiles taps every tile whose number of steps from the gap is wanted, and expects nothing of it.
func (r *recipient) tapTiles(wanted func(steps int) bool) {
	r.t.Helper()
	var tiles []string
	for cell := range r.board.Size().Cells() {
		if steps := r.board.Size().Steps(cell, r.board.GapCell()); steps > 0 && wanted(steps) {
			tiles = append(tiles, r.tileIn(cell))
		}
	}
	r.tap(tiles...)
	r.expectBoard()
}

// expectBoard waits for the tiles to come to rest where the rules have them, and
// checks that as many moves are on offer as the rules allow.
func (r *recipient) expectBoard() {
	r.t.Helper()
	size := r.board.Size()
	want := make([]int, size.Cells())
	for cell := range want {
		want[cell] = r.board.Tile(cell)
	}
	var got []int
	if !eventually(func() bool {
		got = see[[]int](r, `const [cols, rows] = arguments, cells = Array(cols * rows).fill(0);
			const board = document.querySelector(".board").getBoundingClientRect();
			for (const tile of document.querySelectorAll("[data-tile]")) {
				const box = tile.getBoundingClientRect();
				const col = (box.x - board.x) / board.width * cols, row = (box.y - board.y) / board.height * rows;
				if (Math.abs(col - Math.round(col)) + Math.abs(row - Math.round(row)) > 0.03) return [];
				cells[Math.round(row) * cols + Math.round(col)] = Number(tile.dataset.tile);
			}
			return cells`, size.Cols, size.Rows)
		return slices.Equal(got, want)
	}) {
		r.look("wrong")
		r.t.Fatalf("the page shows %v, want %v", got, r.board)
	}
	movable := 0
	for _, move := range game.AllMoves() {
		if _, legal := r.board.Source(move); legal && !r.board.IsSolved() {
			movable++
		}
	}
	if open := see[int](r, `return [...document.querySelectorAll(".tile input")].filter(e => e.getClientRects().length).length`); open != movable {
		r.t.Fatalf("%v offers %d moves, want %d", r.board, open, movable)
	}
}

// look checks that nothing needs scrolling sideways, and takes a screenshot if those are wanted.
func (r *recipient) look(name string) {
	r.t.Helper()
	widths := see[[2]int](r, `return [document.documentElement.scrollWidth, document.documentElement.clientWidth]`)
	if widths[0] > widths[1] {
		r.t.Errorf("%s is %d pixels wide in a window of %d", name, widths[0], widths[1])
	}
	if *screenshots == "" {
		return
	}
	await(r.t, "stillness", func() bool { return see[bool](r, `return document.getAnimations().length == 0`) })
	var png []byte
	r.do(screenshot, object{"full": false}, &png)
	file := strings.ReplaceAll(r.t.Name(), "/", "-") + "-" + name + ".png"
	must(r.t, os.WriteFile(filepath.Join(*screenshots, file), png, 0o644))
}
