// Package widget is one frame of the window, and the routing of input to it.
//
// A screen describes itself on a fresh [Page] whenever anything may have
// changed, most often with the elements of package view. The page holds the
// marks to draw, the controls to click and the words for a screen reader, so
// the three cannot disagree. A [Router] sends input to the controls.
package widget

import (
	"time"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// Ruler measures text.
type Ruler interface {
	Width(text string, style theme.Type) float64
}

// Page is one frame of the window.
type Page struct {
	paint.Canvas
	theme.Palette

	// What the page is made for.
	Bounds        layout.Rect
	Scale         float64 // pixels a point
	TextSize      int     // in percent; 0 is taken for 100
	ReducedMotion bool
	Now           time.Time
	Ruler         Ruler
	Router        *Router

	// Title names the screen or dialog in front.
	Title    string
	Controls []Control
	// Primary is the control that has the focus until the player moves it.
	Primary string
	// Caret is where typing goes; it is empty unless a field has the focus.
	Caret layout.Rect
	// Next is when the page will look different without any input; zero if never.
	Next time.Time
	// Hand is set when the pointer is over something that a click would act on.
	Hand bool

	scope     scope
	nodes     []access.Node
	wheels    []wheelArea
	viewports []*Viewport
	popup     func()
	popupOpen bool
	stale     bool // it must be described again
	dimmedAt  int  // how many marks there were when the page was last covered

	// What Check looks at.
	texts    []placedText
	layer    int
	problems []string
}

// scope tells what holds the things that are being described just now.
type scope struct {
	parent   string // a node's ID
	viewport *Viewport
	list     string // its ID, or "" outside any
	item     int    // of that list, counted from 1
}

// TextScale is the text size as a factor, from 1 to 2.
func (p *Page) TextScale() float64 {
	const normal = 100
	return float64(max(normal, p.TextSize)) / normal
}

// Styled returns a type style at the player's text size.
func (p *Page) Styled(style theme.Type) theme.Type {
	return style.Scaled(p.TextScale())
}

// Wide reports whether a panel fits beside the board better than around it.
func (p *Page) Wide() bool {
	const (
		leastWidth  = 760
		leastAspect = 1.15
	)
	return p.Bounds.W >= leastWidth && p.Bounds.W >= p.Bounds.H*leastAspect
}

// Cramped reports whether the window is so small that margins should be narrow.
func (p *Page) Cramped() bool {
	const roomySide = 660
	return min(p.Bounds.W, p.Bounds.H) < roomySide
}

// Cover dims what is on the page so far and puts it out of reach, for a dialog.
func (p *Page) Cover() {
	p.putOutOfReach()
	if len(p.Marks) != p.dimmedAt {
		p.Fill(p.Bounds, 0, theme.Dimming)
		p.dimmedAt = len(p.Marks)
	}
}

func (p *Page) putOutOfReach() {
	p.Controls = p.Controls[:0]
	p.nodes = p.nodes[:0]
	p.wheels = nil
	p.viewports = nil
	p.Primary = ""
	p.Caret = layout.Rect{}
	p.Hand = false
	p.NewLayer()
}

// NewLayer says that what follows is meant to lie over the text so far.
func (p *Page) NewLayer() {
	p.layer++
}

// WithPalette describes something in other colours.
func (p *Page) WithPalette(palette theme.Palette, describe func()) {
	own := p.Palette
	p.Palette = palette
	describe()
	p.Palette = own
}

// OnDark describes something that lies on a tray or a badge, which are dark in every theme.
func (p *Page) OnDark(describe func()) {
	if p.Outlined {
		p.WithPalette(theme.Contrast, describe)
		return
	}
	p.WithPalette(theme.Dark, describe)
}

// SetPopup keeps the open menu back, for ShowPopup to describe over everything else.
func (p *Page) SetPopup(describe func()) {
	p.popup = describe
}

// ShowPopup describes the open menu, if there is one, and puts all else out of reach.
func (p *Page) ShowPopup() {
	if p.popup == nil {
		return
	}
	p.putOutOfReach()
	p.popup()
	p.popup = nil
	p.popupOpen = true
}

// Invalidate says that describing the page has changed its layout, so that it must be described again.
func (p *Page) Invalidate() {
	p.stale = true
	p.ChangesAt(p.Now)
}
