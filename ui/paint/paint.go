// Package paint describes a frame as a list of marks. Screens make the list
// and never draw; comparing two lists shows what, if anything, to draw again.
package paint

import (
	"image"
	"image/color"
	"math"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
)

// Kind is what a mark looks like.
type Kind int

// The kinds of mark.
const (
	Fill     Kind = iota // Rect, with round corners
	Outline              // the inside edge of Rect
	Text                 // one line, from the left of Rect
	Picture              // a part of Image, with round corners
	Icon                 // in Rect, which is square
	Shadow               // round Rect, fading to nothing over Thickness
	Backdrop             // the few pixels of Image, blended across Rect
	Line                 // from Points[0] to Points[1]
)

// Mark is one thing drawn. Marks are comparable.
type Mark struct {
	Kind       Kind
	Rect, Clip layout.Rect
	Color      color.NRGBA // a Picture is multiplied by it
	Foot       color.NRGBA // if not zero, Color shades into it towards the bottom
	Square     Corners     // that are not round
	Radius     float64
	Thickness  float64
	Points     [2]layout.Point

	Text string
	Type theme.Type
	Icon icon.Icon

	// Image, which never changes, is scaled to cover Whole, and Rect shows the
	// part of that which starts at Offset.
	Image         *image.RGBA
	Whole, Offset layout.Point
}

// Corners is a set of a rectangle's corners.
type Corners uint8

// The corners, clockwise.
const (
	TopLeft Corners = 1 << iota
	TopRight
	BottomRight
	BottomLeft
)

// Shift moves a mark, and fades it to a share of its opacity.
func (m *Mark) Shift(by layout.Point, opacity float64) {
	m.Rect = m.Rect.Move(by)
	m.Points = [2]layout.Point{m.Points[0].Add(by), m.Points[1].Add(by)}
	m.Color = theme.Fade(m.Color, opacity)
	m.Foot = theme.Fade(m.Foot, opacity)
}

// Canvas collects marks, back to front.
type Canvas struct {
	Marks []Mark
	Clip  layout.Rect
}

// Add puts a mark on top, unless none of it would show.
func (c *Canvas) Add(m Mark) {
	m.Clip = c.Clip
	if m.Color.A > 0 && !m.Rect.Intersect(c.Clip).Empty() {
		c.Marks = append(c.Marks, m)
	}
}

// Fill paints a rectangle with round corners.
func (c *Canvas) Fill(r layout.Rect, radius float64, ink color.NRGBA) {
	c.Add(Mark{Kind: Fill, Rect: r, Radius: radius, Color: ink})
}

// Gradient is Fill with one colour at the top and another at the bottom.
func (c *Canvas) Gradient(r layout.Rect, radius float64, top, foot color.NRGBA) {
	c.Add(Mark{Kind: Fill, Rect: r, Radius: radius, Color: top, Foot: foot})
}

// Shadow paints the shadow of an opaque shape that is about to fill r. In a
// bright colour, it is a glow.
func (c *Canvas) Shadow(r layout.Rect, radius, blur float64, ink color.NRGBA) {
	c.Add(Mark{Kind: Shadow, Rect: r.Move(layout.Point{Y: blur / 4}), Radius: radius, Thickness: blur, Color: ink})
}

// Icon paints an icon, as large as fits in the middle of r.
func (c *Canvas) Icon(r layout.Rect, symbol icon.Icon, ink color.NRGBA) {
	if symbol != "" {
		c.Add(Mark{Kind: Icon, Rect: r.Fit(1), Icon: symbol, Color: ink})
	}
}

// Outline paints the inside edge of a rectangle with round corners.
func (c *Canvas) Outline(r layout.Rect, radius, thickness float64, ink color.NRGBA) {
	c.Add(Mark{Kind: Outline, Rect: r, Radius: radius, Thickness: thickness, Color: ink})
}

// Picture covers r with a picture, cropping rather than stretching it.
func (c *Canvas) Picture(r layout.Rect, radius float64, img *image.RGBA) {
	c.Add(Mark{Kind: Picture, Rect: r, Radius: radius, Color: theme.White, Image: img, Whole: r.Size()})
}

// Line paints a straight line.
func (c *Canvas) Line(from, to layout.Point, thickness float64, ink color.NRGBA) {
	middle := from.Add(to).Mul(0.5)
	bounds := layout.Around(middle, math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)).Inset(-thickness, -thickness)
	c.Add(Mark{Kind: Line, Rect: bounds, Points: [2]layout.Point{from, to}, Thickness: thickness, Color: ink})
}

// DashedOutline paints a broken line round the inside edge of a rectangle.
func (c *Canvas) DashedOutline(r layout.Rect, thickness float64, ink color.NRGBA) {
	period := 4.5 * thickness // of one dash and the space after it
	space := 1.8 * thickness
	dashesIn := func(length float64) int { return max(1, int(length/period)) }
	sides := []layout.Rect{
		{X: r.X, Y: r.Y, W: r.W, H: thickness},
		{X: r.X, Y: r.Bottom() - thickness, W: r.W, H: thickness},
		{X: r.X, Y: r.Y, W: thickness, H: r.H},
		{X: r.Right() - thickness, Y: r.Y, W: thickness, H: r.H},
	}
	for _, side := range sides {
		for _, dash := range side.Split(dashesIn(side.W), dashesIn(side.H), space) {
			c.Fill(dash, thickness/2, ink)
		}
	}
}
