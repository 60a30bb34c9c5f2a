package main

func frozenLake(c *canvas) {
	c.fill(box(0, castleShore, side, 400), c.vertical("#f5d0dc", "#8fbfe8", "#4a80c9"))
	c.blurred(9, func() {
		for _, x := range []float64{395, 535, 775, 1000, 1135} {
			c.fill(box(x-42, 1090, 84, 220), c.vertical("#4a4a9599", "#fff0e688", "#fff0e600"))
		}
	})
	c.scatter(46, 0, 1110, side, 280, func(p point) { c.brush(arc(p, c.jitter(10)-12, 240, 24), 2.5, "#ffffff99") })
	c.stroke(ellipse(650, 1290, 190, 36), 2.5, "#ffffffcc")
}

func winterShore(c *canvas) {
	c.place(520, 1315, 7, .98, func() { skater(c, outfit{"#e8344a", "#fff3dd", "#c9701f", pigtails}) })
	c.place(985, 1295, -6, -.85, func() { skater(c, outfit{"#1f9a90", "#ffc43c", "#4a2820", cropped}) })
	drift := curve(-20, 1230, 220, 1280, 520, 1385, 860, 1390, 1150, 1310, 1460, 1240)
	c.fillShaded(drift.downTo(side), c.vertical(freshSnow, "#ece6fa", "#a5a8e0"), func() {
		c.scatter(30, -100, 1280, side, 160, func(p point) {
			c.brush(arc(p, -4, 260, 16), 14, c.pick("#7a78c922", "#ffffff77"))
		})
	})
	spruce(c, 60, 1290, 600)
	spruce(c, 1425, 1200, 520)
	c.place(1275, 1425, 0, .92, func() { snowman(c) })
	c.place(270, 1400, -4, 1, func() { sledge(c) })
	c.place(760, 1392, 0, .75, func() { hare(c) })
	hollyBough(c, curve(-30, 150, 110, 140, 250, 70))
	hollyBough(c, curve(1470, 215, 1340, 200, 1220, 215))
	c.place(1320, 136, 0, -1.05, func() { robin(c) })
}

func skater(c *canvas, wearing outfit) {
	c.glow(0, 4, 80, 12, "#26307a", .5)
	for _, leg := range []shape{curve(4, -75, 10, -40, 2, -10), curve(-8, -75, -36, -50, -72, -44)} {
		foot := leg.at(1)
		c.stroke(leg, 16, "#33305f")
		c.place(foot.x, foot.y, leg.heading(1)-100, 1, func() {
			c.stroke(polygon(0, -8, 0, 0, 14, 2), 14, "#ffffff")
			c.stroke(polygon(-10, 13, 24, 13), 3, "#4a4a7a")
		})
	}
	c.bothSides(func() {
		c.stroke(curve(16, -142, 46, -128, 76, -134), 16, wearing.coat)
		c.dot(point{84, -136}, 10, wearing.trim)
	})
	c.fill(symmetric(0, -158, 22, -150, 26, -112, 42, -68, 0, -60), c.rounded(wearing.coat))
	c.stroke(curve(-38, -70, 0, -62, 38, -70), 9, freshSnow)
	c.stroke(curve(18, -152, -12, -153, -45, -166, -76, -160), 11, wearing.trim)
	c.place(0, -154, 0, .72, func() {
		smilingHead(c, wearing)
		c.fill(curve(-42, -66, -30, -98, 0, -108, 30, -98, 42, -66), c.rounded(wearing.coat))
		c.stroke(curve(-39, -64, 0, -70, 39, -64), 13, freshSnow)
		c.ball(0, -112, 12, freshSnow)
	})
}

func snowman(c *canvas) {
	snow := func(y, radius float64) {
		c.fillShaded(c.blob(0, y, radius, radius*.94, .02), freshSnow, func() {
			c.glow(radius*.7, y+radius*.5, radius*1.2, radius*1.2, "#8a88d4", .75)
		})
	}
	c.glow(30, 0, 170, 30, "#4a4a9f", .6)
	c.bothSides(func() { c.stroke(polygon(55, -200, 125, -240, 140, -275, 125, -240, 160, -244), 7, "#5a3428") })
	snow(-80, 102)
	snow(-190, 76)
	snow(-292, 60)
	c.stroke(curve(-50, -246, 0, -232, 50, -246), 24, "#e8344a")
	c.stroke(curve(32, -236, 46, -200, 42, -158), 24, "#c92440")
	c.stroke(polygon(32, -172, 54, -170), 6, "#fff3dd")
	for _, p := range polygon(-26, -306, 14, -306, -10, -196, -12, -160, -12, -100) {
		c.beadEye(p.x, p.y, 7.5)
	}
	for angle := 40.0; angle < 150; angle += 25 {
		c.dot(point{-6, -294}.step(angle, 31), 3.4, "#1c1014")
	}
	c.fill(polygon(-4, -289, -66, -280).ribbon(9, 0), "#ff7a1f")
	c.place(4, -338, 8, 1, func() {
		c.fill(box(-38, -64, 76, 64), c.rounded("#33305a"))
		c.fill(box(-38, -22, 76, 15), "#e8344a")
		c.oval(0, 0, 64, 11, "#2a2648")
	})
}

func sledge(c *canvas) {
	c.glow(0, 10, 170, 22, "#4a4a9f", .6)
	c.stroke(curve(-125, 0, 0, 0, 105, 0, 140, -30, 122, -58, 104, -44), 9, "#c92440")
	c.bothSides(func() { c.stroke(polygon(70, 0, 62, -36), 9, "#8a4a28") })
	c.planks(-120, -50, 220, 18, 20, "#c98440")
	for i, paper := range []ink{"#2fa070", "#f0b030"} {
		x, size := -105+float64(i)*108, 100-float64(i)*26
		middle := point{x + size/2, -50 - size}
		c.fill(box(x, middle.y, size, size), c.horizontal(paper.lit(.2), paper.shaded(.2)))
		c.fill(box(middle.x-8, middle.y, 16, size), "#e8344a")
		c.place(middle.x, middle.y, 0, 1, func() {
			c.bothSides(func() { c.stroke(loop(0, 0, 14, -24, 32, -14), 7, "#e8344a") })
		})
	}
}

func hollyBough(c *canvas, spine shape) {
	c.fill(spine.ribbon(12, 4), "#4a2c30")
	for t := 0.0; t < 1; t += .05 {
		root := spine.at(t)
		c.place(root.x, root.y, c.between(-110, 110), c.between(.8, 1.15), func() {
			colour := greens.at(c.between(.15, .55))
			c.bothSides(func() {
				colour = colour.lit(.08)
				c.fill(
					curve(0, 0, 8, 12, 24, 18, 24, 18, 17, 32, 29, 46, 29, 46, 16, 54, 20, 70, 20, 70, 7, 74, 0, 92),
					colour,
				)
			})
		})
	}
	for t := 0.0; t < .95; t += .04 {
		c.fill(c.blob(spine.at(t).x, spine.at(t).y-10, 17, c.between(7, 14), .2), freshSnow)
	}
	for t := .2; t < 1; t += .33 {
		for angle := 0.0; angle < 360; angle += 120 {
			berry := spine.at(t).step(90, 24).step(angle, 13)
			c.ball(berry.x, berry.y, 12, "#f5243c")
		}
	}
}
