// Package layout is the geometry of the window: rectangles to cut a screen
// into. Lengths are in points, which [Zoom] and the display's scale turn
// into pixels.
package layout

import "math"

// Point is a place in the window, or the distance between two.
type Point struct{ X, Y float64 }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the way from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot is the scalar product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Rect holds its top and left edges, but not its bottom and right.
type Rect struct{ X, Y, W, H float64 }

// Min is the top left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Size is the width and the height.
func (r Rect) Size() Point { return Point{r.W, r.H} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r holds no point.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Move returns r shifted by p.
func (r Rect) Move(p Point) Rect { return Rect{r.X + p.X, r.Y + p.Y, r.W, r.H} }

// Inset returns r less a margin at the sides and one at the top and bottom.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Intersect returns what r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, min(r.Right(), s.Right()) - x, min(r.Bottom(), s.Bottom()) - y}
}

// Around returns the rectangle of a size whose middle is p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Middle returns the middle of r, no larger than w by h.
func (r Rect) Middle(w, h float64) Rect { return Around(r.Centre(), min(w, r.W), min(h, r.H)) }

// Fit returns the largest rectangle in the middle of r with a width-to-height ratio.
func (r Rect) Fit(aspect float64) Rect { return r.Middle(r.H*aspect, r.W/aspect) }

// CutTop takes a strip off the top of r, and then a gap.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom takes a strip off the bottom of r, and then a gap.
func (r *Rect) CutBottom(h, gap float64) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Bottom() + gap, r.W, h}
}

// CutLeft takes a strip off the left of r, and then a gap.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight takes a strip off the right of r, and then a gap.
func (r *Rect) CutRight(w, gap float64) Rect {
	r.W -= w + gap
	return Rect{r.Right() + gap, r.Y, w, r.H}
}

// Split divides r into equal parts with gaps between, row by row.
func (r Rect) Split(cols, rows int, gap float64) []Rect {
	w, h := (r.W+gap)/float64(cols), (r.H+gap)/float64(rows)
	parts := make([]Rect, cols*rows)
	for i := range parts {
		parts[i] = Rect{r.X + float64(i%cols)*w, r.Y + float64(i/cols)*h, w - gap, h - gap}
	}
	return parts
}

// Zoom is how much larger than designed everything is drawn in a window of a
// size. Its floor keeps text legible, and leaves the smallest window 564 points
// each way; its steps spare the glyph cache while a window is being resized.
func Zoom(width, height float64) float64 {
	const designLong, designShort, floor, steps = 1040, 720, 0.85, 20
	zoom := min(max(width, height)/designLong, min(width, height)/designShort)
	return max(floor, math.Floor(zoom*steps)/steps)
}
