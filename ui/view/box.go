package view

import (
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Padded leaves a margin of x at an element's sides, and of y above and below it.
func Padded(x, y float64, e Element) Element {
	return padded{child: orBlank(e), x: x, y: y}
}

type padded struct {
	child Element
	x, y  float64
}

func (b padded) Width(p *widget.Page) layout.Span {
	return b.child.Width(p).Add(layout.Exactly(2 * b.x))
}

func (b padded) Height(p *widget.Page, width float64) layout.Span {
	return b.child.Height(p, width-2*b.x).Add(layout.Exactly(2 * b.y))
}

func (b padded) Draw(p *widget.Page, r layout.Rect) {
	b.child.Draw(p, r.Inset(b.x, b.y))
}

// Aligned keeps an element to its natural size, at the left, centre or right
// of its room and in the middle of its height.
func Aligned(align widget.Align, e Element) Element {
	if isAbsent(e) {
		return nil
	}
	return aligned{Element: e, align: align}
}

// Centred keeps an element to its natural size, in the middle of its room.
func Centred(e Element) Element {
	return Aligned(widget.Centre, e)
}

type aligned struct {
	Element
	align widget.Align
}

func (a aligned) Height(p *widget.Page, width float64) layout.Span {
	return a.Element.Height(p, min(width, a.Width(p).Natural))
}

func (a aligned) Draw(p *widget.Page, r layout.Rect) {
	place := r.Middle(a.Width(p).Natural, a.Height(p, r.W).Natural)
	place.X = r.X + (r.W-place.W)*float64(a.align)
	a.Element.Draw(p, place)
}

// Middle keeps an element to its natural height, in the middle of its room.
func Middle(e Element) Element {
	e = orBlank(e)
	return decorated{Element: e, draw: func(p *widget.Page, r layout.Rect) {
		e.Draw(p, r.Middle(r.W, e.Height(p, r.W).Natural))
	}}
}

// Width gives an element a width, which grows with the text size. In a row it
// takes that width if it can; in more room than that, it stays in the middle.
func Width(width float64, e Element) Element {
	if isAbsent(e) {
		return nil
	}
	return limited{child: e, width: width}
}

type limited struct {
	child Element
	width float64
}

func (l limited) Width(p *widget.Page) layout.Span {
	least := l.child.Width(p).Least
	return layout.Span{Least: least, Natural: max(least, l.width*p.TextScale())}
}

func (l limited) Height(p *widget.Page, width float64) layout.Span {
	return l.child.Height(p, min(width, l.Width(p).Natural))
}

func (l limited) Draw(p *widget.Page, r layout.Rect) {
	l.child.Draw(p, r.Middle(l.Width(p).Natural, r.H))
}

// AtLeast makes an element no smaller than a width and a height.
func AtLeast(width, height float64, e Element) Element {
	return atLeast{Element: orBlank(e), width: width, height: height}
}

type atLeast struct {
	Element
	width, height float64
}

func (a atLeast) Width(p *widget.Page) layout.Span {
	return a.Element.Width(p).Max(layout.Exactly(a.width))
}

func (a atLeast) Height(p *widget.Page, width float64) layout.Span {
	return a.Element.Height(p, width).Max(layout.Exactly(a.height))
}

// Corner lays a small element, such as a menu's button, over the top right corner of a picture.
func Corner(picture, small Element) Element {
	if isAbsent(small) {
		return picture
	}
	return decorated{Element: picture, draw: func(p *widget.Page, r layout.Rect) {
		picture.Draw(p, r)
		inside := r.Inset(theme.Tight, theme.Tight)
		corner := inside.CutRight(min(inside.W, small.Width(p).Natural), 0)
		corner.H = small.Height(p, corner.W).Natural
		small.Draw(p, corner)
	}}
}
