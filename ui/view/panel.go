package view

import (
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Look is the surface that a panel or a control shows.
type Look int

// The looks.
const (
	Raised Look = iota // a button's, and a card's unless it is given another
	Glass              // a panel's, for a card that lies straight on the backdrop
	Bright             // the one thing on a screen that a player most likely wants
	Paper              // a print, with dark text
	Sunken             // darker than what is round it
	Dashed             // an empty place, to be filled
	Badge              // dark with white text, to lie on a picture
	Bare               // none, for a card that is all picture

	flat    // nothing until the pointer is over it
	segment // flat, and inverted when it is chosen
	sheet   // a dialog's or a menu's
)

// paint draws a surface. It returns the room for what lies on it, and the colours for that.
func (look Look) paint(p *widget.Page, r layout.Rect, radius float64, state widget.State) (layout.Rect, theme.Palette) {
	palette := p.Palette
	switch look {
	case Raised:
		fill := p.Raised
		if state.Hovered {
			fill = p.Hovered
		}
		p.Glass(r, radius, fill)
	case Glass:
		p.Glass(r, radius, p.Panel)
		highlight(p, r, radius, state)
	case Bright:
		top := p.BrightFace(r, radius, state)
		return r.Move(top.Centre().Sub(r.Centre())), palette.WithInk(theme.OnAccent)
	case Paper:
		p.Shadow(r, radius, theme.ButtonBlur, theme.LightShadow)
		p.Fill(r, radius, theme.Paper)
		palette = palette.OnPaper()
	case Sunken:
		p.Fill(r, radius, p.Well)
		outlineForContrast(p, r, radius)
	case Dashed:
		highlight(p, r, theme.Tight, state)
		p.DashedOutline(r, theme.Border, p.Muted)
	case Badge:
		p.Fill(r, radius, p.Badge)
		outlineForContrast(p, r, radius)
		palette = palette.WithInk(theme.White)
	case flat, segment:
		highlight(p, r, radius, state)
	case sheet:
		p.Shadow(r, radius, theme.SheetBlur, theme.DeepShadow)
		p.Glass(r, radius, p.Sheet)
	case Bare:
	}
	return r, palette
}

func highlight(p *widget.Page, r layout.Rect, radius float64, state widget.State) {
	if !state.Hovered {
		return
	}
	if p.Outlined {
		p.Glass(r, radius, p.Hovered)
		return
	}
	p.Fill(r, radius, p.Raised)
}

// outlineForContrast gives a line to a surface that other themes tell by its shade alone.
func outlineForContrast(p *widget.Page, r layout.Rect, radius float64) {
	if p.Outlined {
		p.Outline(r, radius, theme.Border, p.Edge)
	}
}

// Surface is a panel.
type Surface struct {
	composite
	look    Look
	padding layout.Point
	radius  float64
	lit     bool
}

// Panel puts a column of elements on a surface. It fills whatever room it is given.
func Panel(children ...Element) *Surface {
	s := &Surface{
		look:    Glass,
		padding: layout.Point{X: theme.Pad, Y: theme.Pad},
		radius:  theme.PanelRadius,
	}
	s.build = func(*widget.Page) Element {
		return Padded(s.padding.X, s.padding.Y, filling(children))
	}
	return s
}

// filling is a column of some elements. If there is only one, it is given all the room.
func filling(children []Element) Element {
	children = present(children)
	if len(children) == 1 {
		return children[0]
	}
	return Column(children...)
}

// Look sets the surface, which is otherwise [Glass].
func (s *Surface) Look(look Look) *Surface {
	s.look = look
	s.radius = theme.Radius
	return s
}

// Padding sets the margin at the sides, and above and below, which is otherwise [theme.Pad].
func (s *Surface) Padding(x, y float64) *Surface {
	s.padding = layout.Point{X: x, Y: y}
	return s
}

// Lit rings the panel, to mark the one that matters now.
func (s *Surface) Lit(lit bool) *Surface {
	s.lit = lit
	return s
}

// Draw is part of [Element].
func (s *Surface) Draw(p *widget.Page, r layout.Rect) {
	radius := min(s.radius, r.H/3)
	inside, palette := s.look.paint(p, r, radius, widget.State{})
	if s.lit {
		p.ChosenRing(r, radius)
	}
	p.WithPalette(palette, func() { s.composite.Draw(p, inside) })
}
