package pictures

import (
	"image"
	"math"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/assets/picture"
	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
)

const mostZoom = 4.0

// crop is a frame while it is being chosen. It is measured in the turned picture's pixels.
type crop struct {
	extent image.Rectangle // of the turned picture
	turns  int
	whole  bool
	aspect float64 // the frame's width over its height
	zoom   float64 // 1 is the largest frame that fits
	centre layout.Point
}

// newCrop starts from a frame. If that is the whole picture, zooming in gives a shape that suits the board.
func newCrop(extent image.Rectangle, frame picture.Frame, size game.Size) crop {
	c := crop{
		extent: extent,
		turns:  frame.Turns,
		whole:  frame.Rect == extent,
		centre: rectOf(frame.Rect).Centre(),
	}
	shape := frame.Rect.Size()
	if c.whole {
		shape = gallery.Shape(extent.Size(), size)
	}
	c.aspect = float64(shape.X) / float64(shape.Y)
	c.zoom = max(1, c.largest().W/float64(frame.Rect.Dx()))
	return c
}

func rectOf(r image.Rectangle) layout.Rect {
	return layout.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

func (c *crop) largest() layout.Rect { return rectOf(c.extent).Fit(c.aspect) }

// rect is the part chosen.
func (c *crop) rect() layout.Rect {
	all := rectOf(c.extent)
	if c.whole {
		return all
	}
	return layout.Around(c.centre, c.largest().W/c.zoom, c.largest().H/c.zoom).MoveInto(all)
}

// frame is the part chosen, in whole pixels.
func (c *crop) frame() picture.Frame {
	r := c.rect()
	corner := image.Pt(int(math.Round(r.X)), int(math.Round(r.Y)))
	sides := image.Pt(max(1, int(math.Round(r.W))), max(1, int(math.Round(r.H))))
	part := image.Rectangle{Min: corner, Max: corner.Add(sides)}
	return picture.Frame{Turns: c.turns, Rect: part.Intersect(c.extent)}
}

func (c *crop) moveTo(centre layout.Point) {
	if !c.whole {
		c.centre = centre
		// rect stays inside the picture. Taking its centre makes a frame at the edge follow a drag back at once.
		c.centre = c.rect().Centre()
	}
}

func (c *crop) zoomTo(zoom float64) {
	c.whole = false
	c.zoom = min(mostZoom, max(1, zoom))
	c.moveTo(c.centre)
}

// turned is the same part of the picture, after another quarter turn clockwise.
func (c *crop) turned() picture.Frame {
	const quarters = 4
	r := c.frame().Rect
	height := c.extent.Dy()
	return picture.Frame{
		Turns: (c.turns + 1) % quarters,
		Rect:  image.Rect(height-r.Max.Y, r.Min.X, height-r.Min.Y, r.Max.X),
	}
}
