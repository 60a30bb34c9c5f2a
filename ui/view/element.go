// Package view lays screens out from their measured text.
//
// A screen builds a fresh tree of elements for each page, and shows it with
// [Screen], [Stage], [Dialog] or [Show]. Elements wrap, stack or scroll where
// they do not fit; nothing shrinks, is clipped or is left out.
//
// An element that is nil, or a text that is empty, takes no room.
package view

import (
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/widget"
)

// Element is a part of a screen that can measure and draw itself.
type Element interface {
	// Width tells the widths that suit it. In less than the least, it stacks its parts or breaks words.
	Width(p *widget.Page) layout.Span
	// Height tells the heights that suit it at a width. In less than the natural one, a part of it scrolls.
	Height(p *widget.Page, width float64) layout.Span
	// Draw describes it on the page.
	Draw(p *widget.Page, r layout.Rect)
}

// tolerance forgives the rounding of lengths, in points.
const tolerance = 0.01

// If returns an element if a condition holds, and otherwise nothing.
func If(condition bool, e Element) Element {
	if !condition {
		return nil
	}
	return e
}

// isAbsent reports whether an element has nothing to show.
func isAbsent(e Element) bool {
	switch e := e.(type) {
	case nil:
		return true
	case *Label:
		return e.text == ""
	case *Stack:
		return len(e.children) == 0
	default:
		return false
	}
}

func present(elements []Element) []Element {
	kept := make([]Element, 0, len(elements))
	for _, e := range elements {
		if !isAbsent(e) {
			kept = append(kept, e)
		}
	}
	return kept
}

// orBlank returns an element that can be measured and drawn, even for nil.
func orBlank(e Element) Element {
	if e == nil {
		return Column()
	}
	return e
}

// widest is the span of widths that covers each of some elements.
func widest(p *widget.Page, elements []Element) layout.Span {
	var span layout.Span
	for _, e := range elements {
		span = span.Max(e.Width(p))
	}
	return span
}

// tallest is the natural height of the tallest of some elements, at a width.
func tallest(p *widget.Page, elements []Element, width float64) float64 {
	height := 0.0
	for _, e := range elements {
		height = max(height, e.Height(p, width).Natural)
	}
	return height
}

// gaps is the length of the gaps between so many things.
func gaps(count int, gap float64) layout.Span {
	return layout.Exactly(float64(max(0, count-1)) * gap)
}

// measures remembers an element's last answers, since each of its ancestors asks for them again.
type measures struct {
	widthFor *widget.Page
	width    layout.Span

	heightFor *widget.Page
	heightAt  float64
	height    layout.Span
}

func (m *measures) rememberWidth(p *widget.Page, measure func(*widget.Page) layout.Span) layout.Span {
	if m.widthFor != p {
		m.width = measure(p)
		m.widthFor = p
	}
	return m.width
}

func (m *measures) rememberHeight(
	p *widget.Page, width float64, measure func(*widget.Page, float64) layout.Span,
) layout.Span {
	if m.heightFor != p || m.heightAt != width {
		m.height = measure(p, width)
		m.heightFor = p
		m.heightAt = width
	}
	return m.height
}

// composite is an element made of others. They are put together when it is
// first measured, by when its options have been set and the page is known.
type composite struct {
	build func(p *widget.Page) Element
	built Element
}

func compose(build func(p *widget.Page) Element) *composite {
	return &composite{build: build}
}

func (c *composite) parts(p *widget.Page) Element {
	if c.built == nil {
		c.built = c.build(p)
	}
	return c.built
}

func (c *composite) Width(p *widget.Page) layout.Span {
	return c.parts(p).Width(p)
}

func (c *composite) Height(p *widget.Page, width float64) layout.Span {
	return c.parts(p).Height(p, width)
}

func (c *composite) Draw(p *widget.Page, r layout.Rect) {
	c.parts(p).Draw(p, r)
}

// decorated measures as its element does, and draws in a way of its own.
type decorated struct {
	Element
	draw func(p *widget.Page, r layout.Rect)
}

func (d decorated) Draw(p *widget.Page, r layout.Rect) {
	d.draw(p, r)
}
