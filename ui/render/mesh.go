package render

import (
	"cmp"
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/paint"
	"slidepuzzle/ui/theme"
)

// mesh builds a shape from triangles. Its edge is smoothed by a fringe one
// pixel wide that fades to nothing: under software rendering, that is far
// cheaper than Ebitengine's anti-aliased paths.
type mesh struct {
	box           image.Rectangle
	topColour     color.NRGBA
	bottomColour  color.NRGBA
	squareCorners paint.Corners

	vertices []ebiten.Vertex
	indices  []uint16
}

// ring is a run of vertices that makes a closed line, clockwise.
type ring struct {
	first uint16
	count uint16
}

// reset starts on the shape of a mark, which fills a box of pixels.
func (m *mesh) reset(mark *paint.Mark, box image.Rectangle) {
	*m = mesh{
		box:           box,
		topColour:     mark.Color,
		bottomColour:  cmp.Or(mark.Foot, mark.Color),
		squareCorners: mark.Square,
		vertices:      m.vertices[:0],
		indices:       m.indices[:0],
	}
}

// addVertex adds a vertex in the colour that the shape has at its height.
func (m *mesh) addVertex(p layout.Point, opacity float32) {
	down := (p.Y - float64(m.box.Min.Y)) / float64(max(1, m.box.Dy()))
	m.addColouredVertex(p, theme.Mix(m.topColour, m.bottomColour, down), opacity)
}

// addColouredVertex premultiplies the colour by its alpha, as shaders expect.
func (m *mesh) addColouredVertex(p layout.Point, colour color.NRGBA, opacity float32) {
	alpha := float32(colour.A) / 0xFF * opacity
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX:   float32(p.X),
		DstY:   float32(p.Y),
		ColorR: float32(colour.R) / 0xFF * alpha,
		ColorG: float32(colour.G) / 0xFF * alpha,
		ColorB: float32(colour.B) / 0xFF * alpha,
		ColorA: alpha,
	})
}

// lastRing is the ring of the latest vertices.
func (m *mesh) lastRing(count int) ring {
	return ring{first: uint16(len(m.vertices) - count), count: uint16(count)}
}

func (m *mesh) addTriangle(a, b, c uint16) {
	m.indices = append(m.indices, a, b, c)
}

// join fills the band between two rings of the same length.
func (m *mesh) join(a, b ring) {
	for i := range a.count {
		next := (i + 1) % a.count
		m.addTriangle(a.first+i, a.first+next, b.first+i)
		m.addTriangle(a.first+next, b.first+next, b.first+i)
	}
}

// fill zigzags across a convex ring, which leaves two large triangles to do most of the work.
func (m *mesh) fill(r ring) {
	low := r.first
	high := r.first + r.count - 1
	for low+1 < high {
		m.addTriangle(low, low+1, high)
		if low+1 < high-1 {
			m.addTriangle(low+1, high-1, high)
		}
		low++
		high--
	}
}

// mapTexture has each vertex show the pixel of a texture at its own place, shifted and then stretched.
func (m *mesh) mapTexture(shift image.Point, stretch float64) {
	for i := range m.vertices {
		v := &m.vertices[i]
		v.SrcX = (v.DstX + float32(shift.X)) * float32(stretch)
		v.SrcY = (v.DstY + float32(shift.Y)) * float32(stretch)
	}
}

func pointOf(p image.Point) layout.Point {
	return layout.Point{X: float64(p.X), Y: float64(p.Y)}
}
