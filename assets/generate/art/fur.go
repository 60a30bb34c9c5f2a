package main

import "image/color"

// coat describes the hairs laid over an underpainting.
type coat struct {
	hairs  int                 // tries over the whole scene; those off the animal are dropped
	length func(point) float64 // in pixels
	flow   func(point) float64 // the direction in which the hair lies
}

// fur renders a smooth underpainting and covers it with hairs, each taking the
// colour under its root, so that markings interlock as they do on an animal.
// It works in scene coordinates: call it outside any place.
func (c *canvas) fur(coat coat, underpaint func(*canvas)) {
	under := newCanvas()
	under.ids = c.ids // the two bodies are joined below and must not share IDs
	underpaint(under)
	c.ids = under.ids
	c.body.WriteString(under.body.String())

	pixels, err := rasterize(under.svg(), side)
	if err != nil {
		c.err = err
		return
	}
	c.scatter(coat.hairs, 0, 0, side, side, func(root point) {
		r, g, b, a := color.NRGBAModel.Convert(pixels.At(int(root.x), int(root.y))).RGBA()
		if a < 0xffff {
			return
		}
		colour := rgb(uint8(r>>8), uint8(g>>8), uint8(b>>8))
		if c.chance(.6) {
			colour = colour.lit(c.between(0, .17))
		} else {
			colour = colour.mix("#7a3410", c.between(0, .1))
		}
		angle, length := coat.flow(root)+c.jitter(11), coat.length(root)*c.between(.6, 1.3)
		middle, width := root.step(angle, length*.45), .7+length*.045
		tip := middle.step(angle+c.jitter(18), length*.55)
		c.fill(shape{root, middle.step(angle+90, width), tip, middle.step(angle-90, width)}, colour.alpha(.85))
	})
}
