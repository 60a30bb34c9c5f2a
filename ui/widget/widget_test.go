package widget

import (
	"slices"
	"strconv"
	"testing"
	"time"
	"unicode/utf8"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// monospace makes every letter ten points wide.
type monospace struct{}

func (monospace) Width(text string, _ theme.Type) float64 {
	return 10 * float64(utf8.RuneCountInString(text))
}

func newPage(r *Router) *Page {
	p := &Page{Bounds: layout.Rect{W: 500, H: 500}, Ruler: monospace{}, Router: r, Palette: theme.Dark, Now: time.Unix(1000, 0)}
	p.Clip = p.Bounds
	return p
}

func (p *Page) texts() (texts []string) {
	for _, m := range p.Marks {
		if m.Kind == paint.Text {
			texts = append(texts, m.Text)
		}
	}
	return texts
}

func TestAFieldEditsAsFieldsDo(t *testing.T) {
	key := func(name string) input.Event { return input.Event{Key: name} }
	shift := func(name string) input.Event { return input.Event{Key: name, Shift: true} }
	typed := func(text string) input.Event { return input.Event{Kind: input.Typed, Text: text} }
	selectAll := input.Event{Key: "A", Ctrl: true}
	for want, events := range map[string][]input.Event{
		"Bo":     {selectAll, typed("Bo")},
		"":       {selectAll, key(input.Delete)},
		"Ad":     {key(input.Backspace)},
		"da":     {key(input.Home), key(input.Delete)},
		"Al":     {shift(input.Left), shift(input.Left), typed("l")},
		"李Ada":   {selectAll, key(input.Left), typed("李")},
		"Adax y": {typed("x\n\u202Ey")},
		"Ada123": {typed("123456")},
	} {
		ed := NewEditor("Ada", 6)
		for _, e := range events {
			ed.handle(e)
		}
		if ed.Text() != want {
			t.Errorf("got %q, want %q", ed.Text(), want)
		}
	}
}

func TestAPressCountsOnlyIfItEndsOnItsControl(t *testing.T) {
	var r Router
	p, presses := newPage(&r), 0
	p.Button(layout.Rect{W: 100, H: 40}, Button{ID: "ok", Press: func() { presses++ }})
	for _, end := range []layout.Point{{X: 300, Y: 300}, {X: 20, Y: 20}, {X: 20, Y: 20}} { // the last is a double-click
		r.Pointer(p, input.Event{Kind: input.PointerDown, At: layout.Point{X: 20, Y: 20}})
		r.Pointer(p, input.Event{Kind: input.PointerUp, At: end})
	}
	if presses != 1 {
		t.Errorf("%d presses", presses)
	}
}

func TestArrowsMoveTheFocusAndAnIconThenTellsItsNameAndKey(t *testing.T) {
	var r Router
	p := newPage(&r)
	for i, cell := range p.Bounds.Split(2, 2, 10) {
		p.IconButton(cell, Button{ID: strconv.Itoa(i), Label: "Undo " + strconv.Itoa(i), Key: "Z", Look: Primary, Press: func() {}})
	}
	r.Adopt(p)
	for _, key := range []string{input.Right, input.Down, input.Down, input.Left} {
		r.Navigate(p, input.Event{Key: key})
	}
	if p.Tooltip(); !slices.Equal(p.texts(), []string{"Undo 2  ·  Z"}) {
		t.Errorf("the focus is on %s, and the page says %q", r.Focused(), p.texts())
	}
}

func TestTextWrapsBetweenWordsAndIsCutOnlyAsALastResort(t *testing.T) {
	p := newPage(&Router{})
	p.Paragraph(layout.Rect{W: 100, H: 200}, "slide the tiles 滑动方块直到图片完整为止", theme.Body, p.Text, Left)
	p.Label(layout.Rect{W: 50, H: 20}, "Leaderboard", theme.Body, p.Text, Left)
	if want := []string{"slide the", "tiles 滑动方块", "直到图片完整为止", "Lead…"}; !slices.Equal(p.texts(), want) || len(p.Shortened) != 1 {
		t.Errorf("got %q", p.texts())
	}
}

func TestALongListDescribesOnlyWhatIsInView(t *testing.T) {
	p, scroller := newPage(&Router{}), &Scroller{}
	scroller.JumpTo(50_000)
	var shown []int
	p.List(p.Bounds, List{Scroller: scroller, Count: 1e6, Columns: 1, Height: 50, Item: func(i int, _ layout.Rect) { shown = append(shown, i) }})
	if len(shown) > 15 || !slices.Contains(shown, 1000) || !slices.Contains(shown, 1009) {
		t.Errorf("described %v", shown)
	}
}
