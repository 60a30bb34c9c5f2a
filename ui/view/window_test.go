package view

import (
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// monospace makes every letter a little wider than a real one is on average.
type monospace struct{}

func (monospace) Width(text string, style theme.Type) float64 {
	return 0.55 * style.Size * float64(utf8.RuneCountInString(text))
}

// The sizes of windows, in points.
var (
	smallest = layout.Rect{W: 564, H: 564}
	usual    = layout.Rect{W: 1040, H: 720}
	tall     = layout.Rect{W: 700, H: 1060}
)

// window stands in for the game's: it makes pages and routes events.
type window struct {
	t        *testing.T
	bounds   layout.Rect
	textSize int
	show     func(*widget.Page)

	router widget.Router
	page   *widget.Page
	now    time.Time
}

func open(t *testing.T, bounds layout.Rect, textSize int, show func(*widget.Page)) *window {
	w := &window{t: t, bounds: bounds, textSize: textSize, show: show}
	w.refresh()
	return w
}

func (w *window) describe() {
	w.page = &widget.Page{
		Palette:       theme.Dark,
		Bounds:        w.bounds,
		TextSize:      w.textSize,
		ReducedMotion: true,
		Now:           w.now,
		Ruler:         monospace{},
		Router:        &w.router,
	}
	w.page.Clip = w.bounds
	w.show(w.page)
}

func (w *window) refresh() {
	w.now = w.now.Add(time.Second)
	w.describe()
	if w.router.Adopt(w.page) {
		w.describe()
	}
}

func (w *window) press(keys ...string) {
	for _, key := range keys {
		w.send(input.Event{Key: key})
	}
}

func (w *window) send(e input.Event) {
	if !w.router.FocusedKey(w.page, e) {
		w.router.Navigate(w.page, e)
	}
	w.refresh()
}

func (w *window) rectOf(id string) layout.Rect {
	w.t.Helper()
	c := w.page.Find(id)
	if c == nil {
		w.t.Fatalf("there is no control %q", id)
	}
	return c.Rect
}

func (w *window) click(id string) {
	w.t.Helper()
	w.clickAt(w.rectOf(id).Centre())
}

func (w *window) clickAt(at layout.Point) {
	for _, kind := range []input.Kind{input.PointerDown, input.PointerUp} {
		w.router.Pointer(w.page, input.Event{Kind: kind, At: at})
		w.refresh()
	}
}

// shows reports whether the whole of a line of text is in view.
func (w *window) shows(text string) bool {
	return slices.ContainsFunc(w.page.Marks, func(m paint.Mark) bool {
		return m.Text == text && m.Rect.Intersect(m.Clip).H > m.Rect.H-1
	})
}

func (w *window) wantFocus(id string) {
	w.t.Helper()
	if w.router.Focused() != id {
		w.t.Fatalf("the focus is on %q, want %q", w.router.Focused(), id)
	}
}

func nothing() {}

func ignore(int) {}
