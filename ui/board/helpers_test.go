package board

import (
	"testing"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// evenRuler takes every letter to be half as wide as it is high.
type evenRuler struct{}

func (evenRuler) Width(text string, style theme.Type) float64 {
	return float64(len(text)) * style.Size / 2
}

// table is a board on a page, and the game behind it.
type table struct {
	board  game.Board
	motion Motion
	now    time.Time
	side   float64 // of the page
	offer  func(*widget.Page, View, words.Language)

	router widget.Router
	page   *widget.Page
}

func newTable(t *testing.T, tiles string, side float64) *table {
	t.Helper()
	b, err := game.ParseBoard(tiles)
	if err != nil {
		t.Fatal(err)
	}
	return &table{board: b, motion: Still(b), now: time.Unix(1000, 0), side: side}
}

func (t *table) clock() time.Time {
	return t.now
}

func (t *table) CanPush(cell int) (game.Move, int) {
	return t.board.Push(cell)
}

func (t *table) Push(cell int) bool {
	move, count := t.board.Push(cell)
	for range count {
		t.board = t.board.After(move)
	}
	return count > 0
}

func (t *table) show() {
	bounds := layout.Rect{W: t.side, H: t.side}
	t.page = &widget.Page{
		Palette: theme.Dark,
		Bounds:  bounds,
		Scale:   1,
		Now:     t.now,
		Ruler:   evenRuler{},
		Router:  &t.router,
	}
	t.page.Clip = bounds
	v := View{Grid: FitGrid(bounds, t.board.Size(), 1, 1), Art: &gallery.Art{Ready: true}}
	v.Tiles(t.page, &t.motion)
	t.offer(t.page, v, words.English())
	t.router.Adopt(t.page)
}

// stroke presses on a tile, moves the pointer to each of some offsets from there, slowly, and lets go.
func (t *table) stroke(tile int, offsets ...layout.Point) {
	t.show()
	start := t.page.Find(TileID(tile)).Rect.Centre()
	at := start
	t.router.Pointer(t.page, input.Event{Kind: input.PointerDown, At: at})
	for _, offset := range offsets {
		t.now = t.now.Add(time.Second)
		t.show()
		at = start.Add(offset)
		t.router.Pointer(t.page, input.Event{Kind: input.PointerMove, At: at, Dragging: true})
	}
	t.router.Pointer(t.page, input.Event{Kind: input.PointerUp, At: at})
}
