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
	c.fill(box(0, 0, side, lakeShore), c.down("#0d1038", "#172a60", "#1a5a7a", "#3fa5a0"))
	c.glow(1300, 250, 520, 400, "#9a35b5", .55)
	c.scatter(900, 0, 0, side, 700, func(p point) { c.dot(p, .5+c.between(0, 1.6)*c.between(0, 1), c.pick("#ffffff", "#bfe0ff", "#ffe6c4")) })
	curtain(c, curve(640, 130, 860, 210, 1060, 170, 1240, 300, 1480, 250), 240, ramp{"#5f35d0", "#d04ac9", "#ff9ad0"})
	curtain(c, curve(-40, 560, 200, 500, 480, 570, 800, 500, 1100, 530, 1480, 430), 180, ramp{"#3a55d9", "#2ac4d9", "#8fffe6"})
	curtain(c, curve(-40, 300, 160, 390, 400, 350, 520, 240, 440, 200, 640, 260, 800, 400, 1060, 400), 290, ramp{"#7a45d9", "#1fd9a0", "#c4ff9a"})
	c.glow(140, 115, 150, 150, "#cfe6ff", .5)
	c.form(c.blob(140, 115, 50, 50, 0), "#fffbe6", func() {
		c.scatter(12, 95, 70, 90, 90, func(p point) { c.fill(c.blob(p.x, p.y, 10, 9, .5), "#9fb0cf44") })
	})
	c.fill(polygon(1370, 50, 1200, 135).ribbon(0, 2.6), c.across("#ffffff", "#ffffff00"))
	for _, p := range polygon(1200, 135, 690, 60, 760, 95, 830, 70, 1010, 290, 370, 60, 1370, 370) {
		c.glow(p.x, p.y, 16, 16, "#ffffff", .6)
		c.brush(polygon(p.x-14, p.y, p.x+14, p.y), 2.6, "#ffffff")
		c.brush(polygon(p.x, p.y-14, p.x, p.y+14), 2.6, "#ffffff")
	}
}

// curtain raises rays from a hem; colours run from their tops down to it.
func curtain(c *canvas, hem shape, height float64, colours ramp) {
	c.blurred(32, func() { c.brush(hem.moved(0, -40), 130, colours[1].alpha(.55)) })
	light := c.down(colours[0].alpha(0), colours[0].alpha(.12), colours[1].alpha(.16), colours[1].alpha(.3), colours[2].alpha(.55))
	c.blurred(2.2, func() {
		for t := 0.0; t < 1; t += .0013 {
			foot := hem.at(t).step(90, c.jitter(7))
			reach := height * (.8 + .2*sin(t*3100)) * c.between(.5, 1.25) * clamp((1-t)*7) * clamp(.2+t*9)
			top, width := foot.step(foot.bearing(point{760, -2200}), reach), c.between(1.5, 7)
			c.fill(shape{foot, top, top.step(0, width), foot.step(0, width)}, light)
		}
	})
}

func auroraPeaks(c *canvas) {
	c.mountains(polygon(-20, 680, 130, 570, 280, 680, 470, 600, 590, 690, 760, 505, 930, 670, 1080, 580, 1190, 650, 1330, 540, 1480, 660), lakeShore+10, ramp{"#e6fff4", "#8fbfd9", "#35608f"}, "#1c2f6b")
	c.scatter(260, 0, lakeShore-6, side, 12, func(p point) {
		c.fill(c.jagged(polygon(p.x-11, p.y, p.x, p.y-c.between(25, 62), p.x+11, p.y), 3), c.pick("#14304f", "#1c4060"))
	})
}

func auroraLake(c *canvas) {
	c.fill(box(0, lakeShore, side, side), c.down("#2f8f9a", "#17507a", "#131f52"))
	c.blurred(3, func() {
		c.place(0, lakeShore, 180, -1, func() {
			c.squash(.55, func() { c.place(0, -lakeShore, 0, 1, func() { auroraPeaks(c) }) })
		})
	})
	c.fill(box(0, lakeShore, side, 200), c.down("#14406b88", "#14406b66", "#14406b00"))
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
			for u := .3; u < 1; u += .07 {
				c.stroke(shape{bough.at(u), bough.at(u).step(90+lean*.4+c.jitter(25), length*.24)}, 1+height*.003, "#0f3040")
			}
			if c.odds(.7) {
				c.fill(bough[4:].moved(0, -length*.06).ribbon(0, length*.06, length*.085, 0), c.pick("#cfeaf2", "#9fc9e0", "#7fa5d0"))
			}
		}
	}
}

func cabinShore(c *canvas) {
	bank := loop(840, 1010, 960, 945, 1200, 905, 1500, 880, 1500, 1090, 1200, 1075, 980, 1050)
	c.reflection(1130, 1075, 130, 150, "#ffb84a")
	c.fill(bank.moved(0, 12), "#1c3568")
	c.fill(bank, c.down("#bfe6ea", "#6f94cc"))
	spruce(c, 1275, 930, 300)
	spruce(c, 965, 960, 190)
	spruce(c, 1395, 1010, 470)
	c.place(1120, 990, 0, 1, func() { cabin(c) })
	c.place(905, 1105, 0, .7, func() { dinghy(c, "#c9403c") })
}

func cabin(c *canvas) {
	c.glow(0, 22, 210, 55, "#ffc46a", .85)
	c.blurred(7, func() {
		c.fill(curve(72, -205, 58, -250, 88, -300, 60, -360, 100, -420).ribbon(6, 14, 20, 4), c.down("#e0f0ff11", "#e0f0ffbb"))
	})
	c.fill(box(58, -200, 30, 80), "#565470")
	c.oval(73, -201, 20, 7, "#e6f6fa")
	c.form(polygon(-112, 0, -112, -100, 0, -190, 112, -100, 112, 0), "#3a1c22", func() {
		for y := -190.0; y < 0; y += 16 {
			c.fill(box(-112, y, 224, 14.5), c.down("#b5603c", "#6b2f2a"))
		}
		c.stroke(polygon(-125, -86, 0, -180, 125, -86), 30, "#1c123866")
	})
	for y := -88.0; y < 0; y += 16 {
		c.bothSides(func() { c.dot(point{112, y}, 8, "#c98a55") })
	}
	for _, p := range polygon(-62, -58, 62, -58, 0, -130) {
		c.glow(p.x, p.y, 62, 62, "#ffb040", .7)
		pane := box(p.x-20, p.y-19, 40, 38)
		c.fill(pane, c.down("#fff6bf", "#ffb83c"))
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
		c.stroke(eave, 25, c.down("#f5ffff", "#a8cfe8"))
	})
	c.brush(curve(-140, 4, 0, 3, 140, 4), 18, "#f2e6d0")
}

func foxShore(c *canvas) {
	spruce(c, 70, 1200, 600)
	drift := curve(-20, 1150, 250, 1150, 560, 1230, 860, 1330, 1150, 1290, 1460, 1200)
	c.form(drift.downTo(side), c.down("#dff7f2", "#a5c4e6", "#6a7fc4"), func() {
		c.blurred(5, func() {
			c.scatter(18, -100, 1220, side, 240, func(p point) { c.brush(arc(p, -4, 320, 20), 22, c.pick("#4a5cad44", "#f0ffff66")) })
		})
		c.scatter(900, 0, 1150, side, 290, func(p point) { c.dot(p, c.between(.5, 1.6), "#ffffffbb") })
		c.glow(440, 1345, 300, 60, "#26307a", .7)
	})
	for i := range 8 {
		c.oval(740+float64(i)*44, 1392+float64(i%2)*18-float64(i)*3, 11, 5, "#4a5cad99")
	}
	for _, p := range polygon(1130, 1340, 1370, 1270, 70, 1400) {
		c.tuft(p, 130, 14, ramp{"#3a3055", "#c9a87f"})
		c.stone(p.x, p.y, 66, 40, "#4a5580")
		c.fill(c.blob(p.x-4, p.y-24, 60, 20, .15), c.down("#f5ffff", "#b5d4ec"))
	}
	for angle := -150.0; angle < -70; angle += 19 {
		twig := arc(point{1390, 1460}, angle, c.between(170, 260), 25)
		c.fill(twig.ribbon(4, 1), "#33203a")
		for range 13 {
			berry := twig.beside(c.between(.45, 1), c.jitter(15))
			c.dot(berry, 7.5, c.down("#ff5a4a", "#a8183a"))
			c.dot(berry.step(-110, 4), 2.2, "#ffffffcc")
		}
	}
}
