package view

import (
	"image/color"
	"math"

	"slidepuzzle/ui/access"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Drawing is room for something that a screen draws itself, such as a board or a picture.
type Drawing struct {
	draw        func(p *widget.Page, r layout.Rect)
	name        string
	width       float64
	height      float64
	aspect      float64
	leastHeight float64
}

// Canvas calls draw with its room. It asks for none until it is given a Size or an Aspect, or is made to [Grow].
func Canvas(draw func(p *widget.Page, r layout.Rect)) *Drawing {
	return &Drawing{draw: draw}
}

// Size gives the drawing a fixed size, in the middle of its room. A side of 0 takes all that there is.
func (d *Drawing) Size(width, height float64) *Drawing {
	d.width = width
	d.height = height
	return d
}

// Aspect makes the drawing as large as fits with a width-to-height ratio. Its height follows from its width.
func (d *Drawing) Aspect(aspect float64) *Drawing {
	d.aspect = aspect
	return d
}

// ShrinksTo lets the drawing be as low as a height, where that saves its screen from scrolling.
func (d *Drawing) ShrinksTo(height float64) *Drawing {
	d.leastHeight = height
	return d
}

// Named tells a screen reader what the drawing shows. Without a name, it is passed over.
func (d *Drawing) Named(name string) *Drawing {
	d.name = name
	return d
}

// Width is part of [Element].
func (d *Drawing) Width(*widget.Page) layout.Span {
	return layout.Exactly(max(d.width, d.leastHeight*d.aspect))
}

// Height is part of [Element].
func (d *Drawing) Height(_ *widget.Page, width float64) layout.Span {
	span := layout.Exactly(d.height)
	if d.aspect > 0 {
		span = layout.Exactly(width / d.aspect)
	}
	if d.leastHeight > 0 {
		span.Least = min(span.Natural, d.leastHeight)
	}
	return span
}

// Draw is part of [Element].
func (d *Drawing) Draw(p *widget.Page, r layout.Rect) {
	if d.width > 0 {
		r = r.Middle(d.width, r.H)
	}
	if d.height > 0 {
		r = r.Middle(r.W, d.height)
	}
	if d.aspect > 0 {
		r = r.Fit(d.aspect)
	}
	if d.name != "" {
		p.Describe(access.Node{Role: access.Picture, Name: d.name, Rect: r})
	}
	d.draw(p, r)
}

// Icon is an icon that suits text of a style, and has that text's colour. It may be empty.
func Icon(symbol icon.Icon, style theme.Type) Element {
	return tonedIcon(symbol, style, ordinaryTone)
}

// AccentIcon is Icon in the colour of links.
func AccentIcon(symbol icon.Icon, style theme.Type) Element {
	return tonedIcon(symbol, style, accentTone)
}

func tonedIcon(symbol icon.Icon, style theme.Type, t tone) Element {
	if symbol == "" {
		return nil
	}
	return square(style, func(p *widget.Page, r layout.Rect) {
		p.Icon(r, symbol, t.ink(p))
	})
}

// square is a drawing whose side is the height of a line of text.
func square(style theme.Type, draw func(p *widget.Page, r layout.Rect)) Element {
	return compose(func(p *widget.Page) Element {
		side := math.Floor(p.Styled(style).Line())
		return Canvas(draw).Size(side, side)
	})
}

// Disc is a letter or a number on a bright round patch, such as a player's initial or a step's number.
func Disc(text string, colour color.NRGBA) Element {
	return square(theme.Title, func(p *widget.Page, r layout.Rect) {
		p.Fill(r, r.H/2, colour)
		p.Write(r, text, p.Styled(theme.Strong), theme.OnAccent, widget.Centre)
	})
}

// IconDisc is a Disc with an icon on it.
func IconDisc(symbol icon.Icon, colour color.NRGBA) Element {
	return square(theme.Title, func(p *widget.Page, r layout.Rect) {
		margin := r.W / 6
		p.Fill(r, r.H/2, colour)
		p.Icon(r.Inset(margin, margin), symbol, theme.OnAccent)
	})
}

// Divider is a line across a column.
func Divider() Element {
	line := Canvas(func(p *widget.Page, r layout.Rect) {
		p.Fill(r, 0, p.Edge)
	})
	return line.Size(0, theme.Hairline)
}
