package main

const plainsHorizon = 830

var (
	dryGrass     = ramp{"#5a2c24", "#b5682a", "#f0aa3c", "#ffe08a"}
	acaciaLeaves = ramp{"#2a1c30", "#44402c", "#7a7030", "#e8b040"}
)

// paintSavanna is a giraffe and two elephants at a water hole, as the sun sets.
func paintSavanna(c *canvas) {
	savannaSky(c)
	plains(c)
	acacia(c, 110, 930, 1.6)
	for _, p := range polygon(60, 370, 300, 385, 385, 365) {
		weaverNest(c, p)
	}
	c.scatter(14, 60, 928, 100, 14, func(p point) { c.tuft(p, 60, 7, dryGrass) })
	c.place(130, 128, 0, 1, func() { hornbill(c) })
	c.place(690, 130, -6, 1.05, func() { flyingFlamingo(c) })
	c.place(660, 290, -6, .7, func() { flyingFlamingo(c) })
	c.place(1300, 470, -6, .8, func() { flyingFlamingo(c) })
	c.place(945, 915, 0, .56, func() { zebra(c) })
	c.place(390, 1130, 0, 1.05, func() {
		elephant(c, "#a0838f")
		c.fill(curve(208, -236, 245, -204, 298, -200).ribbon(9, 10, 1), "#fff3dc")
		c.brush(curve(196, -224, 210, -232, 214, -252), 12, "#8a7084")
	})
	c.place(750, 1150, 0, .5, func() { elephant(c, "#b59aa8") })
	c.place(1170, 1330, 0, 1, func() { giraffe(c) })
	c.place(560, 1385, 0, 1, func() { flamingo(c) })
	c.place(800, 1400, 0, -.85, func() { flamingo(c) })
	c.scatter(18, 150, 1132, 420, 14, func(p point) { c.tuft(p, 30, 5, dryGrass) })
	c.stone(130, 1420, 150, 62, "#b5704a")
	c.place(95, 1385, -3, 1, func() { meerkat(c) })
	c.place(200, 1392, 4, .72, func() { meerkat(c) })
	c.scatter(24, 980, 1420, 460, 40, func(p point) { c.tuft(p, 130, 9, dryGrass) })
	for angle := -165.0; angle < -10; angle += 19 {
		c.leaf(point{1375, 1440}, angle, 150, 38, greens.at(c.between(.3, .6)))
	}
	c.raceme(point{1370, 1370}, -92, 190, autumn[1:])
}

func savannaSky(c *canvas) {
	c.fill(box(0, 0, side, plainsHorizon+2), c.vertical("#4a2a80", "#b5408a", "#f56a48", "#ffa838", "#ffdc70"))
	c.glow(700, 600, 560, 480, "#ffe080", .9)
	c.dot(point{700, 590}, 190, c.vertical("#fffef0", "#fffad0", "#fff0a8"))
	dusk := ramp{"#ffc070", "#e8688a", "#8f3f90"}
	c.cloud(420, 125, 340, dusk)
	c.cloud(1370, 285, 300, dusk)
	c.wisp(760, 520, 420, ramp{"#f58a5a", "#ffc070"})
	c.wisp(1250, 560, 380, ramp{"#d9507a", "#ffc070"})
	c.crescent(point{1320, 95}, 50, 120)
	c.sparkle(point{1215, 60}, 20, "#ffe6f5")
	c.stars(70, 150)
	c.mountains(
		polygon(820, 835, 1130, 680, 1190, 690, 1290, 615, 1480, 740),
		plainsHorizon+4,
		ramp{"#ffe6dc", "#b5608f", "#d9707a"},
		"#6a3580",
	)
}

func plains(c *canvas) {
	c.fill(box(0, plainsHorizon, side, 610), c.vertical("#ffc858", "#e08a34", "#a8552c", "#5f3028"))
	for _, p := range polygon(815, 838, 1390, 870) {
		acacia(c, p.x, p.y, .2+(p.y-840)*.004)
	}
	c.scatter(30, 0, 835, side, 40, func(p point) { c.crown(p.x, p.y, 13, ramp{"#7a4438", "#c98a3c"}) })
	c.scatter(900, 0, 860, side, 600, func(p point) { c.tuft(p, 8+(p.y-840)*.1, 5, dryGrass[1:]) })
	pool := loop(270, 1300, 420, 1195, 720, 1170, 980, 1215, 1030, 1330, 940, 1460, 380, 1460)
	c.blurred(7, func() { c.stroke(pool, 44, "#7a4030") })
	c.fillShaded(pool, c.vertical("#ffd070", "#e8708a", "#5a48a0", "#2f3585"), func() {
		c.reflection(700, 1180, 170, 170, "#fff6c0")
		c.scatter(130, 270, 1180, 760, 260, func(p point) { c.ripple(p, 80, c.pick("#ffd9b055", "#4a308044")) })
	})
	for t := 0.0; t < .7; t += .022 {
		if edge := pool.at(t); c.chance(.45) {
			c.stone(edge.x, edge.y, c.between(16, 32), c.between(10, 16), "#b5785a")
		} else {
			c.tuft(edge, 55, 9, duskGreens[1:])
		}
	}
}

func weaverNest(c *canvas, p point) {
	c.stroke(polygon(p.x, p.y-70, p.x, p.y), 3, dryGrass[0])
	c.place(p.x, p.y, 0, .55, func() {
		c.weave(symmetric(0, -10, 18, 24, 52, 76, 42, 124, 0, 140), -60, -14, 120, 160)
		c.dot(point{4, 90}, 19, "#2a1420")
	})
}

func acacia(c *canvas, x, y, scale float64) {
	c.place(x, y, 0, scale, func() {
		for _, reach := range []float64{-170, -60, 60, 190} {
			c.fill(
				curve(0, 0, -6, -160, reach*.35, -290, reach, -400).ribbon(15, 13, 8, 4),
				c.horizontal("#33182a", "#6b3428"),
			)
		}
		for _, p := range polygon(-150, -400, 170, -395, 0, -420, -70, -465, 80, -460) {
			c.place(p.x, p.y, 0, 1, func() { c.squash(.38, func() { c.bush(0, 0, 125, 24, acaciaLeaves) }) })
		}
	})
}
