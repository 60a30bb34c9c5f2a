package main

import "slices"

// crag is an angular rock, split into faces that are lit from the left.
func (c *canvas) crag(x, y, rx, ry float64, colours ramp) {
	apex := point{x + c.jitter(rx*.4), y - ry*c.between(.1, .5)}
	corners := sample(7, func(t float64) point {
		angle := t*360 + c.jitter(16)
		return point{x + rx*cos(angle), y + ry*sin(angle)}
	})
	corners[7] = corners[0]
	c.fill(corners, colours[0])
	for i, corner := range corners[1:] {
		light := .45 + .4*cos(apex.bearing(corner)+125) + c.jitter(.1)
		c.fill(shape{apex, corners[i], corner}, c.vertical(colours.at(light), colours.at(light-.2)))
	}
}

// stone is a speckled boulder with its shadow.
func (c *canvas) stone(x, y, rx, ry float64, colour ink) {
	outline := c.blob(x, y, rx, ry, .13)
	c.glow(x+rx*.15, y+ry*.3, rx*1.5, ry*1.4, "#06141f", .7)
	c.fillShaded(outline, colour.shaded(.42), func() {
		c.fill(c.blob(x-rx*.12, y-ry*.24, rx*.98, ry*.92, .12), c.vertical(colour.lit(.15), colour.shaded(.18)))
		c.glow(x-rx*.3, y-ry*.45, rx*.7, ry*.55, colour.lit(.55), .7)
		c.scatter(int(rx*ry/28), x-rx, y-ry, 2*rx, 2*ry, func(p point) {
			c.dot(p, c.between(.6, 2.3), c.vary(colour, .6).alpha(.5))
		})
	})
}

// mountains fills below a skyline of alternating saddles and peaks, and shades
// the right face of each peak.
func (c *canvas) mountains(skyline shape, base float64, colours ramp, shadow ink) {
	c.fillShaded(c.jagged(skyline, 17).downTo(base), c.vertical(colours...), func() {
		for i := 1; i+1 < len(skyline); i += 2 {
			peak, saddle := skyline[i], skyline[i+1]
			spur := c.jagged(shape{peak, {peak.x - 18, lerp(peak.y, base, .4)}, {peak.x + 45, base}}, 26)
			face := append(slices.Clone(spur), point{saddle.x + 70, base}, saddle, point{saddle.x, peak.y - 20})
			c.fill(face, c.vertical(shadow.alpha(.75), shadow.alpha(.5), shadow.alpha(0)))
			for range 22 {
				angle := c.between(50, 135)
				from := peak.step(angle, c.between(25, 170))
				gully := c.jagged(shape{from, from.step(angle, c.between(25, 70))}, 6)
				c.brush(gully, c.between(3, 8), shadow.alpha(.33))
			}
		}
	})
}
