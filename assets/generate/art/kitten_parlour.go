package main

const parlourFloor = 1010

func parlour(c *canvas) {
	c.fill(box(0, 0, side, parlourFloor), c.horizontal("#1f5a66", "#3a8a80", "#3f7568"))
	for x := 0.0; x < side; x += 96 {
		c.fill(box(x, 0, 40, parlourFloor), "#ffffff10")
		for y := 30.0; y < 800; y += 84 {
			c.floret(point{x + 68, y}, 9, "#a8cfa8")
		}
	}
	c.fill(box(0, 790, side, 220), c.vertical("#a8683a", "#7a4428"))
	for x := 16.0; x < side; x += 140 {
		c.stroke(box(x, 825, 108, 140).closed(), 7, "#5f321e")
		c.fill(box(x+5, 830, 102, 134), c.vertical("#c4844a", "#94562f"))
	}
	c.stroke(polygon(0, 790, side, 790), 18, "#8a5030")
	c.planks(0, parlourFloor, side, 430, 54, "#a05c34")
	c.fill(box(0, parlourFloor, side, 110), c.vertical("#1c123888", "#1c123800"))
	c.fill(
		box(0, 0, side, parlourFloor),
		c.radialAround(point{1000, 700}, 1200, "#ffb05044", "#ffb05011", "#10143844", "#101438aa"),
	)
	snowyWindow(c)
	c.place(735, 190, -3, 1, func() { fishPortrait(c) })
	bookshelf(c)
	fireplace(c)
	c.fairyLights(curve(480, 10, 620, 55, 780, 45, 900, 10), 7, "#ffd060")
	for ring := range 13 {
		shrink := float64(ring)
		braid := ellipse(760, 1275, 640-shrink*30, 200-shrink*13)
		wool := inTurn(ring, "#2f6b8a", "#f5dfb0", "#e8a038", "#f5dfb0")
		c.fill(braid, wool)
		for t := 0.0; t < 1; t += .006 {
			c.stroke(shape{braid.at(t), braid.beside(t+.004, 12)}, 2, wool.shaded(.25))
		}
	}
	c.place(190, 900, 0, 1, func() { teaTable(c) })
	c.glow(250, 1440, 750, 380, "#1c1238", .5)
	c.glow(710, 1330, 440, 70, "#1c1238", .8)
	c.fillShaded(loop(
		375, 1170, 520, 1130, 880, 1130, 1025, 1170, 1010, 1250, 1020, 1315, 700, 1352, 380, 1315, 390, 1250,
	), c.vertical("#e04a52", "#c42f48", "#701c3c"), func() {
		c.scatter(70, 370, 1130, 660, 220, func(p point) { c.floret(p, 7, "#f5a05a") })
		c.glow(700, 1270, 320, 66, "#3a0c24", .85)
	})
	c.stroke(curve(384, 1296, 700, 1334, 1016, 1296), 6, "#ffcf6a")
}

func snowyWindow(c *canvas) {
	pane := archway(255, 50, 370, 520)
	c.fillShaded(pane, c.vertical("#1c2468", "#5a5fc0", "#f0a5b5"), func() {
		c.spark(point{325, 170}, 34, "#cfe0ff")
		c.fill(curve(50, 470, 220, 430, 460, 480).downTo(600), c.vertical("#f0f4ff", "#9fb0e6"))
		spruce(c, 295, 500, 170)
		c.place(200, 510, 0, .45, func() { cabin(c) })
		c.scatter(130, 60, 50, 400, 520, func(p point) { c.dot(p, c.between(1.5, 4), "#ffffffcc") })
	})
	c.stroke(pane.closed(), 22, "#fbeed6")
	c.stroke(polygon(255, 50, 255, 570), 11, "#fbeed6")
	c.stroke(polygon(70, 280, 440, 280), 11, "#fbeed6")
	c.fill(box(30, 570, 450, 28), c.vertical("#fff6e0", "#c9a880"))
	c.fillShaded(curve(
		190, -20, 150, 200, 56, 420, 84, 600, 90, 740, 40, 752, -40, 745, -60, 400, -30, -20,
	), "#e8a030", func() {
		for fold := 0.0; fold < 5; fold++ {
			drape := curve(fold*42, -60, fold*32, 200, fold*11, 420, fold*19, 790)
			c.brush(drape, 15, "#a8501c88")
			c.brush(drape.moved(14, 0), 8, "#ffdf8a88")
		}
	})
	c.stroke(curve(-5, 430, 30, 430, 60, 415), 16, "#c42f48")
	for _, vine := range []shape{curve(345, 510, 312, 600, 335, 760), curve(400, 520, 385, 620, 375, 700)} {
		c.stroke(vine, 3, greens[2])
		for t := 0.0; t < 1; t += .06 {
			c.leaf(vine.at(t), 90+c.jitter(85), 46, 30, greens.at(c.between(.5, .95)))
		}
	}
	c.fill(polygon(335, 510, 420, 510, 408, 576, 347, 576), c.rounded("#d9683c"))
	c.bush(378, 490, 50, 30, greens[1:])
	c.scatter(16, 335, 440, 85, 50, func(p point) { c.floret(p, 13, "#f53a4a") })
}

func fishPortrait(c *canvas) {
	c.glow(10, 16, 170, 130, "#0b2030", .6)
	c.oval(0, 0, 135, 100, c.vertical("#ffe08a", "#b5701f"))
	c.oval(0, 0, 115, 80, c.vertical("#d4f0f0", "#6ab5d9"))
	c.fin(point{-30, 0}, 180, 62, 70, 0, "#f5702a", "#ffb05a")
	c.fin(point{14, -20}, -125, 40, 50, 0, "#f5702a", "#ffb05a")
	c.fill(loop(-42, 0, 8, -32, 52, -20, 68, 2, 44, 26, 4, 28), c.vertical("#f5602a", "#ffc060"))
	c.beadEye(46, -5, 6)
	c.bubble(point{82, -24}, 8)
}

func bookshelf(c *canvas) {
	for x := 960.0; x < 1270; {
		width, height := c.between(30, 48), c.between(120, 185)
		c.fill(
			box(x, 230-height, width-2, height),
			c.rounded(c.pick("#c9384a", "#f0b040", "#3a5fb5", "#f0e0c0", "#7a4aa8", "#e87040")),
		)
		c.fill(box(x, 244-height, width-2, 5), "#ffe08a")
		c.fill(box(x+8, 270-height, width-18, 36), "#fff3ddbb")
		c.fill(box(x, 208, width-2, 5), "#ffe08a")
		x += width
	}
	c.stroke(polygon(1370, 130, 1370, 226), 9, "#d9a040")
	c.oval(1370, 226, 36, 9, "#d9a040")
	c.ball(1370, 135, 58, "#4ab0e0", func() {
		c.scatter(6, 1320, 90, 100, 90, func(p point) { c.fill(c.blob(p.x, p.y, 20, 18, .5), "#c4dc70") })
	})
	c.fill(box(930, 250, 520, 40), c.vertical("#0b203077", "#0b203000"))
	c.planks(930, 230, 520, 24, 26, "#a8622f")
}

func fireplace(c *canvas) {
	c.fillShaded(box(1020, 540, 420, 490), "#8f6450", func() {
		c.masonry(1020, 540, 420, 490, 35, "#b5503a", 1)
		c.fill(box(1020, 540, 420, 490), c.vertical("#24101aaa", "#24101a22", "#ff903011", "#ff903044"))
	})
	hearth := archway(1260, 650, 290, 370)
	c.stroke(hearth.closed(), 44, "#e8cfa8")
	c.fillShaded(hearth, "#24101a", func() {
		c.glow(1260, 950, 240, 270, "#f5501c", .9)
		for layer, colour := range []ink{"#e8401c", "#ff8a20", "#ffd84a"} {
			inset := float64(layer)
			c.scatter(8, 1165+inset*20, 975, 190-inset*40, 15, func(p point) {
				c.flame(p.x, p.y, c.between(150, 270)-inset*55, colour)
			})
		}
		c.scatter(14, 1150, 690, 220, 130, func(p point) { c.spark(p, 2, "#ffa030") })
		c.stroke(polygon(1160, 1000, 1330, 972), 34, "#4a2418")
		c.stroke(polygon(1210, 978, 1365, 1004), 32, "#6b3420")
	})
	c.glow(1260, 900, 230, 210, "#ffb040", .35)
	c.fill(box(995, 1020, 450, 36), c.vertical("#f0d4a8", "#8f6a55"))
	c.glow(1250, 1060, 380, 230, "#ffa040", .42)
	c.planks(985, 508, 460, 38, 40, "#7a4022")
	c.fill(archway(1240, 335, 150, 174), c.rounded("#a8562c"))
	c.dot(point{1240, 412}, 58, "#ffcf6a")
	c.dot(point{1240, 412}, 51, "#fff8e6")
	for hour := range 12 {
		c.dot(point{1240, 412}.step(float64(hour)*30, 42), 3, "#4a2c20")
	}
	c.stroke(polygon(1240, 376, 1240, 412, 1218, 426), 5, "#4a2c20")
	for _, wick := range polygon(1050, 410, 1100, 445, 1385, 420) {
		c.fill(box(wick.x-16, wick.y, 32, 508-wick.y), c.rounded("#fff0d0"))
		c.glow(wick.x, wick.y-22, 85, 85, "#ffc050", .65)
		c.flame(wick.x, wick.y-2, 46, "#ffd860")
	}
}

func teaTable(c *canvas) {
	c.bothSides(func() { c.stroke(polygon(85, 20, 115, 200), 22, "#6b381e") })
	c.oval(0, 16, 170, 40, "#6b381e")
	c.oval(0, 0, 170, 40, c.horizontal("#c98548", "#e8aa66"))
	c.stroke(ellipse(-108, -72, 32, 38), 12, "#e6e8f5")
	c.fill(curve(0, -44, 46, -56, 66, -96, 90, -120).ribbon(24, 14, 7), "#dcdff0")
	c.oval(-35, -2, 48, 11, "#3a5fb5")
	c.ball(-35, -68, 70, "#ffffff", func() {
		c.stroke(curve(-100, -116, -35, -106, 30, -116), 8, "#3a5fb5")
		for _, p := range polygon(-80, -62, -38, -52, 6, -62) {
			c.floret(p, 19, "#3a6fd0")
		}
	})
	c.ball(-35, -145, 12, "#3a6fd0")
	c.oval(95, 10, 46, 11, "#ffffff")
	c.stroke(ellipse(130, -20, 13, 13), 6, "#e84a5a")
	c.fill(curve(62, -40, 70, -4, 95, 8, 120, -4, 128, -40), c.rounded("#e84a5a"))
	c.oval(95, -40, 33, 8, "#fff3dd")
	c.oval(95, -39, 27, 5, "#8a4a22")
	c.steam(100, -125, 120)
}
