package board

import (
	"slices"
	"testing"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

// On this board, 5 can slide left and 1 cannot slide at all.
const someTiles = "2 1 3/4 0 5/8 7 6"

func withHand(t *testing.T, side float64) (*table, *Hand) {
	t.Helper()
	table := newTable(t, someTiles, side)
	hand := &Hand{Game: table, Motion: &table.motion, Now: table.clock}
	table.offer = hand.Offer
	return table, hand
}

func TestAPressIsAMoveHoweverItDrifts(t *testing.T) {
	drifts := [][]layout.Point{
		nil,
		{{X: -14}},
		{{X: -22}},
		{{X: -22}, {X: 3}}, // a tremor
		{{X: -60}},
		{{X: 300}},
		{{Y: 300}},
	}
	for _, side := range []float64{130, 600} {
		for _, drift := range drifts {
			table, _ := withHand(t, side)
			want := table.board.After(game.Left)
			table.stroke(5, drift...)
			if table.board != want {
				t.Errorf("on a board of %v points, a drift of %v makes no move", side, drift)
			}
		}
	}
}

func TestATileThatIsDraggedOutAndBackStays(t *testing.T) {
	table, _ := withHand(t, 600)
	want := table.board
	table.stroke(5, layout.Point{X: -150}, layout.Point{X: -10})
	if table.board != want {
		t.Errorf("the board is %v", table.board)
	}
}

func TestATileThatCannotSlideIsRefused(t *testing.T) {
	table, hand := withHand(t, 600)
	var refused []int
	hand.Refused = func(tile int) { refused = append(refused, tile) }
	table.stroke(2)
	table.stroke(game.Gap)
	if !slices.Equal(refused, []int{2}) {
		t.Errorf("refused %v", refused)
	}
}

func TestEveryTileIsNamedAndAScreenReaderCanPressIt(t *testing.T) {
	table, _ := withHand(t, 600)
	table.show()
	if problems := widget.Check(table.page); problems != nil {
		t.Error(problems)
	}

	want := map[int][2]string{
		5:        {"Tile 5", "Row 2, column 3"},
		3:        {"Tile 3", "Row 1, column 3, home"},
		game.Gap: {"Gap", "Row 2, column 2"},
	}
	for tile, said := range want {
		node, _ := table.page.Tree().Find(TileID(tile))
		if node.Role != access.Tile || node.Parent != ID || node.Name != said[0] || node.Value != said[1] {
			t.Errorf("tile %d is %+v", tile, node)
		}
	}

	table.router.Assist(table.page, input.Event{Kind: input.PressNode, Target: TileID(5)})
	if table.board.Tile(4) != 5 {
		t.Errorf("the board is %v", table.board)
	}
}

func withPicker(t *testing.T) (table *table, picked *[][2]int) {
	t.Helper()
	table = newTable(t, someTiles, 600)
	picked = new([][2]int)
	picker := &Picker{
		Game:   table,
		Motion: &table.motion,
		Now:    table.clock,
		Begin:  func() bool { return true },
		Pick:   func(shown, arriving int) { *picked = append(*picked, [2]int{shown, arriving}) },
	}
	table.offer = picker.Offer
	return table, picked
}

func TestAPickerPicksOnAClickAndSlidesOnADrag(t *testing.T) {
	table, picked := withPicker(t)
	start := table.board
	table.stroke(2)
	table.stroke(5, layout.Point{X: -22})
	table.stroke(5, layout.Point{X: -150}, layout.Point{})
	if !slices.Equal(*picked, [][2]int{{2, 2}, {5, 5}}) || table.board != start {
		t.Errorf("picked %v, and the board is %v", *picked, table.board)
	}

	table.stroke(5, layout.Point{X: -150})
	if len(*picked) != 2 || table.board != start.After(game.Left) {
		t.Errorf("after a drag, picked %v, and the board is %v", *picked, table.board)
	}
}

func TestAPickIsTakenWhileTilesRipple(t *testing.T) {
	table, picked := withPicker(t)
	table.motion.Carry(1, []game.Move{game.Left, game.Up}, table.now.Add(time.Minute), SlideTime(nil))
	table.stroke(6) // which is to arrive where 5 still shows
	if !slices.Equal(*picked, [][2]int{{5, 6}}) {
		t.Errorf("picked %v", *picked)
	}
}
