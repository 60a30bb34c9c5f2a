package main

// bird is a distant pair of wings.
func (c *canvas) bird(x, y, scale float64, colour ink) {
	c.place(x, y, c.jitter(22), scale, func() {
		c.bothSides(func() { c.fill(curve(0, 0, 14, -13, 28, -15, 48, -6).ribbon(3.5, 4.5, 0), colour) })
		c.oval(0, 1, 5, 6, colour)
	})
}

func robin(c *canvas) {
	c.stroke(polygon(-4, 30, -6, 52), 3, "#4a2c20")
	c.stroke(polygon(12, 30, 14, 50), 3, "#4a2c20")
	c.leaf(point{-30, 5}, 190, 75, 22, "#6f5138")
	c.fillShaded(loop(-48, 2, -14, -28, 8, -60, 38, -60, 52, -34, 48, 8, 14, 38, -24, 30), "#8d6a48", func() {
		c.soft(c.blob(14, 30, 46, 26, 0), 4, "#fff2de")
		c.soft(c.blob(40, -18, 28, 36, 0), 3, "#f5742e")
	})
	c.leaf(point{8, -16}, 152, 70, 36, "#75553a")
	c.fill(polygon(48, -48, 68, -42, 50, -36), "#33221c")
	c.dot(point{33, -45}, 4.5, "#140b0a")
	c.dot(point{32, -47}, 1.4, "#ffffff")
}

func gull(c *canvas) {
	c.stroke(polygon(-6, 20, -6, 58, 4, 58), 3.5, "#f5a03c")
	c.stroke(polygon(10, 20, 10, 57, 20, 57), 3.5, "#f5a03c")
	c.fill(polygon(48, -66, 80, -56, 48, -52), "#ffbe3c")
	c.fill(
		loop(-72, 6, -24, -20, 10, -34, 18, -66, 38, -76, 54, -60, 46, -30, 44, 4, 10, 28, -34, 22),
		c.vertical("#fffaf0", "#ffe9d6", "#b5a0c0"),
	)
	c.leaf(point{-40, 0}, 178, 52, 16, "#2a2145")
	c.leaf(point{22, -14}, 168, 88, 42, "#9c9cc0")
	c.dot(point{39, -62}, 3, "#2a2145")
}

func flyingGull(c *canvas) {
	for _, wing := range []shape{curve(-8, 0, -22, -48, -66, -84, -118, -98), curve(4, 4, 30, -46, 74, -70, 132, -70)} {
		c.fillShaded(wing.ribbon(20, 20, 14, 0), c.vertical("#fffaf0", "#b5a5cf"), func() {
			c.dot(wing.at(1), 38, "#2a2145")
			for t := .1; t < .75; t += .08 {
				c.brush(shape{wing.at(t), wing.beside(t+.1, 22)}, 1.6, "#7f74a8")
			}
		})
	}
	c.fill(polygon(-62, -2, -88, 8, -61, 9), "#ffbe3c")
	c.fill(
		loop(-66, 2, -52, -12, -28, -8, 14, -4, 52, 14, 82, 18, 76, 34, 40, 28, -6, 30, -42, 16),
		c.vertical("#ffffff", "#fff0dc", "#c9a0b5"),
	)
	c.dot(point{-52, -1}, 2.6, "#2a2145")
}
