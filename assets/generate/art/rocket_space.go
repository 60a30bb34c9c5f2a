package main

func deepSpace(c *canvas) {
	c.fill(box(0, 0, side, side), c.vertical("#0d0c38", "#1f1560", "#141c5a"))
	nebula(c, curve(-100, 900, 250, 720, 480, 420, 800, 200, 1100, -50), ramp{"#4a24b5", "#d93aa8", "#ffa0b5"})
	nebula(c, curve(700, 1200, 950, 900, 1250, 620, 1550, 520), ramp{"#1f40b5", "#1fa5c9", "#8ff5dc"})
	c.stars(1500, side)
	c.scatter(30, 0, 0, side, 1150, func(p point) { c.sparkle(p, c.between(10, 26), c.pick("#bfe0ff", "#ffd9a0")) })
	c.place(1290, 470, -25, 1, func() { c.squash(.5, func() { galaxy(c) }) })
	c.place(410, 480, -50, 1, func() {
		for range 40 {
			c.brush(
				arc(point{0, c.jitter(16)}, c.jitter(9), c.between(110, 270), 6),
				8,
				c.pick("#bff5ff66", "#ffffff55"),
			)
		}
		c.halo(point{}, 110, "#8fe6ff", .7)
		c.halo(point{}, 44, "#ffffff", 1)
		c.sparkle(point{}, 46, "#ffffff")
	})
}

// nebula strews clouds of gas along a spine; colours run from its edge to its core.
func nebula(c *canvas, spine shape, colours ramp) {
	for i := range 170 {
		core := float64(i) / 170
		p, size := spine.beside(c.between(0, 1), c.jitter(230*(1.15-core))), c.between(50, 190)*(1.25-core)
		c.glow(p.x, p.y, size*1.2, size, colours.at(core), .3)
	}
}

func galaxy(c *canvas) {
	c.halo(point{}, 210, "#c48aff", .9)
	for i := range 1100 {
		out := c.between(0, 1)
		star := point{}.step(out*480+float64(i%2)*180, out*150).step(c.between(0, 360), c.between(0, 16))
		c.dot(star, c.between(1, 3.2), ramp{"#fff6d0", "#ffb5e6", "#9fd0ff"}.at(out))
	}
	c.halo(point{}, 70, "#fffbe6", 1)
}

func planets(c *canvas) {
	c.place(250, 200, -18, 1, func() { ringedPlanet(c) })
	c.glow(1330, 90, 300, 300, "#ff9a2a", .85)
	for angle := 0.0; angle < 360; angle += 2 {
		c.brush(
			arc(point{1330, 90}.step(angle, 70), angle, c.between(70, 150), 25),
			16,
			c.pick("#ffb03066", "#ff702a66", "#ffe07066"),
		)
	}
	c.dot(point{1330, 90}, 118, c.radial("#fffde6", "#ffee8a", "#ffb82e"))
	c.glow(130, 960, 260, 260, "#6ad0ff", 1)
	c.ball(130, 960, 150, "#2a8fe8", func() {
		for _, land := range []shape{
			polygon(20, 850, 130, 835, 160, 880, 105, 930, 110, 965, 50, 925, 20, 850),
			polygon(110, 970, 190, 985, 175, 1040, 130, 1095, 120, 1030, 110, 970),
			polygon(215, 860, 290, 900, 280, 1010, 225, 950, 215, 860),
		} {
			c.fill(c.jagged(land, 14), c.vertical("#5ac960", "#b5cf5a"))
		}
		c.scatter(12, -40, 820, 280, 280, func(p point) {
			swirl := arc(p, -30, 90, 60)
			for t := 0.0; t < 1; t += .04 {
				c.dot(swirl.beside(t, c.jitter(7)), 2+8*sin(t*180)*c.between(.4, 1), "#ffffff99")
			}
		})
	})
	c.ball(850, 1070, 62, "#f0683c", func() { craters(c, 7, 795, 1015, 110, 110, 11, "#f0683c") })
	for _, p := range polygon(1030, 560, 1085, 615, 1385, 720, 1400, 990, 1300, 1090) {
		radius := c.between(20, 36)
		c.crag(p.x, p.y, radius*1.2, radius, ramp{"#3a2c5a", "#8a7090", "#f0cfb0"})
	}
}

func ringedPlanet(c *canvas) {
	rings := func(from float64) {
		c.squash(.27, func() {
			for i, colour := range []ink{"#9a70b5", "#f0c4e0", "#b590d9", "#ffe6f0"} {
				c.stroke(sample(50, func(t float64) point {
					return point{}.step(from+t*180, 172+float64(i)*21)
				}), 17, colour)
			}
		})
	}
	rings(180)
	c.ball(0, 0, 135, "#f5b860", func() {
		for y := -140.0; y < 140; y += 17 {
			c.stroke(
				curve(-140, y, 0, y+20, 140, y),
				c.between(6, 16),
				c.pick("#ffe0a0", "#e8803c", "#d9604a", "#ffd080"),
			)
		}
	})
	rings(0)
}

func craters(c *canvas, count int, x, y, width, height, radius float64, ground ink) {
	c.scatter(count, x, y, width, height, func(p point) {
		size := radius * c.between(.4, 1.3)
		c.oval(p.x, p.y+size*.05, size*1.18, size*.5, ground.lit(.35))
		c.oval(p.x, p.y, size, size*.38, c.vertical(ground.shaded(.55), ground.shaded(.12)))
	})
}

func moonBase(c *canvas) {
	const dust ink = "#b0a5d4"
	c.mountains(
		polygon(800, 1260, 960, 1170, 1080, 1230, 1330, 1130, 1480, 1230),
		1340,
		ramp{"#d4c4f0", "#5a4f9f"},
		"#2f2670",
	)
	c.fillShaded(curve(
		-20, 1290, 400, 1225, 900, 1230, 1460, 1300,
	).downTo(side), c.vertical("#ece0f5", dust, "#5f55a0"), func() {
		c.scatter(700, 0, 1220, side, 220, func(p point) { c.dot(p, c.between(1, 3), c.vary(dust, .5)) })
		for x := 0.0; x < side; x += 130 {
			craters(c, 1, x, 1275, 30, 40, 34, dust)
			craters(c, 1, x+60, 1370, 30, 60, 44, dust)
		}
		c.glow(320, 1250, 300, 120, "#ff9a40", .6)
	})
	c.pennant(470, 1390, 125, "#f03a3c")
	c.place(740, 1385, 0, 1, func() { rover(c) })
	c.glow(1050, 1375, 170, 30, "#1c1238", .6)
	dome := archway(1040, 1245, 230, 125)
	c.fillShaded(dome, c.vertical("#b5f5f0aa", "#3aa5b5cc"), func() {
		c.bush(1005, 1345, 55, 24, summerLeaves)
		c.sunflower(1085, 1320, 34)
		c.stroke(ellipse(1040, 1370, 58, 125), 3, "#ffffffcc")
		c.stroke(dome, 8, "#ffffff")
	})
	c.stroke(polygon(925, 1372, 1155, 1372), 18, "#ff8a2a")
	for i, x := range []float64{110, 1340} {
		for _, lean := range []float64{-48, 44, -22, 20, 0} {
			c.place(x+lean*.6, 1420, lean, 1.25-lean*lean/4000, func() { crystal(c, inTurn(i, "#3fe0d9", "#ff6ad0")) })
		}
	}
}

func crystal(c *canvas, colour ink) {
	c.glow(0, -70, 70, 100, colour, .35)
	c.fill(polygon(-12, 0, -22, -105, 0, -140, 0, 0), c.vertical(colour.lit(.7), colour))
	c.fill(polygon(12, 0, 22, -105, 0, -140, 0, 0), c.vertical(colour, colour.shaded(.55)))
}

func rover(c *canvas) {
	c.glow(0, 20, 150, 22, "#1c1238", .7)
	c.stroke(polygon(-45, -70, -45, -120), 9, "#5a5f85")
	c.stroke(polygon(60, -70, 78, -135), 4, "#5a5f85")
	c.spark(point{78, -138}, 6, "#ff5a4a")
	c.stroke(polygon(-66, -132, -24, -132), 42, "#ffffff")
	c.roundEye(-64, -132, 13, ramp{"#1f60b5", "#6ae0ff"})
	c.roundEye(-28, -132, 13, ramp{"#1f60b5", "#6ae0ff"})
	c.fill(polygon(-100, -25, -85, -78, 85, -78, 100, -25), c.vertical("#ffe070", "#e08a1c"))
	c.fill(box(-10, -66, 70, 20), "#2f58b5")
	for x := -76.0; x < 80; x += 76 {
		c.dot(point{x, -8}, 30, "#2a2448")
		c.ball(x, -8, 15, "#d4d8ec")
	}
}
