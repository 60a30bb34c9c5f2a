package main

// fin is a fan of rays spreading from a root.
func (c *canvas) fin(root point, angle, length, spread, bend float64, base, edge ink) {
	for t := -.5; t <= .5; t += .04 {
		ray := arc(root, angle+t*spread, length*(.82+.18*cos(t*540+180)+c.jitter(.03)), bend)
		c.fill(ray.ribbon(2, length*.035, length*.05, 1), base.mix(edge, c.between(.4, 1)).alpha(.5))
		c.brush(ray, 1.6, base.alpha(.8))
	}
}

// reefFish describes a fish seen from the side.
type reefFish struct {
	depth        float64 // half the body's height, for a half-length of 60
	back, belly  ink
	fins, stripe ink
	bars         []float64 // where the vertical bars cross the body
}

// fish faces right; a negative scale turns it round.
func (c *canvas) fish(x, y, scale float64, kind reefFish) {
	d := kind.depth
	c.place(x, y, c.jitter(14), scale, func() {
		c.fin(point{-44, 0}, 180, 46, 70, 0, kind.fins.shaded(.15), kind.fins)
		c.fill(loop(26, -d*.8, 0, -d*1.32, -38, -d*1.1, -42, 0, -36, d*1.05, -6, d*1.22, 10, d*.7), kind.fins)
		for along := -32.0; along < 8; along += 6 {
			c.stroke(polygon(along-3, -d*1.15, along+8, 0, along-3, d*1.08), 1, kind.fins.shaded(.3))
		}
		c.form(loop(62, 3, 44, -d*.6, 8, -d, -30, -d*.68, -54, -6, -54, 6, -28, d*.7, 8, d, 44, d*.6), c.down(kind.back, kind.belly), func() {
			for _, along := range kind.bars {
				bar := curve(along-4, -d-4, along+3, 0, along-4, d+4)
				c.stroke(bar, 15, "#1c1830")
				c.stroke(bar, 11, kind.stripe)
			}
			c.glow(10, -d*.5, 45, d*.4, "#ffffff", .35)
			c.glow(0, d, 70, d*.6, "#123a6b", .4)
		})
		c.leaf(point{20, 6}, 160, 26, 17, kind.fins)
		c.dot(point{43, -d * .18}, 5.6, "#fff3d0")
		c.dot(point{43.5, -d * .18}, 4, "#14101f")
		c.dot(point{42, -d*.18 - 1.5}, 1.2, "#ffffff")
	})
}
