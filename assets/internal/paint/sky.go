package main

// cloud heaps billows on a flat base; colours run from underside to top.
func (c *canvas) cloud(x, y, width float64, colours ramp) {
	for row := 0.0; row < 1; row += .25 {
		for range 16 {
			out := c.jitter(1)
			swell := 1.1 - max(out, -out)
			radius := width * (.035 + .11*swell) * c.between(.6, 1.1) * (1 - row*.45)
			lift := width*.2*swell*(.75-row) + radius*.3
			top := colours.at(1.1 - row*.6)
			c.oval(x+out*width*(.38+row*.18), y-lift, radius*(1.15+row*1.3), radius, c.down(top, colours.at(.6-row*.6), colours[0].alpha(.1)))
		}
	}
}

// wisp is a long thin cloud, dry-brushed.
func (c *canvas) wisp(x, y, width float64, colours ramp) {
	for range 34 {
		drop, length := c.jitter(1), width*c.between(.25, .7)
		from := point{x + c.jitter(width*.3) - length/2, y + drop*width*.05}
		c.brush(arc(from, -4, length, c.jitter(7)), width*c.between(.01, .04), colours.at(.5+drop/2).alpha(.5))
	}
}

// bird is a distant pair of wings.
func (c *canvas) bird(x, y, scale float64, colour ink) {
	c.place(x, y, c.jitter(22), scale, func() {
		c.bothSides(func() { c.fill(curve(0, 0, 14, -13, 28, -15, 48, -6).ribbon(3.5, 4.5, 0), colour) })
		c.oval(0, 1, 5, 6, colour)
	})
}

// mountains fills below a skyline of alternating saddles and peaks, and shades
// the right face of each peak.
func (c *canvas) mountains(skyline shape, base float64, colours ramp, shadow ink) {
	c.form(c.jagged(skyline, 17).downTo(base), c.down(colours...), func() {
		for i := 1; i+1 < len(skyline); i += 2 {
			peak, saddle := skyline[i], skyline[i+1]
			spur := c.jagged(shape{peak, {peak.x - 18, lerp(peak.y, base, .4)}, {peak.x + 45, base}}, 26)
			face := append(spur, point{saddle.x + 70, base}, saddle, point{saddle.x, peak.y - 20})
			c.fill(face, c.down(shadow.alpha(.75), shadow.alpha(.5), shadow.alpha(0)))
			for range 22 {
				angle := c.between(50, 135)
				from := peak.step(angle, c.between(25, 170))
				gully := c.jagged(shape{from, from.step(angle, c.between(25, 70))}, 6)
				c.brush(gully, c.between(3, 8), shadow.alpha(.33))
			}
		}
	})
}
