package main

func flamingo(c *canvas) {
	c.reflection(0, 4, 70, 40, "#ff9ab0")
	c.stroke(polygon(0, -100, 0, 0), 5, "#ffb0b0")
	c.stroke(polygon(-6, -100, -44, -62, 8, -52), 5, "#ffb0b0")
	c.stroke(curve(36, -125, 58, -152, 36, -195, 40, -228, 62, -230), 15, "#ff8fa5")
	c.fill(curve(68, -230, 90, -222, 94, -198).ribbon(9, 7, 1), c.vertical("#fff0e0", "#fff0e0", "#2a1420", "#2a1420"))
	c.dot(point{60, -229}, 13, "#ff9fb0")
	c.fill(loop(-72, -104, -36, -146, 14, -154, 46, -126, 16, -96, -30, -98), c.vertical("#ffd0cc", "#f56a8f"))
	for _, drop := range []float64{0, 9, 18} {
		c.brush(arc(point{18, -138 + drop}, 190, 85, -50), 11, c.vary("#f04a78", .2))
	}
	c.beadEye(62, -232, 3)
}

// flyingFlamingo heads right, stretched out from bill to toes.
func flyingFlamingo(c *canvas) {
	wing := func(spine shape, colour ink) {
		for t := .25; t < 1; t += .06 {
			c.brush(arc(spine.at(t), 170+t*50, 56-t*14, 10), 13, "#3a1c38")
		}
		c.fill(spine.ribbon(22, 25, 16, 0), c.vertical(colour, colour.lit(.4)))
	}
	wing(curve(10, 0, 30, -46, 18, -96), "#e8507a")
	c.stroke(polygon(-40, 8, -135, 22), 3.5, "#ffb0b0")
	c.stroke(polygon(-40, 12, -128, 34), 3.5, "#ffb0b0")
	c.stroke(curve(30, 4, 66, 4, 92, -8, 114, -10), 11, "#ffb5c0")
	c.fill(curve(120, -11, 138, -7, 145, 9).ribbon(7, 6, 1), c.horizontal("#fff0e0", "#fff0e0", "#2a1420"))
	c.dot(point{115, -11}, 10, "#ffb5c0")
	c.beadEye(117, -14, 2.5)
	c.fill(loop(-66, 6, -20, -12, 26, -10, 44, 6, 6, 22, -30, 18), c.vertical("#ffe0dc", "#ff8fa5"))
	wing(curve(0, 2, -8, -48, -48, -96), "#ff7090")
}

// hornbill perches with its feet just below the origin.
func hornbill(c *canvas) {
	c.stroke(polygon(-2, 20, -2, 56), 4, "#3a2830")
	c.stroke(polygon(14, 20, 14, 56), 4, "#3a2830")
	c.leaf(point{-24, 8}, 165, 95, 26, "#2a1c33")
	c.fill(curve(40, -56, 84, -56, 120, -30).ribbon(16, 12, 0), c.vertical("#ffe04a", "#f5901f"))
	c.stroke(curve(48, -54, 84, -53, 116, -33), 1.8, "#a8501c")
	c.fill(
		loop(-42, 6, -12, -26, 4, -66, 32, -78, 52, -58, 42, -24, 38, 12, 4, 32),
		c.vertical("#ffffff", "#fff0dc", "#d9b0b5"),
	)
	c.fillShaded(loop(14, -22, -18, -24, -58, 18, -6, 16), "#2a1c33", func() {
		c.scatter(22, -50, -22, 60, 40, func(p point) { c.dot(p, 2.6, "#fff6e6") })
	})
	c.dot(point{30, -58}, 9, "#f5707a")
	c.beadEye(30, -58, 5)
}
