// Package layout is the geometry of the window. Lengths are in points, which
// [Zoom] and the display's scale turn into pixels.
package layout

// Rect holds its top and left edges, but not its bottom and right.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size whose middle is p.
func Around(p Point, w, h float64) Rect {
	return Rect{X: p.X - w/2, Y: p.Y - h/2, W: w, H: h}
}

// Min is the top left corner.
func (r Rect) Min() Point {
	return Point{X: r.X, Y: r.Y}
}

// Size is the width and the height.
func (r Rect) Size() Point {
	return Point{X: r.W, Y: r.H}
}

// Right is the x of the right edge.
func (r Rect) Right() float64 {
	return r.X + r.W
}

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 {
	return r.Y + r.H
}

// Centre is the middle.
func (r Rect) Centre() Point {
	return Point{X: r.X + r.W/2, Y: r.Y + r.H/2}
}

// Empty reports whether r holds no point.
func (r Rect) Empty() bool {
	return r.W <= 0 || r.H <= 0
}

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Move returns r shifted by p.
func (r Rect) Move(p Point) Rect {
	r.X += p.X
	r.Y += p.Y
	return r
}

// MoveInto returns r shifted as little as puts it inside room.
func (r Rect) MoveInto(room Rect) Rect {
	r.X = max(room.X, min(r.X, room.Right()-r.W))
	r.Y = max(room.Y, min(r.Y, room.Bottom()-r.H))
	return r
}

// Inset returns r less a margin at the sides and one at the top and bottom.
func (r Rect) Inset(x, y float64) Rect {
	return Rect{X: r.X + x, Y: r.Y + y, W: r.W - 2*x, H: r.H - 2*y}
}

// Intersect returns what r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	shared := Rect{X: max(r.X, s.X), Y: max(r.Y, s.Y)}
	shared.W = min(r.Right(), s.Right()) - shared.X
	shared.H = min(r.Bottom(), s.Bottom()) - shared.Y
	return shared
}

// Middle returns the middle of r, no larger than w by h.
func (r Rect) Middle(w, h float64) Rect {
	return Around(r.Centre(), min(w, r.W), min(h, r.H))
}

// Fit returns the largest rectangle in the middle of r with a width-to-height ratio.
func (r Rect) Fit(aspect float64) Rect {
	return r.Middle(r.H*aspect, r.W/aspect)
}

// CutTop takes a strip off the top of r, and then a gap.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{X: r.X, Y: r.Y, W: r.W, H: h}
	r.Y += h + gap
	r.H -= h + gap
	return strip
}

// CutBottom takes a strip off the bottom of r, and then a gap.
func (r *Rect) CutBottom(h, gap float64) Rect {
	r.H -= h + gap
	return Rect{X: r.X, Y: r.Bottom() + gap, W: r.W, H: h}
}

// CutLeft takes a strip off the left of r, and then a gap.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{X: r.X, Y: r.Y, W: w, H: r.H}
	r.X += w + gap
	r.W -= w + gap
	return strip
}

// CutRight takes a strip off the right of r, and then a gap.
func (r *Rect) CutRight(w, gap float64) Rect {
	r.W -= w + gap
	return Rect{X: r.Right() + gap, Y: r.Y, W: w, H: r.H}
}

// Split divides r into equal parts with gaps between, row by row.
func (r Rect) Split(cols, rows int, gap float64) []Rect {
	across := (r.W + gap) / float64(cols)
	down := (r.H + gap) / float64(rows)
	parts := make([]Rect, 0, cols*rows)
	for row := range rows {
		for col := range cols {
			parts = append(parts, Rect{
				X: r.X + float64(col)*across,
				Y: r.Y + float64(row)*down,
				W: across - gap,
				H: down - gap,
			})
		}
	}
	return parts
}
