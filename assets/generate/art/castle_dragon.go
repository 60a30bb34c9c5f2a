package main

const (
	dragonGreen ink = "#2fb58f"
	dragonGold  ink = "#ffd878"
)

// dragon is a young one, flying to the left.
func dragon(c *canvas) {
	c.place(-6, -14, -32, .8, func() { dragonWing(c, "#c9487a") })
	tail := curve(30, 14, 85, 36, 130, 18, 146, -18)
	for t := .1; t < .9; t += .13 {
		c.fill(shape{tail.at(t - .08), tail.beside(t, -34+t*20), tail.at(t + .08)}, dragonGold)
	}
	c.fill(tail.ribbon(24, 12, 7, 3), dragonGreen.shaded(.1))
	c.leaf(tail.at(.97), -75, 38, 28, "#f5688f")
	c.stroke(curve(26, 30, 34, 56, 52, 62), 17, dragonGreen.shaded(.2))
	c.fillShaded(loop(-66, -34, -38, -34, -10, -18, 36, -12, 54, 20, 20, 46, -30, 38, -58, 4), dragonGreen, func() {
		c.stroke(curve(-70, -14, -46, 26, -6, 46, 36, 46), 26, dragonGold)
		c.scatter(16, -30, -14, 74, 34, func(p point) { c.dot(p, 3, dragonGreen.lit(.35)) })
	})
	c.stroke(curve(-28, 16, -40, 40, -56, 42), 13, dragonGreen.shaded(.12))
	dragonWing(c, "#f5688f")
	for _, x := range []float64{-66, -50} {
		c.fill(arc(point{x, -70}, -65, 34, 35).ribbon(7, 0), dragonGold)
	}
	c.fill(
		loop(-128, -40, -120, -58, -96, -62, -72, -82, -42, -70, -38, -40, -66, -22, -110, -24),
		c.vertical(dragonGreen.lit(.3), dragonGreen),
	)
	c.dot(point{-76, -57}, 11, "#ffffff")
	c.beadEye(-78, -57, 7.5)
	c.dot(point{-116, -49}, 2.6, "#14504a")
	c.brush(curve(-120, -34, -92, -32, -72, -39), 3.5, "#14504a")
	c.halo(point{-58, -38}, 15, "#ff8090", .8)
}

func dragonWing(c *canvas, membrane ink) {
	shoulder, wrist := point{0, -8}, point{14, -98}
	c.fill(
		curve(
			0, -8, 14, -98, 14, -98, 112, -112, 112, -112, 92, -84, 102, -60,
			102, -60, 72, -50, 68, -26, 68, -26, 42, -24, 26, -4,
		),
		c.vertical(membrane.lit(.4), membrane),
	)
	for _, tip := range polygon(112, -112, 102, -60, 68, -26) {
		c.stroke(shape{wrist, tip}, 3.5, dragonGreen.shaded(.25))
	}
	c.stroke(shape{shoulder, wrist}, 9, dragonGreen.shaded(.15))
}
