package main

import "math"

// petals rings the origin with count petals, shaded from heart to tip.
func (c *canvas) petals(count int, length, width float64, heart, tip ink) {
	for i := range count {
		c.place(0, 0, float64(i)*360/float64(count)+c.jitter(5), c.between(.9, 1.05), func() {
			petal := symmetric(0, 0, width*.3, length*.35, width*.5, length*.7, width*.3, length*.94, 0, length)
			colour := c.vary(tip, .09)
			c.fill(petal, c.vertical(heart, colour, colour.lit(.2)))
			c.stroke(petal, .8, heart.alpha(.5))
			for _, vein := range []float64{-.16, .16} {
				c.brush(polygon(0, length*.2, width*vein, length*.85), 1.5, heart.alpha(.4))
			}
		})
	}
}

// seedHead packs florets at the golden angle, as a sunflower does.
func (c *canvas) seedHead(radius float64, colours ramp) {
	c.dot(point{}, radius, colours[0])
	count := radius * 5
	for i := count; i > 0; i-- {
		out := 1 - (1-i/count)*(1-i/count)
		angle := i * 137.508
		c.dot(
			point{}.step(angle, radius*out),
			1.4+radius*.04,
			colours.at(.2+out*.45+.3*out*cos(angle+130)+c.jitter(.15)),
		)
	}
}

// bloom tilts a flower head drawn at radius 100 and sets it on its shadow.
func (c *canvas) bloom(x, y, radius float64, draw func()) {
	c.glow(x+radius*.1, y+radius*.25, radius*1.3, radius*1.2, "#0b2a2a", .4)
	c.place(x, y, c.jitter(35), radius/100, func() { c.squash(c.between(.78, .98), draw) })
}

func (c *canvas) daisy(x, y, radius float64) {
	c.bloom(x, y, radius, func() {
		c.petals(17, 100, 26, "#a9b4cf", "#ffffff")
		c.seedHead(25, ramp{"#c9760f", "#f7b723", "#ffe97a"})
	})
}

func (c *canvas) sunflower(x, y, radius float64) {
	c.bloom(x, y, radius, func() {
		c.petals(19, 104, 23, "#a8430c", "#f5a315")
		c.petals(17, 92, 22, "#d9660d", "#ffcf2e")
		c.seedHead(40, ramp{"#2b150f", "#5d2c14", "#c07d2c"})
	})
}

func (c *canvas) poppy(x, y, radius float64, colour ink) {
	c.bloom(x, y, radius, func() {
		c.petals(5, 100, 112, colour.shaded(.6), colour.shaded(.08))
		c.petals(4, 76, 90, colour.shaded(.5), colour.lit(.08))
		for angle := 0.0; angle < 360; angle += 13 {
			tip := point{}.step(angle, c.between(24, 35))
			c.stroke(shape{{}, tip}, 2, "#2a1430")
			c.dot(tip, 2.8, "#ffd970")
		}
		c.dot(point{}, 13, c.vertical("#d3e08a", "#4d7a45"))
	})
}

func (c *canvas) peony(x, y, radius float64, colour ink) {
	c.bloom(x, y, radius, func() {
		for length := 100.0; length > 28; length *= .76 {
			c.place(0, (length-100)*.15, c.between(0, 360), 1, func() {
				c.glow(0, 4, length*1.4, length*1.4, "#a8124a", 1-length/130)
				for angle := 0.0; angle < 360; angle += 52 {
					c.place(0, 0, angle+c.jitter(10), length/100, func() {
						ruffle := loop(
							0,
							0,
							-40,
							55,
							-44,
							86,
							-22,
							94+c.jitter(8),
							-4,
							94+c.jitter(8),
							18,
							98+c.jitter(8),
							42,
							84,
							38,
							52,
						)
						c.fill(ruffle.moved(3, 2), "#8c124533")
						c.fill(ruffle, c.vertical("#a8124a", colour.mix("#c92a60", .6), colour, colour.lit(.65)))
					})
				}
			})
		}
		c.place(0, -13, 0, 1, func() { c.seedHead(11, ramp{"#c9760f", "#ffe97a"}) })
	})
}

func (c *canvas) floret(p point, radius float64, colour ink) {
	turn := c.between(0, 72)
	for angle := turn; angle < turn+360; angle += 72 {
		c.dot(p.step(angle, radius*.56), radius*.46, colour.lit(.12+.12*cos(angle+120)))
	}
	c.dot(p, radius*.28, colour.shaded(.25))
	c.dot(p, radius*.15, "#ffeea0")
}

func (c *canvas) hydrangea(x, y, radius float64, colours ramp) {
	c.glow(x+8, y+20, radius*1.4, radius*1.3, "#0b2a2a", .6)
	c.dot(point{x, y}, radius*.9, colours[0])
	for i := 54.0; i > 0; i-- {
		out, angle := math.Sqrt(i/54), i*137.508
		p := point{x, y}.step(angle, radius*out*.88)
		colour := colours.at(.6 + .35*out*cos(angle+120) + c.jitter(.2))
		c.dot(p.step(70, 3), radius*.19, colours[0].alpha(.55))
		c.place(p.x, p.y, c.between(0, 90), radius/100, func() {
			c.petals(4, 21, 19, colour.mix(colours[0], .6), colour)
		})
		c.dot(p, 2, "#fff6c8")
	}
}

// raceme is a tapering spike of flowers: lupin pointing up, wisteria hanging down.
func (c *canvas) raceme(root point, angle, length float64, colours ramp) {
	spine := arc(root, angle, length, c.jitter(16))
	c.stroke(spine, 4, greens[2])
	for t := 0.0; t < 1; t += .006 {
		out := c.jitter(1)
		p, size := spine.beside(t, out*length*.12*(1.05-t)), 12*(1.25-t*.8)
		colour := colours.at(t*.6 + c.between(0, .45))
		c.place(p.x, p.y, out*50, size/10, func() {
			c.oval(0, 4, 7, 9, colour.shaded(.3))
			c.bothSides(func() { c.oval(3.6, -2, 5, 6, colour) })
			c.oval(0, -1, 1.8, 4, colour.lit(.7))
		})
	}
}

func (c *canvas) butterfly(x, y, angle, scale float64, colour ink) {
	wings := []shape{
		loop(2, 0, 34, 2, 54, 24, 42, 52, 18, 48),
		loop(2, 0, 16, -36, 56, -62, 76, -52, 62, -10, 34, 4),
	}
	c.place(x, y, angle, scale, func() {
		c.bothSides(func() {
			for _, wing := range wings {
				c.fillShaded(wing, c.horizontal(colour.lit(.6), colour, colour.shaded(.2)), func() {
					c.stroke(wing, 9, "#2a1c33")
					for t := .3; t < .8; t += .07 {
						c.stroke(shape{{}, wing.at(t)}, 1.1, "#2a1c33")
						c.dot(wing.at(t).towards(point{}, .04), 1.8, "#fff6e0")
					}
				})
			}
			c.stroke(curve(0, -16, 6, -38, 15, -48), 1.6, "#2a1c33")
		})
		c.oval(0, 6, 5, 27, "#2a1c33")
	})
}
