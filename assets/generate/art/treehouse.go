package main

var summerLeaves = ramp{"#14503c", "#2f8a3f", "#7cc242", "#e6f080"}

// paintTreehouse is a den in an old apple tree, above a summer meadow.
func paintTreehouse(c *canvas) {
	summerMeadow(c)
	denTree(c)
	c.place(690, 740, 0, 1, func() { den(c) })
	for _, p := range polygon(400, 290, 985, 270, 300, 390) {
		appleBoughs(c, p, 88)
	}
	ropeLadder(c)
	tyreSwing(c)
	c.bunting(curve(1010, 640, 1200, 690, 1450, 610), 7, 62, "#f0443c", "#ffd23c", "#ffffff", "#9a5ad9")
	c.stroke(polygon(215, 480, 215, 650), 4, "#f0dcaa")
	c.stroke(curve(172, 715, 180, 670, 215, 650, 250, 670, 258, 715), 7, "#a86a30")
	for _, p := range polygon(188, 708, 242, 708, 215, 698) {
		apple(c, p)
	}
	c.weave(polygon(160, 715, 270, 715, 255, 780, 175, 780), 155, 710, 120, 80)
	c.place(455, 165, 4, .8, func() { birdhouse(c) })
	c.place(935, 130, 24, 1, func() { strayKite(c) })
	c.place(1200, 448, 0, .8, func() { robin(c) })
	meadowFlowers(c)
}

func summerMeadow(c *canvas) {
	c.fill(box(0, 0, side, 1000), c.vertical("#1f8fe0", "#6cc8f0", "#e6f8e6"))
	c.glow(1320, 115, 300, 300, "#fff6b5", 1)
	sun := point{1320, 115}
	for angle := 0.0; angle < 360; angle += 20 {
		c.fill(
			shape{sun, sun.step(angle, 900), sun.step(angle+c.between(5, 11), 900)},
			c.radialAround(sun, 750, "#fffbd0aa", "#fffbd033", "#fffbd000"),
		)
	}
	c.dot(point{1320, 115}, 70, c.radial("#ffffff", "#fff6a8", "#ffd84a"))
	for _, p := range polygon(90, 140, 1330, 400, 60, 690, 1280, 800) {
		c.cloud(p.x, p.y, 360, ramp{"#bfdcf0", "#ffffff", "#ffffff"})
	}
	c.bird(70, 230, .6, "#1f4a7a")
	c.bird(150, 40, .5, "#1f4a7a")
	c.fill(curve(-20, 830, 200, 800, 600, 900, 1000, 850, 1460, 880).downTo(side), c.vertical("#7fbfb0", "#5fa880"))
	c.fill(curve(-20, 930, 400, 900, 900, 940, 1200, 890, 1460, 910).downTo(1100), c.vertical("#f5dc6a", "#c9b840"))
	for _, p := range polygon(215, 815, 250, 822, 30, 830, 1130, 868, 1290, 872, 1330, 878, 1410, 885, 900, 870) {
		c.crown(p.x, p.y-8, c.between(16, 26), ramp{"#3f8a78", "#6ab088", "#b5dca0"})
	}
	c.place(105, 950, 0, .6, func() { cottage(c, "#fff6e0", "#d9503c") })
	c.scatter(46, 240, 960, 1200, 30, func(p point) { c.crown(p.x, p.y, c.between(25, 45), summerLeaves) })
	c.fill(curve(-20, 970, 400, 1000, 900, 1000, 1460, 980).downTo(side), c.vertical("#b5dc5a", "#6ab540", "#2f8040"))
	c.scatter(420, 0, 1010, side, 430, func(p point) { c.tuft(p, 10+(p.y-980)*.09, 5, summerLeaves[1:]) })
	c.scatter(200, 0, 1030, side, 410, func(p point) {
		c.floret(p, 3+(p.y-1000)*.016, c.pick("#ffffff", "#ffe04a", "#ffb0d0"))
	})
	for _, p := range polygon(50, 1030, 125, 1055, 900, 1030) {
		sheep(c, p)
	}
	pond := loop(900, 1330, 1020, 1235, 1250, 1205, 1500, 1220, 1500, 1460, 1000, 1450)
	c.stroke(pond, 20, "#d9c488")
	c.fillShaded(pond, c.vertical("#9fe6f0", "#2a95d0"), func() {
		c.scatter(90, 900, 1210, 540, 230, func(p point) { c.ripple(p, 70, c.pick("#ffffff66", "#1f70b555")) })
	})
	c.place(1070, 1340, 0, 1.1, func() { duck(c, "#f5f2ea") })
	c.place(1215, 1355, 0, .55, func() { duck(c, "#ffd83c") })
	c.place(1305, 1320, 0, .55, func() { duck(c, "#ffd83c") })
	for t := 0.0; t < 1; t += .024 {
		c.stone(
			pond.at(t).x,
			pond.at(t).y+c.jitter(6),
			c.between(14, 32),
			c.between(10, 18),
			c.pick("#c4bcb0", "#d9c09a", "#a5aab0"),
		)
	}
	waterLily(c, 1190, 1412, 36, "#e8508f", "#ffe0ee")
	c.tuft(point{1410, 1450}, 240, 22, summerLeaves)
	c.place(215, 1235, 0, 1, func() { playTent(c) })
}

func denTree(c *canvas) {
	for _, p := range polygon(520, 130, 760, 90, 980, 160, 330, 260, 620, 330, 880, 370, 1060, 380, 400, 470) {
		c.bush(p.x, p.y, 175, 44, summerLeaves[:3])
	}
	c.blurred(5, func() {
		c.scatter(60, 380, 1190, 500, 130, func(p point) {
			c.oval(p.x, p.y, c.between(25, 70), c.between(6, 14), "#0f504038")
		})
	})
	c.glow(720, 1280, 260, 45, "#0f4030", .7)
	c.bough(curve(660, 800, 440, 600, 270, 500, 90, 470), warmBark, 55, 34, 12)
	c.bough(curve(720, 760, 950, 560, 1130, 510, 1330, 500), warmBark, 55, 30, 10)
	c.bough(curve(740, 960, 930, 850, 1100, 815, 1230, 770), warmBark, 42, 24, 12)
	c.bough(curve(690, 1150, 620, 1240, 510, 1285), warmBark, 55, 34, 5)
	c.bough(curve(730, 1150, 800, 1240, 900, 1270), warmBark, 55, 34, 5)
	c.bough(curve(710, 1275, 705, 1100, 690, 900, 690, 600), warmBark, 118, 90, 92, 105)
	c.clipped(box(598, 770, 190, 200), func() { c.glow(690, 790, 190, 150, "#24101a", .7) })
	c.stroke(archway(715, 1140, 84, 125).closed(), 14, "#4a2818")
	c.fill(archway(715, 1140, 84, 125), c.rounded("#3a7fd9"))
	c.litWindow(715, 1162, 30, 36, "#fff3dd")
	c.dot(point{740, 1220}, 6, "#ffd23c")
	c.scatter(26, 590, 1275, 250, 18, func(p point) { c.tuft(p, 42, 6, summerLeaves) })
	for _, p := range polygon(440, 80, 660, 30, 880, 60, 1070, 150, 240, 250, 110, 420, 1130, 310) {
		appleBoughs(c, p, 112)
	}
	appleBoughs(c, point{1235, 790}, 62)
	appleBoughs(c, point{1345, 505}, 66)
}

func appleBoughs(c *canvas, centre point, radius float64) {
	c.bush(centre.x, centre.y, radius, 40, ramp{"#2a7a3c", "#58ac3f", "#a8d94a", "#f5f59a"})
	for angle := 0.0; angle < 360; angle += 120 {
		apple(c, centre.step(angle+centre.x, radius*c.between(.3, .7)))
	}
}

func apple(c *canvas, p point) {
	c.ball(p.x, p.y, 18, "#f03a30")
	c.stroke(arc(p.step(-90, 13), -90, 13, 40), 3, "#4a2818")
}

// den stands on its deck, at the origin.
func den(c *canvas) {
	c.bothSides(func() { c.stroke(polygon(250, 20, 70, 190), 24, "#8a5228") })
	c.planks(70, -300, 190, 300, 28, "#f5b83c")
	c.fillShaded(polygon(50, -265, 70, -360, 240, -345, 300, -255), "#173f5f", func() {
		c.masonry(40, -365, 270, 115, 16, "#3a8fc9", 1)
	})
	c.glow(100, -130, 60, 190, "#3a1810", .5)
	c.dot(point{185, -175}, 48, "#ffffff")
	c.dot(point{185, -175}, 38, c.vertical("#2a6fb5", "#bfeaf5"))
	c.stroke(polygon(185, -213, 185, -137, 185, -175, 147, -175, 223, -175), 5, "#ffffff")
	eaves := polygon(-285, -305, -70, -510, 145, -305)
	c.clipped(polygon(-245, 0, -245, -330, -70, -500, 105, -330, 105, 0), func() {
		c.planks(-245, -500, 350, 500, 31, "#45bfb5")
		c.stroke(eaves.moved(0, 28), 50, "#1c123844")
	})
	c.pennant(-70, -520, 115, "#ffd23c")
	c.stroke(eaves, 42, "#c42f30")
	for t := 0.0; t <= 1; t += .04 {
		c.ball(eaves.at(t).x, eaves.at(t).y+10, 19, c.vary("#f0503c", .12))
	}
	c.stroke(eaves.moved(0, -16), 13, "#fff3dd")
	c.litWindow(-70, -405, 62, 76, "#fff3dd")
	c.fill(archway(-165, -235, 105, 235), c.rounded("#e8503c"))
	c.stroke(archway(-165, -235, 105, 235).closed(), 10, "#fff3dd")
	c.litWindow(-165, -200, 40, 50, "#fff3dd")
	c.dot(point{-132, -105}, 7, "#ffd23c")
	opening := box(-65, -275, 135, 145)
	c.fillShaded(opening, c.vertical("#4a2c30", "#a8683c"), func() {
		c.place(2, -160, 6, .95, func() { bust(c, outfit{"#ffd23c", "#3a7fd9", "#6b3418", pigtails}) })
	})
	c.stroke(opening.closed(), 11, "#fff3dd")
	c.scatter(30, -70, -138, 145, 16, func(p point) { c.floret(p, 11, c.pick("#ff5a8f", "#ffffff", "#ffd23c")) })
	c.planks(-78, -122, 162, 26, 28, "#a8622f")
	for x := -80.0; x < 330; x += 40 {
		c.fill(box(x-7, -78, 14, 80), c.rounded("#f5d9a0"))
	}
	c.stroke(polygon(-90, -80, 330, -80), 14, "#d99a50")
	c.stroke(curve(-310, 0, -310, -110, -310, -190, -290, -200), 9, "#7a4828")
	c.place(-288, -198, 0, .5, func() { stormLantern(c) })
	c.planks(-325, 0, 665, 36, 38, "#c98440")
	c.bunting(curve(-100, 30, 110, 62, 335, 30), 8, 46, "#ff6aa0", "#ffffff", "#3a9ff0", "#ffd23c")
}

func ropeLadder(c *canvas) {
	rope := curve(470, 765, 458, 950, 425, 1130, 400, 1260)
	for t := .08; t < 1; t += .11 {
		rung := rope.at(t)
		c.stroke(polygon(rung.x-8, rung.y+4, rung.x+98, rung.y+8), 15, "#5a3018")
		c.stroke(polygon(rung.x-8, rung.y, rung.x+98, rung.y+4), 11, "#e8aa5a")
	}
	for _, aside := range []float64{0, 90} {
		c.stroke(rope.moved(aside, 0), 10, "#8a5c30")
		c.stroke(rope.moved(aside-1, 0), 6, "#fbe8b5")
	}
}

func tyreSwing(c *canvas) {
	c.glow(1070, 1190, 100, 20, "#0f4030", .6)
	c.stroke(ellipse(1060, 1070, 58, 64), 40, c.horizontal("#5a5f75", "#24243a"))
	c.stroke(ellipse(1058, 1068, 52, 58), 3, "#9a9fb588")
	for angle := 0.0; angle < 360; angle += 15 {
		c.stroke(arc(point{1060 + 68*cos(angle), 1070 + 74*sin(angle)}, angle, 8, 0), 3, "#14142a")
	}
	c.stroke(polygon(1040, 805, 1055, 1024), 11, "#8a5c30")
	c.stroke(polygon(1039, 805, 1054, 1024), 7, "#fbe8b5")
	for _, turn := range polygon(1028, 803, 1050, 798, 1042, 990, 1064, 990) {
		c.stroke(arc(turn, 82, 42, 12), 9, "#ecd298")
	}
}

func playTent(c *canvas) {
	c.glow(-20, 4, 220, 44, "#0f4030", .85)
	c.bothSides(func() { c.stroke(polygon(-22, -262, 20, -180), 7, "#7a4828") })
	c.fillShaded(polygon(0, -228, 135, -6, 0, 12, -135, -6), "#fff6e0", func() {
		for i, colour := range []ink{"#f0503c", "#ffc43c", "#3a9fd9"} {
			y := -160 + float64(i)*58
			c.stroke(curve(-140, y-8, 0, y+8, 140, y-8), 22, colour)
		}
		c.fill(box(-135, -230, 270, 250), c.horizontal("#1c123800", "#1c123800", "#1c123877"))
		c.fill(curve(-55, 12, -20, -50, 0, -130, 0, -130, 20, -50, 55, 12), "#5a2c38")
	})
}

func meadowFlowers(c *canvas) {
	for _, p := range polygon(1290, 1040, 1395, 1000, 1370, 1120) {
		c.stroke(arc(p, 92, 1205-p.y, 0), 7, greens[2])
		c.leaf(p.step(90, 75), 200, 70, 42, greens[2])
		c.sunflower(p.x, p.y, 60)
	}
	c.bush(70, 1400, 150, 52, greens)
	c.bush(290, 1450, 110, 52, greens)
	c.hydrangea(70, 1330, 75, ramp{"#b02468", "#f58ab8", "#ffe6f0"})
	c.poppy(200, 1395, 60, "#f03a30")
	for _, p := range polygon(330, 1385, 430, 1415, 520, 1370) {
		c.daisy(p.x, p.y, 46)
	}
	c.place(660, 1392, 0, -.9, func() { hare(c) })
	c.place(860, 1275, 8, .36, func() { toadstool(c) })
	c.butterfly(320, 880, -20, .62, "#ff8a2e")
	c.butterfly(900, 1130, 20, .55, "#f56ad0")
}

// strayKite has been caught by the tree.
func strayKite(c *canvas) {
	corners := polygon(0, -95, 68, -20, 0, 100, -68, -20).closed()
	c.soft(corners.moved(10, 10), 6, "#0a2c2c88")
	c.bunting(curve(0, 100, 40, 150, 120, 140, 190, 170), 5, 28, "#ffffff", "#ff6aa0")
	for i, colour := range []ink{"#ff6aa0", "#ffd23c", "#8a5ae0", "#ffffff"} {
		c.fill(shape{{0, -20}, corners[i], corners[i+1]}, colour)
	}
	c.stroke(polygon(0, -95, 0, 100, 0, -20, -68, -20, 68, -20), 3, "#7a4828")
}
