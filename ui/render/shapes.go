package render

import (
	"image"
	"image/color"
	"math"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
)

// halfPixel is how far a smoothed edge reaches to either side of the true one.
const halfPixel = 0.5

// A corner of a box.
type corner struct {
	name    paint.Corners
	at      image.Point
	inwards layout.Point
	// startAngle is where its arc begins, in quarter turns clockwise from the right.
	startAngle float64
}

func cornersOf(box image.Rectangle) [4]corner {
	return [4]corner{
		{name: paint.TopLeft, at: box.Min, inwards: layout.Point{X: 1, Y: 1}, startAngle: 2},
		{name: paint.TopRight, at: image.Pt(box.Max.X, box.Min.Y), inwards: layout.Point{X: -1, Y: 1}, startAngle: 3},
		{name: paint.BottomRight, at: box.Max, inwards: layout.Point{X: -1, Y: -1}, startAngle: 0},
		{name: paint.BottomLeft, at: image.Pt(box.Min.X, box.Max.Y), inwards: layout.Point{X: 1, Y: -1}, startAngle: 1},
	}
}

// roundRing runs round a box with round corners, inset from its edge.
func (m *mesh) roundRing(box image.Rectangle, radius, inset float64, opacity float32) ring {
	const smoothness = 1.3 // enough segments that no corner of one can be seen
	radius = min(radius, float64(min(box.Dx(), box.Dy()))/2)
	segments := int(math.Ceil(smoothness * math.Sqrt(radius)))
	for _, c := range cornersOf(box) {
		arcRadius := max(0, radius-inset)
		if m.squareCorners&c.name != 0 {
			arcRadius = 0
		}
		centre := pointOf(c.at).Add(c.inwards.Mul(inset + arcRadius))
		for step := range segments + 1 {
			quarterTurns := c.startAngle + float64(step)/float64(segments)
			sin, cos := math.Sincos(quarterTurns * math.Pi / 2)
			m.addVertex(centre.Add(layout.Point{X: cos, Y: sin}.Mul(arcRadius)), opacity)
		}
	}
	return m.lastRing(4 * (segments + 1))
}

func (m *mesh) roundBox(box image.Rectangle, radius float64) {
	if box.Empty() {
		return
	}
	if radius < halfPixel {
		for _, c := range cornersOf(box) {
			m.addVertex(pointOf(c.at), 1)
		}
		m.fill(m.lastRing(4))
		return
	}
	// The solid part reaches just past the outer pixels' centres, so that no rounding leaves one out.
	solid := m.roundRing(box, radius, halfPixel-0.01, 1)
	fringe := m.roundRing(box, radius, -halfPixel, 0)
	m.join(solid, fringe)
	m.fill(solid)
}

func (m *mesh) roundFrame(box image.Rectangle, radius, thickness float64) {
	if box.Empty() {
		return
	}
	radius = max(radius, halfPixel)
	outerFringe := m.roundRing(box, radius, -halfPixel, 0)
	outer := m.roundRing(box, radius, halfPixel, 1)
	inner := m.roundRing(box, radius, thickness-halfPixel, 1)
	innerFringe := m.roundRing(box, radius, thickness+halfPixel, 0)
	m.join(outerFringe, outer)
	m.join(outer, inner)
	m.join(inner, innerFringe)
}

// shadow is a band along a box's edge that fades outwards. The middle is left
// out, as whatever casts the shadow hides it.
func (m *mesh) shadow(box image.Rectangle, radius, blur float64) {
	if box.Empty() {
		return
	}
	opacities := []float32{0.85, 0.5, 0.15, 0} // an S-curve, as a Gaussian blur leaves
	radius = max(radius, halfPixel)
	inset := blur / 2
	previous := m.roundRing(box, radius, inset, 1)
	for _, opacity := range opacities {
		inset -= blur / float64(len(opacities))
		next := m.roundRing(box, radius, inset, opacity)
		m.join(previous, next)
		previous = next
	}
}

// lattice blends a few pixels across a box, as far as it meets an area. Colours
// between vertices cost nothing, where a stretched texture would.
func (m *mesh) lattice(box, area image.Rectangle, colours *image.RGBA) {
	cols := colours.Rect.Dx() - 1
	rows := colours.Rect.Dy() - 1
	placeOf := func(pixel image.Point) image.Point {
		return box.Min.Add(image.Pt(pixel.X*box.Dx()/cols, pixel.Y*box.Dy()/rows))
	}
	for row := range rows {
		for col := range cols {
			cell := image.Rect(col, row, col+1, row+1)
			if !area.Overlaps(image.Rectangle{Min: placeOf(cell.Min), Max: placeOf(cell.Max)}) {
				continue
			}
			for _, c := range cornersOf(cell) {
				m.addColouredVertex(pointOf(placeOf(c.at)), color.NRGBA(colours.RGBAAt(c.at.X, c.at.Y)), 1)
			}
			m.fill(m.lastRing(4))
		}
	}
}

func (m *mesh) line(from, to layout.Point, thickness float64) {
	if from == to {
		return
	}
	along := to.Sub(from).Mul(1 / to.Sub(from).Length())
	left := layout.Point{X: along.Y, Y: -along.X}
	ringAt := func(outset float64, opacity float32) ring {
		sideways := left.Mul(thickness/2 + outset)
		overshoot := along.Mul(thickness/4 + outset) // so that lines meet without a notch
		m.addVertex(from.Sub(overshoot).Add(sideways), opacity)
		m.addVertex(to.Add(overshoot).Add(sideways), opacity)
		m.addVertex(to.Add(overshoot).Sub(sideways), opacity)
		m.addVertex(from.Sub(overshoot).Sub(sideways), opacity)
		return m.lastRing(4)
	}
	solid := ringAt(-halfPixel, 1)
	m.join(solid, ringAt(halfPixel, 0))
	m.fill(solid)
}
