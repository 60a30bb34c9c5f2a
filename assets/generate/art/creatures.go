package main

// roundEye is a large glossy eye. Draw it unmirrored, so that a pair shares one light.
func (c *canvas) roundEye(x, y, radius float64, iris ramp) {
	centre := point{x, y}
	c.dot(centre, radius*1.1, "#1c1014")
	c.fillShaded(ellipse(x, y, radius, radius), c.vertical(iris...), func() {
		for angle := 0.0; angle < 360; angle += 7 {
			c.brush(shape{centre, centre.step(angle, radius*1.1)}, 1.6, iris.at(c.between(0, 1)).alpha(.45))
		}
		c.oval(x, y-radius*.03, radius*.66, radius*.72, "#0c070c")
		c.glow(x, y-radius, radius*1.3, radius*.6, "#0c070c", .7)
	})
	c.oval(x-radius*.3, y-radius*.36, radius*.24, radius*.21, "#ffffff")
	c.dot(centre.step(42, radius*.46), radius*.1, "#ffffffbb")
}

// beadEye is the eye of a small or distant creature.
func (c *canvas) beadEye(x, y, radius float64) {
	c.dot(point{x, y}, radius, "#1c1014")
	c.dot(point{x - radius*.3, y - radius*.35}, radius*.33, "#ffffff")
}

// mouse sits up on the origin, facing left.
func mouse(c *canvas) {
	c.glow(10, 0, 70, 14, "#1c1238", .6)
	c.fill(curve(30, -10, 75, -8, 92, -45, 74, -75).ribbon(4, 3, 1), "#e8a5a0")
	c.fillShaded(loop(-22, -66, 14, -70, 42, -30, 34, 0, -22, 0, -32, -30), c.vertical("#c9966a", "#8f6244"), func() {
		c.glow(-24, -28, 30, 44, "#fff0dc", 1)
	})
	c.dot(point{-26, -106}, 16, "#9a6c4a")
	c.fill(loop(-58, -72, -34, -96, -4, -98, 10, -76, -8, -58, -38, -60), c.vertical("#c9966a", "#dcb48c"))
	c.dot(point{8, -104}, 21, "#b5835a")
	c.dot(point{7, -103}, 14, "#f5b5b0")
	c.beadEye(-28, -80, 5)
	c.dot(point{-58, -72}, 4.5, "#e8707f")
	for _, angle := range []float64{120, 145, 170} {
		c.brush(arc(point{-48, -68}, angle, 34, -15), 1.3, "#ffffffcc")
	}
	c.oval(-18, -1, 15, 5, "#f0b0a8")
	c.stroke(curve(-2, -46, -16, -36, -32, -42), 7, "#b5835a")
}

// duck swims to the left with its waterline on the origin.
func duck(c *canvas, plumage ink) {
	c.reflection(0, 2, 110, 30, plumage)
	c.fill(loop(-46, -68, -76, -58, -72, -52, -44, -52), "#f5882a")
	c.fill(
		loop(-48, -20, -30, -42, 14, -36, 44, -38, 64, -52, 56, -14, 26, 4, -30, 4),
		c.vertical(plumage.lit(.4), plumage, plumage.shaded(.2)),
	)
	c.fill(
		loop(-52, -64, -42, -84, -20, -84, -10, -64, -14, -30, -40, -30),
		c.vertical(plumage.lit(.5), plumage.lit(.2)),
	)
	c.brush(curve(-12, -22, 12, -11, 40, -28), 5, plumage.shaded(.28))
	c.beadEye(-38, -69, 4)
}

// sleepingCat is curled up on the origin, with its head to the left.
func sleepingCat(c *canvas) {
	const ginger, stripe, cream ink = "#f5a040", "#c9601f", "#fff3e0"
	c.glow(10, -4, 150, 24, "#1c1238", .8)
	c.fillShaded(loop(
		-60, -10, -40, -76, 30, -98, 96, -66, 104, -14, 30, -2,
	), c.vertical(ginger.lit(.25), ginger, stripe), func() {
		for x := 0.0; x < 100; x += 26 {
			c.brush(arc(point{x - 8, -112}, 65, 72, 40), 13, stripe)
		}
	})
	c.stroke(curve(96, -24, 66, -10, 14, -12), 24, stripe.lit(.15))
	c.stroke(polygon(14, -12, 4, -14), 24, cream)
	c.stroke(polygon(-88, -8, -40, -8), 18, cream)
	c.place(-56, -46, -10, 1, func() {
		c.bothSides(func() {
			c.fill(polygon(10, -32, 44, -62, 46, -10), ginger)
			c.fill(polygon(22, -32, 39, -49, 40, -22), "#f59a9a")
		})
		c.fillShaded(ellipse(0, 0, 51, 39), ginger.lit(.15), func() {
			c.soft(ellipse(0, 26, 32, 22), 3, cream)
			for x := -13.0; x < 14; x += 13 {
				c.brush(polygon(x, -52, x*.8, -16), 7, stripe)
			}
		})
		c.bothSides(func() {
			c.stroke(curve(13, -1, 22, 5, 32, -1), 3, "#4a2820")
			c.stroke(curve(0, 15, 5, 21, 12, 18), 2, "#4a2820")
			c.brush(arc(point{22, 15}, -6, 44, 14), 1.6, "#ffffff")
			c.brush(arc(point{22, 19}, 10, 42, 14), 1.6, "#ffffff")
		})
		c.oval(0, 11, 5.5, 4, "#e8687c")
	})
}
