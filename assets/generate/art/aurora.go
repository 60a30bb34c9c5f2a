package main

const lakeShore = 800

// paintAurora is a fox on a snowy shore, across the water from a lit cabin.
func paintAurora(c *canvas) {
	northernSky(c)
	auroraPeaks(c)
	auroraLake(c)
	cabinShore(c)
	foxShore(c)
	fox(c)
	c.scatter(220, 0, 500, side, 940, func(p point) { c.dot(p, c.between(.8, 2.6), "#ffffff88") })
}

func northernSky(c *canvas) {
	c.fill(box(0, 0, side, lakeShore), c.vertical("#0d1038", "#172a60", "#1a5a7a", "#3fa5a0"))
	c.glow(1300, 250, 520, 400, "#9a35b5", .55)
	c.scatter(900, 0, 0, side, 700, func(p point) {
		c.dot(p, .5+c.between(0, 1.6)*c.between(0, 1), c.pick("#ffffff", "#bfe0ff", "#ffe6c4"))
	})
	curtain(c, curve(640, 130, 860, 210, 1060, 170, 1240, 300, 1600, 230), 240, ramp{"#5f35d0", "#d04ac9", "#ff9ad0"})
	curtain(
		c,
		curve(-160, 560, 200, 500, 480, 570, 800, 500, 1100, 530, 1600, 410),
		180,
		ramp{"#3a55d9", "#2ac4d9", "#8fffe6"},
	)
	curtain(
		c,
		curve(-160, 250, 160, 390, 400, 350, 520, 240, 440, 200, 640, 260, 800, 400, 1060, 400),
		290,
		ramp{"#7a45d9", "#1fd9a0", "#c4ff9a"},
	)
	c.glow(140, 115, 150, 150, "#cfe6ff", .5)
	c.fillShaded(c.blob(140, 115, 50, 50, 0), "#fffbe6", func() {
		c.scatter(12, 95, 70, 90, 90, func(p point) { c.fill(c.blob(p.x, p.y, 10, 9, .5), "#9fb0cf44") })
	})
	c.fill(polygon(1370, 50, 1200, 135).ribbon(0, 2.6), c.horizontal("#ffffff", "#ffffff00"))
	for _, p := range polygon(1200, 135, 690, 60, 760, 95, 830, 70, 1010, 290, 370, 60, 1370, 370) {
		c.glow(p.x, p.y, 16, 16, "#ffffff", .6)
		c.brush(polygon(p.x-14, p.y, p.x+14, p.y), 2.6, "#ffffff")
		c.brush(polygon(p.x, p.y-14, p.x, p.y+14), 2.6, "#ffffff")
	}
}

// curtain raises rays from a hem; colours run from their tops down to it.
func curtain(c *canvas, hem shape, height float64, colours ramp) {
	c.blurred(32, func() { c.brush(hem.moved(0, -40), 130, colours[1].alpha(.55)) })
	light := c.vertical(colours[0].alpha(0), colours[0].alpha(.09), colours[0].alpha(.13), colours[1].alpha(.14),
		colours[1].alpha(.2), colours[1].alpha(.32), colours[2].alpha(.5), colours[1].alpha(0))
	c.blurred(2.2, func() {
		for t := 0.0; t < 1; t += .0013 {
			foot := hem.at(t).step(90, 25+c.jitter(7))
			reach := height * (.8 + .2*sin(t*3100)) * c.between(.5, 1.25) * (.4 + .7*clamp(3*sin(t*180)))
			top, width := foot.step(foot.bearing(point{760, -2200}), reach), c.between(1.5, 7)*clamp(3*sin(t*180))
			c.fill(shape{foot, top, top.step(0, width), foot.step(0, width)}, light)
		}
	})
}

func auroraPeaks(c *canvas) {
	c.mountains(
		polygon(
			-20, 680, 130, 570, 280, 680, 470, 600, 590, 690, 760, 505,
			930, 670, 1080, 580, 1190, 650, 1330, 540, 1480, 660,
		),
		lakeShore+10,
		ramp{"#e6fff4", "#8fbfd9", "#35608f"},
		"#1c2f6b",
	)
	c.scatter(260, 0, lakeShore-6, side, 12, func(p point) {
		c.fill(c.jagged(polygon(p.x-11, p.y, p.x, p.y-c.between(25, 62), p.x+11, p.y), 3), c.pick("#14304f", "#1c4060"))
	})
}

func auroraLake(c *canvas) {
	c.fill(box(0, lakeShore, side, side), c.vertical("#2f8f9a", "#17507a", "#131f52"))
	c.blurred(3, func() {
		c.place(0, lakeShore, 180, -1, func() {
			c.squash(.55, func() { c.place(0, -lakeShore, 0, 1, func() { auroraPeaks(c) }) })
		})
	})
	c.fill(box(0, lakeShore, side, 200), c.vertical("#14406b88", "#14406b66", "#14406b00"))
	c.glow(760, 1060, 260, 190, "#3ff0b0", .6)
	c.glow(1020, 1210, 240, 130, "#c04ad0", .5)
	c.scatter(900, 0, lakeShore, side, 560, func(p point) {
		c.ripple(p, 20+(p.y-lakeShore)*c.between(.05, .22), c.pick("#8fffd955", "#10245a66", "#6fb5f044"))
	})
	c.stroke(polygon(0, lakeShore+4, side, lakeShore+4), 3, "#bfeee6aa")
	for _, p := range polygon(760, 1180, 900, 1260, 660, 1000, 60, 930) {
		floe := c.blob(p.x, p.y, (p.y-700)*.12, (p.y-700)*.028, .3)
		c.fill(floe.moved(0, 7), "#4a86b5")
		c.fill(floe, "#cfeaf2")
	}
}

// spruce is drawn from the ground up, each tier of boughs carrying snow.
func spruce(c *canvas, x, y, height float64) {
	c.glow(x, y, height*.3, height*.06, "#16245c", .6)
	c.fill(polygon(x-height*.02, y, x, y-height, x+height*.02, y), "#1a1c33")
	for t := .2; t < 1.01; t += .05 {
		for _, lean := range []float64{-62, 62, -34, 34, 0} {
			length := height * (.3*(1.05-t) + .03) * c.between(.75, 1.1) * (1 - .35*cos(lean*1.4))
			bough := arc(point{x, y - height*t}, 90+lean*.8+c.jitter(8), length, lean*.4)
			c.fill(bough.ribbon(1, length*.16, length*.13, 0), c.pick("#0c2538", "#103645"))
			for u := .3; u < 1; u += .035 {
				c.stroke(
					shape{bough.at(u), bough.at(u).step(90+lean*.4+c.jitter(25), length*c.between(.08, .18))},
					1+height*.0018,
					"#0f3040",
				)
			}
			if c.chance(.7) {
				c.fill(
					bough[4:].moved(0, -length*.06).ribbon(0, length*.06, length*.085, 0),
					c.pick("#cfeaf2", "#9fc9e0", "#7fa5d0"),
				)
			}
		}
	}
}

func cabinShore(c *canvas) {
	bank := loop(840, 1010, 960, 945, 1200, 905, 1500, 880, 1500, 1090, 1200, 1075, 980, 1050)
	c.reflection(1130, 1075, 130, 150, "#ffb84a")
	c.fill(bank.moved(0, 12), "#1c3568")
	c.fill(bank, c.vertical("#bfe6ea", "#6f94cc"))
	spruce(c, 1275, 930, 300)
	spruce(c, 965, 960, 190)
	spruce(c, 1395, 1010, 470)
	c.scatter(26, 930, 1010, 510, 35, func(p point) { c.ripple(p, 110, c.pick("#e6f6fa66", "#4a5cad33")) })
	c.place(1120, 990, 0, 1, func() { cabin(c) })
	c.place(905, 1105, 0, .7, func() { dinghy(c, "#c9403c") })
}

func cabin(c *canvas) {
	c.glow(0, 22, 210, 55, "#ffc46a", .85)
	c.blurred(7, func() {
		c.fill(
			curve(72, -205, 58, -250, 88, -300, 60, -360, 100, -420).ribbon(6, 14, 20, 4),
			c.vertical("#e0f0ff11", "#e0f0ffbb"),
		)
	})
	c.fill(box(58, -200, 30, 80), "#565470")
	c.oval(73, -201, 20, 7, "#e6f6fa")
	c.fillShaded(polygon(-112, 0, -112, -100, 0, -190, 112, -100, 112, 0), "#3a1c22", func() {
		for y := -190.0; y < 0; y += 16 {
			c.fill(box(-112, y, 224, 14.5), c.vertical("#b5603c", "#6b2f2a"))
		}
		c.stroke(polygon(-125, -86, 0, -180, 125, -86), 30, "#1c123866")
	})
	for y := -88.0; y < 0; y += 16 {
		c.bothSides(func() { c.dot(point{112, y}, 8, "#c98a55") })
	}
	for _, p := range polygon(-62, -58, 62, -58, 0, -130) {
		c.glow(p.x, p.y, 62, 62, "#ffb040", .7)
		pane := box(p.x-20, p.y-19, 40, 38)
		c.fill(pane, c.vertical("#fff6bf", "#ffb83c"))
		c.stroke(append(pane, pane[0]), 4, "#4a2220")
		c.stroke(polygon(p.x, p.y-19, p.x, p.y+19, p.x, p.y, p.x-20, p.y, p.x+20, p.y), 3, "#4a2220")
	}
	c.fill(box(-20, -76, 40, 76), "#1f5560")
	c.dot(point{11, -36}, 3, "#ffd97a")
	c.bothSides(func() {
		eave := curve(-4, -200, 70, -152, 138, -94)
		for t := .15; t < 1; t += .08 {
			c.fill(arc(eave.at(t), 90, c.between(22, 42), 0).ribbon(5, 0), "#bfe6f5")
		}
		c.stroke(eave, 25, c.vertical("#f5ffff", "#a8cfe8"))
	})
	c.brush(curve(-140, 4, 0, 3, 140, 4), 18, "#f2e6d0")
}

// hare, in its winter coat, keeps an eye on the fox.
func hare(c *canvas) {
	c.glow(8, 40, 85, 18, "#26307a", .7)
	c.dot(point{58, 22}, 14, "#ffffff")
	for _, angle := range []float64{-82, -58} {
		ear := arc(point{-30, -52}, angle, 74, 14)
		c.fill(ear.ribbon(4, 10, 10, 1), c.vertical("#3a3055", "#f5ffff", "#f5ffff", "#dfeaf7"))
		c.brush(ear[2:11], 7, "#e8b5c4")
	}
	c.fill(
		loop(-42, -24, -10, -32, 30, -24, 54, 8, 44, 38, -10, 42, -44, 40, -36, 24, -48, 0),
		c.vertical("#ffffff", "#e6f0fa", "#9fb0dc"),
	)
	c.brush(curve(24, -2, 2, 10, 2, 30, -12, 38), 3.5, "#8f9fd0")
	c.fill(loop(-68, -32, -52, -54, -28, -58, -14, -38, -30, -18, -56, -20), c.vertical("#ffffff", "#d4e0f2"))
	c.dot(point{-44, -42}, 4.2, foxBlack)
	c.dot(point{-45, -43.5}, 1.3, "#ffffff")
	c.dot(point{-67, -32}, 3, "#d98a9f")
}

func foxShore(c *canvas) {
	drift := curve(-20, 1150, 250, 1150, 560, 1230, 860, 1330, 1150, 1290, 1460, 1200)
	c.fillShaded(drift.downTo(side), c.vertical("#dff7f2", "#a5c4e6", "#6a7fc4"), func() {
		c.blurred(5, func() {
			c.scatter(18, -100, 1220, side, 240, func(p point) {
				c.brush(arc(p, -4, 320, 20), 22, c.pick("#4a5cad44", "#f0ffff66"))
			})
		})
		c.scatter(900, 0, 1150, side, 290, func(p point) { c.dot(p, c.between(.5, 1.6), "#ffffffbb") })
		c.glow(440, 1345, 300, 60, "#26307a", .7)
	})
	spruce(c, 70, 1235, 630)
	for i := range 8 {
		c.oval(740+float64(i)*44, 1392+float64(i%2)*18-float64(i)*3, 11, 5, "#4a5cad99")
	}
	for _, p := range polygon(1330, 1255, 1400, 1245, 40, 1385, 120, 1405) {
		c.glow(p.x+10, p.y+30, 90, 22, "#26307a", .6)
		c.crag(p.x, p.y, c.between(45, 65), 42, ramp{"#232a5c", "#44548f", "#7f9cc9", "#f0ffff"})
	}
	for _, p := range polygon(175, 1425, 1260, 1295, 945, 1350) {
		c.tuft(p, 85, 12, ramp{"#3a3055", "#c9a87f"})
	}
	c.place(1075, 1335, 0, 1, func() { hare(c) })
	for angle := -150.0; angle < -70; angle += 19 {
		twig := arc(point{1430, 1470}, angle, c.between(170, 260), 25)
		c.fill(twig.ribbon(4, 1), "#33203a")
		for range 13 {
			berry := twig.beside(c.between(.45, 1), c.jitter(15))
			c.dot(berry, 7.5, c.vertical("#ff5a4a", "#a8183a"))
			c.dot(berry.step(-110, 4), 2.2, "#ffffffcc")
		}
	}
}
