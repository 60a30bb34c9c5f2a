package main

// hull floats with its waterline on the origin and its bow to the right.
func hull(c *canvas, halfLength, height float64, colour ink) {
	c.reflection(0, 0, halfLength*1.9, height*1.5, colour.shaded(.5))
	gunwale := curve(-halfLength, -height*.85, 0, -height*.72, halfLength*1.1, -height*1.25)
	keel := curve(
		halfLength*1.1,
		-height*1.25,
		halfLength*.98,
		-height*.5,
		halfLength*.76,
		2,
		0,
		6,
		-halfLength*.84,
		2,
		-halfLength,
		-height*.85,
	)
	c.fillShaded(append(keel, gunwale...), c.vertical(colour.lit(.2), colour, colour.shaded(.45)), func() {
		for drop := .36; drop < 1.2; drop += .2 {
			c.stroke(gunwale.moved(0, height*drop), 1.5, colour.shaded(.45))
		}
		c.stroke(gunwale, height*.36, "#fff1dc")
	})
	c.stroke(gunwale, 5, "#7a4538")
	c.scatter(12, -halfLength, 3, halfLength*2, 8, func(p point) { c.ripple(p, 50, "#ffe2cf99") })
}

func sailingBoat(c *canvas, paint, jib ink) {
	c.reflection(-20, 40, 150, 110, "#ffd9b0")
	mainsail := append(curve(0, -365, -70, -230, -125, -68), curve(-125, -68, -60, -60, 0, -66)...)
	c.fillShaded(mainsail, c.horizontal("#fff4d6", "#ffe0b5", "#c9909c"), func() {
		for y := -320.0; y < -70; y += 42 {
			c.stroke(curve(-130, y+4, -60, y+10, 0, y), 1.3, "#a8707c88")
		}
	})
	c.fill(
		append(curve(8, -335, 90, -200, 138, -62), curve(138, -62, 70, -72, 18, -60, 28, -190, 8, -335)...),
		c.horizontal(jib.shaded(.25), jib, jib.lit(.3)),
	)
	c.stroke(polygon(-128, -64, 2, -62, 2, -30, 2, -385), 5, "#57333a")
	c.stroke(polygon(-132, -36, 2, -372, 146, -52), 1, "#57333a")
	c.fill(polygon(2, -386, -38, -378, 2, -368), "#e0403c")
	hull(c, 135, 42, paint)
}

func fishingBoat(c *canvas, paint ink) {
	c.stroke(polygon(70, -40, 70, -235), 6, "#6b4038")
	for _, stay := range []shape{curve(70, -230, 125, -140, 185, -82), curve(70, -230, -50, -180, -165, -62)} {
		c.stroke(stay, 1.4, "#f7dcc4")
		for t := .1; t < .95; t += .11 {
			p := stay.at(t)
			c.fill(polygon(p.x-7, p.y, p.x+7, p.y, p.x, p.y+19), c.pick("#ffcf4a", "#ff6f61", "#4fd0c4", "#fff1dc"))
		}
	}
	c.fill(box(-75, -165, 20, 36), "#e8a23c")
	c.fill(box(-100, -130, 125, 90), c.horizontal("#c9a8b5", "#fff1dc"))
	c.stroke(polygon(-106, -131, 33, -133), 10, "#1f6b78")
	for x := -88.0; x < 10; x += 36 {
		c.fill(box(x, -116, 27, 30), c.vertical("#ffe58f", "#f59a3c"))
	}
	c.fill(box(85, -84, 44, 34), "#b9804c")
	hull(c, 170, 66, paint)
	for _, x := range []float64{-110, -30, 50} {
		c.stroke(c.blob(x, -28, 12, 12, 0), 8, "#2a2145")
	}
}

func dinghy(c *canvas, paint ink) {
	c.fill(loop(-108, -40, -10, -62, 120, -54, 10, -22), c.vertical("#b9804c", "#4a2c34"))
	c.stroke(polygon(-45, -57, -35, -32), 11, "#e0ad72")
	c.stroke(polygon(35, -60, 45, -36), 11, "#e0ad72")
	hull(c, 110, 44, paint)
	c.fill(polygon(15, -62, -85, 14).ribbon(2.5, 2.5, 3, 8), "#f0c48a")
}

func buoy(c *canvas) {
	c.reflection(0, 4, 70, 60, "#e0403c")
	c.fillShaded(polygon(-32, 0, -10, -70, 10, -70, 32, 0), c.horizontal("#ff8060", "#a82a44"), func() {
		c.fill(box(-40, -44, 80, 18), "#fff1dc")
	})
	c.oval(0, 0, 38, 9, "#7a2140")
	c.glow(0, -78, 34, 34, "#ffdf8a", .9)
	c.dot(point{0, -78}, 8, "#fffbe0")
}

func mooringPost(c *canvas, x, top float64) {
	c.fill(box(x-34, top, 68, side-top), c.horizontal("#d9945c", "#6b4040", "#35243d"))
	c.scatter(14, x-30, top, 60, 90, func(p point) { c.brush(arc(p, 90, 80, c.jitter(8)), 2.5, "#24162b88") })
	c.oval(x, top, 34, 10, "#e8b27a")
	for y := top + 44; y < top+80; y += 10 {
		c.stroke(curve(x-35, y, x, y+9, x+35, y), 8, c.horizontal("#ffe0a8", "#8d6a62"))
	}
}
