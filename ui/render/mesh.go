package render

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// mesh builds a shape from triangles. Its edge is smoothed by a fringe one
// pixel wide that fades to nothing: under software rendering, that is far
// cheaper than Ebitengine's anti-aliased paths.
type mesh struct {
	top, foot color.NRGBA // the ink at the top and the bottom of box
	box       image.Rectangle
	square    paint.Corners
	vertices  []ebiten.Vertex
	indices   []uint16
}

// ring is a closed line of vertices, clockwise.
type ring struct{ first, count uint16 }

func (m *mesh) reset(mark *paint.Mark, box image.Rectangle) {
	*m = mesh{mark.Color, cmp.Or(mark.Foot, mark.Color), box, mark.Square, m.vertices[:0], m.indices[:0]}
}

func (m *mesh) vertex(p layout.Point, opacity float32) {
	m.inkedVertex(p, theme.Mix(m.top, m.foot, (p.Y-float64(m.box.Min.Y))/float64(max(1, m.box.Dy()))), opacity)
}

func (m *mesh) inkedVertex(p layout.Point, ink color.NRGBA, opacity float32) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: float32(p.X), DstY: float32(p.Y),
		ColorR: float32(ink.R) / 0xFF, ColorG: float32(ink.G) / 0xFF, ColorB: float32(ink.B) / 0xFF,
		ColorA: float32(ink.A) / 0xFF * opacity,
	})
}

// roundRing runs round a box at a distance inside its edge.
func (m *mesh) roundRing(box image.Rectangle, radius, inside float64, opacity float32) ring {
	radius = min(radius, float64(min(box.Dx(), box.Dy()))/2)
	segments := int(math.Ceil(1.3 * math.Sqrt(radius)))
	first := len(m.vertices)
	for i, corner := range [4]image.Point{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}} {
		reach := max(radius, inside)
		bend := reach - inside
		if m.square&(1<<i) != 0 {
			reach, bend = inside, 0
		}
		centre := pointOf(corner).Add([4]layout.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}[i].Mul(reach))
		for step := range segments + 1 {
			sin, cos := math.Sincos((float64(i+2) + float64(step)/float64(segments)) * math.Pi / 2)
			m.vertex(centre.Add(layout.Point{X: cos, Y: sin}.Mul(bend)), opacity)
		}
	}
	return ring{uint16(first), uint16(len(m.vertices) - first)}
}

// join fills the band between two rings of the same length.
func (m *mesh) join(a, b ring) {
	for i := range a.count {
		next := (i + 1) % a.count
		m.indices = append(m.indices, a.first+i, a.first+next, b.first+i, a.first+next, b.first+next, b.first+i)
	}
}

// fill zigzags across a convex ring, which leaves two large triangles to do most of the work.
func (m *mesh) fill(r ring) {
	for low, high := r.first, r.first+r.count-1; high-low > 1 && high > low; low, high = low+1, high-1 {
		m.indices = append(m.indices, low, low+1, high)
		if low+1 < high-1 {
			m.indices = append(m.indices, low+1, high-1, high)
		}
	}
}

func (m *mesh) roundBox(box image.Rectangle, radius float64) {
	if box.Empty() {
		return
	}
	if radius < 0.5 {
		for _, p := range []image.Point{box.Min, {box.Max.X, box.Min.Y}, box.Max, {box.Min.X, box.Max.Y}} {
			m.vertex(pointOf(p), 1)
		}
		m.fill(ring{0, 4})
		return
	}
	// The solid part stops just short of the outer pixels' centres, so that no rounding leaves one out.
	solid := m.roundRing(box, radius, 0.49, 1)
	m.join(solid, m.roundRing(box, radius, -0.5, 0))
	m.fill(solid)
}

func (m *mesh) roundFrame(box image.Rectangle, radius, thickness float64) {
	if box.Empty() {
		return
	}
	radius = max(radius, 0.5)
	outer, inner := m.roundRing(box, radius, 0.5, 1), m.roundRing(box, radius, thickness-0.5, 1)
	m.join(m.roundRing(box, radius, -0.5, 0), outer)
	m.join(outer, inner)
	m.join(inner, m.roundRing(box, radius, thickness+0.5, 0))
}

// shadow is a band along a box's edge that fades outwards. The middle is left
// out, as whatever casts the shadow hides it.
func (m *mesh) shadow(box image.Rectangle, radius, blur float64) {
	radius = max(radius, 0.5)
	previous := m.roundRing(box, radius, blur/2, 1)
	for i, opacity := range []float32{0.85, 0.5, 0.15, 0} { // an S-curve, as a Gaussian blur leaves
		next := m.roundRing(box, radius, blur*float64(1-i)/4, opacity)
		m.join(previous, next)
		previous = next
	}
}

// lattice blends a few pixels across a box, as far as it meets an area. Colours
// between vertices cost nothing, where a stretched texture would.
func (m *mesh) lattice(box, area image.Rectangle, img *image.RGBA) {
	cells := img.Rect.Size().Sub(image.Pt(1, 1))
	corner := func(col, row int) image.Point {
		return box.Min.Add(image.Pt(col*box.Dx()/cells.X, row*box.Dy()/cells.Y))
	}
	for i := range cells.X * cells.Y {
		col, row := i%cells.X, i/cells.X
		if !area.Overlaps(image.Rectangle{corner(col, row), corner(col+1, row+1)}) {
			continue
		}
		for _, p := range [4]image.Point{{col, row}, {col + 1, row}, {col + 1, row + 1}, {col, row + 1}} {
			m.inkedVertex(pointOf(corner(p.X, p.Y)), color.NRGBA(img.RGBAAt(p.X, p.Y)), 1)
		}
		m.fill(ring{uint16(len(m.vertices) - 4), 4})
	}
}

// polygon fills a convex shape whose corners run clockwise on the screen.
func (m *mesh) polygon(corners ...layout.Point) {
	count := len(corners)
	for side, opacity := range []float32{1, 0} {
		for i, corner := range corners {
			before, after := outward(corners[(i+count-1)%count], corner), outward(corner, corners[(i+1)%count])
			mitre := before.Add(after).Mul(1 / (1 + before.Dot(after)))
			m.vertex(corner.Add(mitre.Mul(float64(side)-0.5)), opacity)
		}
	}
	solid := ring{0, uint16(count)}
	m.join(solid, ring{solid.count, solid.count})
	m.fill(solid)
}

func (m *mesh) line(from, to layout.Point, thickness float64) {
	if from == to {
		return
	}
	side := outward(from, to).Mul(thickness / 2)
	along := layout.Point{X: -side.Y, Y: side.X}.Mul(0.5) // so that lines meet without a notch
	from, to = from.Sub(along), to.Add(along)
	m.polygon(from.Add(side), to.Add(side), to.Sub(side), from.Sub(side))
}

// outward is the unit normal of an edge, to its left on the screen.
func outward(from, to layout.Point) layout.Point {
	along := to.Sub(from)
	return layout.Point{X: along.Y, Y: -along.X}.Mul(1 / math.Hypot(along.X, along.Y))
}

// draw paints the shape from src, where source tells which of its points goes where.
func (m *mesh) draw(dst, src *ebiten.Image, filter ebiten.Filter, source func(layout.Point) layout.Point) {
	for i := range m.vertices {
		v := &m.vertices[i]
		p := source(layout.Point{X: float64(v.DstX), Y: float64(v.DstY)})
		v.SrcX, v.SrcY = float32(p.X), float32(p.Y)
	}
	dst.DrawTriangles(m.vertices, m.indices, src, &ebiten.DrawTrianglesOptions{Filter: filter, DisableMipmaps: true})
}
