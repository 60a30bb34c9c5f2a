package main

func (c *canvas) ripple(p point, length float64, colour ink) {
	c.brush(curve(p.x-length/2, p.y, p.x, p.y+c.jitter(length*.035), p.x+length/2, p.y), 1+length*.05, colour)
}

// reflection trails broken strokes of a colour below something on the water.
func (c *canvas) reflection(x, y, width, depth float64, colour ink) {
	for drop := 0.0; drop < depth; drop += 5 {
		left := 1 - drop/depth
		c.ripple(
			point{x + c.jitter(width*.2), y + drop},
			width*c.between(.4, 1)*(.5+left/2),
			colour.alpha(.15+left*.65),
		)
	}
}

func (c *canvas) bubble(p point, radius float64) {
	c.dot(p, radius, c.radial("#ffffff08", "#ffffff10", "#ffffff28", "#ffffffaa"))
	c.dot(p.step(-130, radius*.5), radius*.22, "#ffffffdd")
}
