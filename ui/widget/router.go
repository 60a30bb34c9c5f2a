package widget

import (
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// Router sends input to a page's controls. It also holds all that must outlast
// a page: the focus, the pointer, the open menu and how far things are scrolled.
type Router struct {
	focus      string
	focusGroup string   // of the control with the focus
	covered    []string // the focus on each page under this one
	byKeyboard bool     // the focus shows only to those who use it
	textSize   int      // of the last page

	hovered   string
	held      Control // what the button went down on
	pointer   layout.Point
	pointing  bool // the pointer has been seen
	aimed     bool // the pointer has moved on this page, and so is where it is on purpose
	down      bool // the pointer's button is held
	pressedAt layout.Point
	lastClick click

	menu     string // the ID of the button whose menu is open
	memories map[memoryKey]*Memory
	wrapped  map[wrapKey][]Line
}

// Focused is the ID of the control with the focus.
func (r *Router) Focused() string {
	return r.focus
}

// KeyboardFocus is Focused if the player has moved the focus by keyboard, and otherwise "".
func (r *Router) KeyboardFocus() string {
	if !r.byKeyboard {
		return ""
	}
	return r.focus
}

// PointerAt is where the pointer was last seen.
func (r *Router) PointerAt() layout.Point {
	return r.pointer
}

// Blur sends the focus back to the page's primary control.
func (r *Router) Blur(p *Page) {
	r.setFocus(p, "")
}

// Focus moves the focus to a control, and scrolls it into view.
func (r *Router) Focus(p *Page, id string) {
	r.setFocus(p, id)
	if c := p.Find(id); c != nil && c.viewport != nil {
		c.viewport.reveal(c.Rect)
	}
}

func (r *Router) setFocus(p *Page, id string) {
	old := p.Find(r.focus)
	r.focus = id
	r.focusGroup = ""
	if old != nil && old.ID != id && old.Blur != nil {
		old.Blur()
	}
}

// Assist focuses or presses a control for a screen reader.
func (r *Router) Assist(p *Page, e input.Event) {
	c := p.Find(e.Target)
	if c == nil {
		return
	}
	if !c.PointerOnly {
		r.byKeyboard = true
		r.Focus(p, c.ID)
	}
	if e.Kind == input.PressNode && c.Press != nil {
		c.Press()
	}
}

// Push lets go of a page that is about to be covered, and remembers its focus.
func (r *Router) Push(p *Page) {
	r.CloseMenu()
	r.covered = append(r.covered, r.focus)
	r.Blur(p)
	r.letGo()
}

// Pop lets go of a page that is about to close, and restores the focus under it.
func (r *Router) Pop(p *Page) {
	r.CloseMenu()
	r.Blur(p)
	r.letGo()
	r.ResetScrolling()
	if len(r.covered) > 0 {
		last := len(r.covered) - 1
		r.focus = r.covered[last]
		r.covered = r.covered[:last]
	}
}

// Forget drops the focus of this page and those under it, so that each starts from its primary control.
func (r *Router) Forget() {
	r.CloseMenu()
	clear(r.covered)
	r.focus = ""
	r.focusGroup = ""
	r.letGo()
	r.ResetScrolling()
}

func (r *Router) letGo() {
	r.held = Control{}
	r.aimed = false
}

// OpenMenu opens the menu of the button with an ID.
func (r *Router) OpenMenu(id string) {
	r.menu = id
	r.focus = ""
	r.focusGroup = ""
}

// IsMenuOpen reports whether the button with an ID has its menu open.
func (r *Router) IsMenuOpen(id string) bool {
	return r.menu == id
}

// CloseMenu closes any open menu, and gives the focus back to its button.
func (r *Router) CloseMenu() {
	if r.menu != "" {
		r.focus = r.menu
		r.menu = ""
	}
}

// Adopt fits the focus and the hover to a new page. It reports whether that
// has changed anything, in which case the page is out of date.
func (r *Router) Adopt(p *Page) bool {
	if !p.popupOpen {
		r.CloseMenu()
	}
	focusMoved := r.adoptFocus(p)
	hoverMoved := r.adoptHover(p)
	return focusMoved || hoverMoved || p.stale
}

func (r *Router) adoptFocus(p *Page) (moved bool) {
	before := r.focus
	textResized := r.textSize != p.TextSize
	r.textSize = p.TextSize

	focused := p.Find(r.focus)
	if focused == nil && r.focusGroup != "" {
		focused = p.entryOf(r.focusGroup) // the item was removed, or scrolled far away
	}
	if focused == nil {
		focused = p.Find(p.Primary)
	}
	if focused == nil {
		r.focus = p.Primary
		return r.focus != before
	}
	r.focus = focused.ID
	r.focusGroup = focused.Group

	arrivedByKeyboard := before == "" && r.byKeyboard
	resizedInUse := textResized && before != ""
	if focused.viewport != nil && (arrivedByKeyboard || resizedInUse) {
		focused.viewport.reveal(focused.Rect)
		return true
	}
	return r.focus != before
}

func (r *Router) adoptHover(p *Page) (moved bool) {
	before := r.hovered
	r.hovered = ""
	under := p.controlAt(r.pointer)
	if under != nil && r.pointing && (r.held.ID == "" || r.held.ID == under.ID) {
		r.hovered = under.ID
	}
	return r.hovered != before
}
