package widget

import (
	"slices"
	"strconv"
	"testing"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

func TestArrowsMoveTheFocusAndAnIconThenTellsItsNameAndKey(t *testing.T) {
	var r Router
	p := newPage(&r)
	for i, cell := range p.Bounds.Split(2, 2, 10) {
		id := strconv.Itoa(i)
		p.IconButton(cell, Button{ID: id, Label: "Undo " + id, Key: "Z", Look: Primary, Press: func() {}})
	}
	r.Adopt(p)
	for _, key := range []string{input.Right, input.Down, input.Down, input.Left} {
		r.Navigate(p, input.Event{Key: key})
	}
	p.Tooltip()
	if !slices.Equal(drawnTexts(p), []string{"Undo 2  ·  Z"}) {
		t.Errorf("the focus is on %s, and the page says %q", r.Focused(), drawnTexts(p))
	}
}

func TestTextWrapsBetweenWordsAndIsCutOnlyAsALastResort(t *testing.T) {
	p := newPage(&Router{})
	p.Paragraph(layout.Rect{W: 100, H: 200}, "slide the tiles 滑动方块直到图片完整为止", theme.Body, p.Text, Left)
	p.Label(layout.Rect{W: 50, H: 20}, "Leaderboard", theme.Body, p.Text, Left)
	want := []string{"slide the", "tiles 滑动方块", "直到图片完整为止", "Lead…"}
	if !slices.Equal(drawnTexts(p), want) || len(p.Shortened) != 1 {
		t.Errorf("got %q", drawnTexts(p))
	}
}

func TestALongListDescribesOnlyWhatIsInView(t *testing.T) {
	p, scroller := newPage(&Router{}), &Scroller{}
	scroller.JumpTo(50_000)
	var shown []int
	item := func(i int, _ layout.Rect) { shown = append(shown, i) }
	p.List(p.Bounds, List{Scroller: scroller, Count: 1e6, Columns: 1, Height: 50, Item: item})
	if len(shown) > 15 || !slices.Contains(shown, 1000) || !slices.Contains(shown, 1009) {
		t.Errorf("described %v", shown)
	}
}
