// Package paint describes a frame as a list of marks. Screens make the list
// and never draw; comparing two lists shows what, if anything, to draw again.
package paint

import (
	"image"
	"image/color"

	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
)

// Kind is what a mark looks like.
type Kind int

// The kinds of mark.
const (
	Fill     Kind = iota // Rect, with round corners
	Outline              // the inside edge of Rect
	Text                 // one line, from the left of Rect
	Picture              // a part of Image, with round corners
	Triangle             // between the Points
	Line                 // from Points[0] to Points[1]
)

// Mark is one thing drawn. Marks are comparable, and none reaches outside its Rect.
type Mark struct {
	Kind       Kind
	Rect, Clip layout.Rect
	Color      color.NRGBA // of a Picture, only the opacity counts
	Radius     float64
	Thickness  float64
	Points     [3]layout.Point

	Text string
	Type theme.Type

	// Image, which never changes, is scaled to cover Whole, and Rect shows the
	// part of that which starts at Offset.
	Image         *image.RGBA
	Whole, Offset layout.Point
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
	bounds := boundsOf(from, to, to).Inset(-thickness, -thickness)
	c.Add(Mark{Kind: Line, Rect: bounds, Points: [3]layout.Point{from, to}, Thickness: thickness, Color: ink})
}

// Arrowhead paints a triangle that points in a direction, given as a unit vector.
func (c *Canvas) Arrowhead(centre, direction layout.Point, size float64, ink color.NRGBA) {
	base, side := centre.Sub(direction.Mul(size*0.36)), layout.Point{X: -direction.Y, Y: direction.X}.Mul(size/2)
	points := [3]layout.Point{centre.Add(direction.Mul(size * 0.56)), base.Add(side), base.Sub(side)}
	c.Add(Mark{Kind: Triangle, Rect: boundsOf(points[0], points[1], points[2]), Points: points, Color: ink})
}

func boundsOf(a, b, c layout.Point) layout.Rect {
	x, y := min(a.X, b.X, c.X), min(a.Y, b.Y, c.Y)
	return layout.Rect{X: x, Y: y, W: max(a.X, b.X, c.X) - x, H: max(a.Y, b.Y, c.Y) - y}
}
