package main

// halo is a round glow that keeps its soft edge in a rotated frame.
func (c *canvas) halo(p point, radius float64, colour ink, opacity float64) {
	c.dot(
		p,
		radius,
		c.radialAround(
			p,
			radius,
			colour.alpha(opacity),
			colour.alpha(opacity*.7),
			colour.alpha(opacity*.32),
			colour.alpha(opacity*.1),
			colour.alpha(0),
		),
	)
}

func (c *canvas) sparkle(p point, reach float64, colour ink) {
	c.halo(p, reach, colour, .7)
	c.brush(polygon(p.x-reach, p.y, p.x+reach, p.y), reach*.2, "#ffffff")
	c.brush(polygon(p.x, p.y-reach, p.x, p.y+reach), reach*.2, "#ffffff")
}

// stars fills the picture from its top down to a depth.
func (c *canvas) stars(count int, depth float64) {
	c.scatter(count, 0, 0, side, depth, func(p point) {
		c.dot(p, .6+c.between(0, 2.2)*c.between(0, 1), c.pick("#ffffff", "#bfe0ff", "#ffe6c4"))
	})
}

// spark is a point of light with a halo: a bulb or a firefly.
func (c *canvas) spark(p point, radius float64, colour ink) {
	c.halo(p, radius*5, colour, .65)
	c.dot(p, radius, colour.lit(.7))
}

func (c *canvas) fairyLights(wire shape, bulbs int, colours ...ink) {
	c.stroke(wire, 2.5, "#2a1c33")
	for i := range bulbs {
		c.spark(wire.at((float64(i)+.5)/float64(bulbs)).step(90, 8), 7, colours[i%len(colours)])
	}
}

// litWindow is an arched window with a lamp behind it.
func (c *canvas) litWindow(x, top, width, height float64, frame ink) {
	pane := archway(x, top, width, height)
	c.glow(x, top+height/2, width*1.5, height, "#ffb84a", .5)
	c.fill(pane, c.vertical("#fff6bf", "#ffae38"))
	c.stroke(pane.closed(), 1+width*.1, frame)
	c.stroke(polygon(x, top, x, top+height), width*.07, frame)
	c.stroke(polygon(x-width/2, top+height*.48, x+width/2, top+height*.48), width*.07, frame)
}

func (c *canvas) flame(x, y, height float64, colour ink) {
	sway := c.jitter(height * .16)
	tongue := curve(x, y, x+sway*.6, y-height*.35, x-sway*.4, y-height*.7, x+sway, y-height)
	c.fill(tongue.ribbon(height*.07, height*.19, height*.1, 0), c.vertical(colour, colour.lit(.5)))
}

// stormLantern hangs by its ring from the origin.
func stormLantern(c *canvas) {
	const iron ink = "#2a1c2b"
	glass := polygon(-40, 52, 40, 52, 30, 150, -30, 150)
	c.glow(0, 100, 210, 210, "#ffb040", .6)
	c.stroke(ellipse(0, 8, 12, 12), 4, iron)
	c.fill(glass, c.radial("#fffde0", "#ffd96a", "#f5922e"))
	c.fill(box(-8, 120, 16, 30), "#fff6e0")
	c.flame(0, 118, 42, "#ff8a2a")
	c.stroke(glass.closed(), 6, iron)
	c.bothSides(func() { c.stroke(polygon(22, 52, 17, 150), 3, iron) })
	c.fill(polygon(-54, 56, -12, 18, 12, 18, 54, 56), iron)
	c.stroke(polygon(-36, 154, 36, 154), 11, iron)
}

func (c *canvas) firework(centre point, radius float64, colour ink) {
	c.halo(centre, radius*1.4, colour, .5)
	for _, reach := range []float64{1, .72, .42} {
		for angle := c.between(0, 15); angle < 360; angle += 15 {
			trail := arc(centre.step(angle, radius*reach*.45), angle, radius*reach*c.between(.45, .6), 22*cos(angle))
			c.fill(trail.ribbon(0, 1.2, 2.4), colour.lit(1-reach))
			c.dot(trail.at(1), 3, colour.lit(.75))
		}
	}
}

// crescent is a young moon, with its lit limb facing an angle.
func (c *canvas) crescent(centre point, radius, facing float64) {
	c.halo(centre, radius*2.4, "#fff0d9", .35)
	limb := sample(20, func(t float64) point { return centre.step(facing-100+t*200, radius) })
	c.fill(limb.ribbon(0, radius/4, 0), "#fffbe6")
}
