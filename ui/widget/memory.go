package widget

import (
	"maps"

	"slidepuzzle/ui/layout"
)

// Memory is what an element keeps from one page to the next, until its screen closes.
type Memory struct {
	Scroller Scroller

	// ExtraHeights is how much taller than usual some rows of a list have
	// turned out, when its usual cell had the size Cell.
	ExtraHeights map[int]float64
	Cell         layout.Point

	revealed int // what Reveal last showed, counted from 1
	depth    int // how many pages lay under the one that it was made for
}

type memoryKey struct {
	title string
	id    string
}

// Memory returns the memory of the element with an ID, on the screen that has the page's title.
func (p *Page) Memory(id string) *Memory {
	r := p.Router
	if r.memories == nil {
		r.memories = map[memoryKey]*Memory{}
	}
	key := memoryKey{title: p.Title, id: id}
	if r.memories[key] == nil {
		r.memories[key] = &Memory{depth: len(r.covered)}
	}
	return r.memories[key]
}

// ResetScrolling puts everything on the page in front back at its top.
func (r *Router) ResetScrolling() {
	maps.DeleteFunc(r.memories, func(_ memoryKey, m *Memory) bool {
		return m.depth >= len(r.covered)
	})
}

// Reveal scrolls a part of an element into view, such as a row or a caret,
// whenever its index has changed. In between, the player is free to scroll away.
func (p *Page) Reveal(id string, index int, r layout.Rect) {
	memory := p.Memory(id)
	if memory.revealed == index+1 {
		return
	}
	memory.revealed = index + 1
	if v := p.scope.viewport; v != nil {
		v.reveal(r)
		p.Invalidate()
	}
}
