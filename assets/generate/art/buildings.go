package main

// house has its gable end to the sunset, on the right.
func house(c *canvas, x, y, width, height float64, wall ink) {
	front := width * .78
	c.glow(x, y+height/2, 30, height*.6, "#1c1238", .45)
	c.fill(box(x, y, front+1, height), c.vertical(wall.shaded(.06), wall.shaded(.2), wall.shaded(.45)))
	c.fill(
		polygon(x+front, y, x+width*.89, y-22, x+width, y, x+width, y+height, x+front, y+height),
		c.vertical(wall.mix("#ffe6a0", .55), wall),
	)
	c.scatter(26, x+5, y+5, front-10, height-10, func(p point) {
		c.oval(p.x, p.y, c.between(2, 5), 1.6, c.vary(wall, .4).alpha(.35))
	})
	c.fill(box(x, y, front, 9), "#1c123855")
	tiles := c.pick("#b8483c", "#cf6240", "#963c46")
	c.fill(polygon(x-5, y+2, x+8, y-25, x+width*.89, y-25, x+front+1, y+2), c.vertical(tiles.lit(.2), tiles))
	for along := 2.0; along < front; along += 7 {
		c.stroke(polygon(x+along-3, y+1, x+along+8, y-24), 1.4, tiles.shaded(.35))
	}
	c.stroke(polygon(x+width*.89, y-24, x+width+3, y+1), 3, tiles)
	c.fill(box(x+c.between(12, front-12), y-37, 9, 17), wall.shaded(.25))
	shutters := c.pick("#1f6b66", "#2b4c80", "#6b3440")
	columns := int(front / 29)
	for top := y + 18; top < y+height-28; top += 39 {
		for column := range columns {
			window(c, x+front*(float64(column)+.5)/float64(columns), top, shutters)
		}
		c.fill(box(x+width*.87, top, 5, 18), "#6b344099")
	}
}

func window(c *canvas, x, y float64, shutters ink) {
	c.fill(box(x-11, y, 22, 21), shutters)
	pane := ink("#2a2145")
	if c.chance(.45) {
		pane = "#ffe58f"
		c.glow(x, y+10, 22, 24, "#ffc55a", .5)
	}
	c.fill(box(x-5.5, y, 11, 21), pane)
	c.stroke(polygon(x-5, y+8, x+5, y+8), 1, shutters)
	c.stroke(polygon(x-9, y+22, x+9, y+22), 2.4, "#f7dcc4")
	if c.chance(.25) {
		c.scatter(12, x-10, y+19, 20, 8, func(p point) { c.dot(p, 2.4, c.pick("#ff4f6a", "#3f7a4c", "#ffb0b8")) })
	}
}

func belfry(c *canvas, x, y float64) {
	c.place(x, y, 0, 1, func() {
		c.fill(box(-36, 0, 72, 240), c.horizontal("#b98d9c", "#e8bfa8", "#ffe3ad"))
		c.fill(
			curve(-36, 0, -32, -36, -10, -62, 0, -80, 10, -62, 32, -36, 36, 0),
			c.horizontal("#1f5570", "#2f9a9a", "#b5e0a8"),
		)
		c.stroke(polygon(0, -78, 0, -102), 3, "#ffd87a")
		c.bothSides(func() { c.stroke(polygon(14, 24, 14, 52), 15, "#3a2648") })
		for _, ledge := range []float64{0, 68, 136} {
			c.stroke(polygon(-39, ledge, 39, ledge), 7, "#fbe3c4")
		}
		c.dot(point{0, 102}, 22, "#7a4a56")
		c.dot(point{0, 102}, 19, "#fff6dc")
		c.stroke(polygon(0, 87, 0, 102, -9, 109), 2.5, "#3a2648")
	})
}

// cottage stands on the origin with its long side to the viewer.
func cottage(c *canvas, wall, roof ink) {
	c.steam(70, -200, 130)
	c.fill(box(55, -205, 28, 70), roof.shaded(.3))
	c.fill(box(-115, -100, 230, 100), c.vertical(wall.shaded(.3), wall, wall))
	c.fillShaded(polygon(-138, -88, -95, -175, 95, -175, 138, -88), roof.shaded(.3), func() {
		c.masonry(-140, -175, 280, 90, 11, roof, 1)
	})
	c.fill(archway(0, -70, 38, 70), "#2f5560")
	c.bothSides(func() { c.litWindow(68, -72, 36, 46, roof.shaded(.5)) })
}
