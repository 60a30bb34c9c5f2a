package widget

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// monospace makes every letter ten points wide.
type monospace struct{}

func (monospace) Width(text string, _ theme.Type) float64 {
	return 10 * float64(utf8.RuneCountInString(text))
}

func newPage(r *Router) *Page {
	p := &Page{
		Bounds:  layout.Rect{W: 500, H: 500},
		Ruler:   monospace{},
		Router:  r,
		Palette: theme.Dark,
		Now:     time.Unix(1000, 0),
	}
	p.Clip = p.Bounds
	return p
}

func TestAFieldEditsAsFieldsDo(t *testing.T) {
	key := func(name string) input.Event { return input.Event{Key: name} }
	shift := func(name string) input.Event { return input.Event{Key: name, Shift: true} }
	typed := func(text string) input.Event { return input.Event{Kind: input.Typed, Text: text} }
	selectAll := input.Event{Key: "A", Ctrl: true}

	cases := map[string][]input.Event{
		"Bo":     {selectAll, typed("Bo")},
		"":       {selectAll, key(input.Delete)},
		"Ad":     {key(input.Backspace)},
		"da":     {key(input.Home), key(input.Delete)},
		"Ada":    {key(input.Delete), key(input.Home), key(input.Backspace)},
		"Al":     {shift(input.Left), shift(input.Left), typed("l")},
		"李Ada":   {selectAll, key(input.Left), typed("李")},
		"Adax y": {typed("x\n\u202Ey")},
		"Ada123": {typed("123456")},
	}
	for want, events := range cases {
		ed := NewEditor("Ada", 6)
		for _, e := range events {
			ed.Handle(e)
		}
		if ed.Text() != want {
			t.Errorf("got %q, want %q", ed.Text(), want)
		}
	}
}

func TestAPressCountsIfItEndsOnItsControlOrOnlyDrifts(t *testing.T) {
	start := layout.Point{X: 95, Y: 20}
	onIt := layout.Point{X: 20, Y: 20}
	justOutside := layout.Point{X: 115, Y: 25}
	farAway := layout.Point{X: 300, Y: 300}
	cases := []struct {
		name    string
		ends    []layout.Point
		presses int
	}{
		{name: "on it", ends: []layout.Point{onIt}, presses: 1},
		{name: "drifting off", ends: []layout.Point{justOutside}, presses: 1},
		{name: "dragged away", ends: []layout.Point{farAway}, presses: 0},
		{name: "double-click", ends: []layout.Point{start, start}, presses: 1},
	}
	for _, c := range cases {
		p := newPage(&Router{})
		presses := 0
		p.Control(Control{ID: "ok", Rect: layout.Rect{W: 100, H: 44}, Press: func() { presses++ }})
		for _, end := range c.ends {
			p.Router.Pointer(p, input.Event{Kind: input.PointerDown, At: start})
			p.Router.Pointer(p, input.Event{Kind: input.PointerUp, At: end})
		}
		if presses != c.presses {
			t.Errorf("%s: %d presses, want %d", c.name, presses, c.presses)
		}
	}
}

func TestTextWrapsBetweenWordsAndLosesNothing(t *testing.T) {
	cases := map[string][]string{
		"slide the tiles 滑动方块直到图片完整为止": {"slide the", "tiles 滑动方块", "直到图片完整为止"},
		"a Bestenlisteneintrag":        {"a", "Bestenlist", "eneintrag"},
		"one\n\ntwo\n":                 {"one", "", "two", ""},
		"":                             {""},
	}
	p := newPage(&Router{})
	for text, want := range cases {
		var got []string
		for _, line := range p.Wrap(text, theme.Body, 100) {
			got = append(got, line.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q", text, got)
		}
	}
}

func TestCheckFindsEachKindOfFault(t *testing.T) {
	p := newPage(&Router{})
	write := func(text string, at layout.Rect) {
		p.WriteLines(at, []Line{{Text: text}}, theme.Body, p.Text, Left)
	}
	write("under", layout.Rect{})
	write("over", layout.Rect{X: 20, Y: 5})
	write("at the edge", layout.Rect{X: 450, Y: 100})
	press := func() {}
	p.Control(Control{ID: "nameless", Rect: layout.Rect{W: 50, H: 50}, Press: press})
	p.Control(Control{ID: "small", Role: access.Button, Name: "Small", Rect: layout.Rect{W: 50, H: 30}, Press: press})

	got := strings.Join(Check(p), "\n")
	want := `the text "over" overlaps "under"
the text "at the edge" is clipped
the control "nameless" has no name or no role
the control "small" is only 50 by 30 points`
	if got != want {
		t.Errorf("got:\n%s", got)
	}
}
