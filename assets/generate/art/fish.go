package main

import "slices"

// fin is a translucent membrane on rays that spread from a root.
func (c *canvas) fin(root point, angle, length, spread, bend float64, base, edge ink) {
	var rays []shape
	var rim shape
	for t := -.5; t <= .51; t += .0625 {
		ray := arc(root, angle+t*spread, length*(.84-.16*cos(t*420)+c.jitter(.025)), bend)
		rays, rim = append(rays, ray), append(rim, ray.at(1))
	}
	lastRay := slices.Clone(rays[len(rays)-1])
	slices.Reverse(lastRay)
	c.fillShaded(slices.Concat(rays[0], rim.spline(false), lastRay), edge.alpha(.62), func() {
		c.glow(root.x, root.y, length, length, base, 1)
		for _, ray := range rays {
			c.brush(ray, 1+length*.012, edge.lit(.4).alpha(.7))
			c.brush(ray.moved(1.5, 1.5), 1, base.shaded(.4).alpha(.4))
		}
	})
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
		c.fin(point{-40, 0}, 180, 52, 70, 0, kind.fins.shaded(.15), kind.fins)
		c.fill(loop(26, -d*.8, 0, -d*1.32, -38, -d*1.1, -42, 0, -36, d*1.05, -6, d*1.22, 10, d*.7), kind.fins)
		for along := -32.0; along < 8; along += 6 {
			c.stroke(polygon(along-3, -d*1.15, along+8, 0, along-3, d*1.08), 1, kind.fins.shaded(.3))
		}
		c.fillShaded(loop(
			62, 3, 44, -d*.6, 8, -d, -30, -d*.68, -54, -6, -54, 6, -28, d*.7, 8, d, 44, d*.6,
		), c.vertical(kind.back, kind.belly), func() {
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
