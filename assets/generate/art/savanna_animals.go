package main

// giraffe stands on the origin and turns its head to the viewer.
func giraffe(c *canvas) {
	const hide, patch ink = "#fbd890", "#b5561f"
	c.glow(30, 0, 220, 30, "#2a1020", .7)
	c.stroke(curve(165, -470, 200, -400, 205, -300), 8, hide.shaded(.2))
	c.brush(curve(205, -325, 208, -280, 200, -225), 24, "#3a1c20")
	for i, leg := range []shape{
		curve(-45, -400, -35, -200, -22, -18),
		curve(100, -400, 108, -210, 85, -18),
		curve(-90, -430, -95, -200, -105, -8),
		curve(125, -440, 160, -215, 160, -8),
	} {
		shade := 0.0
		if i < 2 { // the far pair of legs comes first
			shade = .3
		}
		c.fillShaded(leg.ribbon(44, 28, 15, 18, 11, 11, 14), c.horizontal(
			hide.mix("#8a3c30", shade),
			hide.mix("#8a3c30", shade+.3),
		), func() {
			for t := .15; t < .52; t += .05 {
				p := leg.beside(t, 11*sin(t*3600+90))
				c.fill(c.blob(p.x, p.y, 17-t*20, 15-t*14, .25), patch.shaded(shade))
			}
		})
		foot := leg.at(1)
		c.fill(
			polygon(foot.x-14, foot.y-10, foot.x+14, foot.y-10, foot.x+16, foot.y+12, foot.x-21, foot.y+12),
			"#3a1c20",
		)
	}
	mane := curve(-108, -1010, -75, -850, -25, -690, 40, -575)
	for t := 0.0; t < 1; t += .008 {
		c.brush(arc(mane.beside(t, 14), -20+c.jitter(10), 42, 0), 8, c.vary("#8a3c1c", .2))
	}
	body := loop(
		-180, -1020, -112, -1020, -78, -850, -28, -690, 40, -575, 140, -520, 178, -450, 160, -360,
		90, -345, 0, -335, -90, -345, -138, -430, -140, -560, -150, -750, -168, -900,
	)
	c.fillShaded(body, hide, func() {
		for row := range 17 {
			for column := range 9 {
				centre := point{
					-200 + float64(column)*50 + float64(row%2)*25 + c.jitter(4),
					-1030 + float64(row)*43 + c.jitter(4),
				}
				plate := sample(5, func(t float64) point {
					return centre.step(30+t*300+c.jitter(20), c.between(17, 24))
				})
				c.fill(plate.spline(true), c.radial(patch.shaded(.2), c.vary(patch, .12)))
			}
		}
		c.blurred(18, func() {
			c.stroke(curve(-105, -1000, -70, -850, -20, -690, 50, -570, 170, -480, 150, -350), 70, "#7a2c3c66")
		})
		c.glow(40, -325, 160, 80, "#7a2c3c", .5)
		c.glow(-140, -930, 90, 70, "#4a1c40", .55)
		c.blurred(9, func() { c.stroke(curve(-172, -900, -154, -750, -142, -560, -140, -430), 22, "#fff3b5aa") })
	})
	c.place(-160, -1065, 10, 1.12, func() { giraffeHead(c, hide, patch) })
}

func giraffeHead(c *canvas, hide, patch ink) {
	c.bothSides(func() {
		c.fill(polygon(22, -60, 34, -138).ribbon(15, 9, 9), hide.mix(patch, .45))
		c.ball(35, -142, 15, "#5f2c20")
		ear := curve(48, -42, 98, -64, 148, -70)
		c.fill(ear.ribbon(9, 26, 20, 0), hide)
		c.brush(ear[3:18], 26, "#d9806a")
	})
	c.fillShaded(symmetric(
		0, -88, 44, -74, 68, -24, 62, 26, 46, 72, 0, 120,
	), c.horizontal(hide.lit(.4), hide, hide.shaded(.18)), func() {
		c.soft(symmetric(0, -90, 26, -66, 14, -10, 24, 60, 0, 70), 6, hide.mix(patch, .5))
		for _, p := range polygon(0, -58, -30, -62, 32, -60, -52, 30, 54, 30, 0, -30) {
			c.fill(c.blob(p.x, p.y, 10, 8, .25), patch)
		}
	})
	c.fill(symmetric(0, 48, 38, 56, 54, 90, 38, 124, 0, 134), c.vertical("#fbdcae", "#e8b488", "#b57f68"))
	c.bothSides(func() {
		c.brush(curve(12, 84, 22, 76, 31, 68), 11, "#6b3428")
		for _, angle := range []float64{-50, -25, 0} {
			c.brush(arc(point{52, -20}, angle, 26, -30), 4, "#1c1014")
		}
	})
	c.brush(curve(-38, 100, -18, 113, 18, 113, 38, 100), 5, "#6b3428")
	c.roundEye(-42, -10, 17, warmBark[:2])
	c.roundEye(42, -10, 17, warmBark[:2])
}

// elephant walks to the right, with its trunk raised.
func elephant(c *canvas, hide ink) {
	skin := func() ink { return c.vertical(hide.mix("#ffb878", .75), hide, hide.shaded(.35)) }
	c.glow(-20, 0, 290, 36, "#2a1020", .7)
	c.stroke(curve(-215, -250, -245, -190, -242, -125), 8, hide.shaded(.25))
	c.brush(polygon(-242, -140, -240, -85), 18, "#3a2438")
	for i, leg := range []shape{
		curve(-105, -180, -95, -90, -82, -10),
		curve(62, -250, 96, -110, 112, -10),
		curve(-155, -220, -168, -100, -178, 0),
		curve(30, -220, 26, -100, 20, 0),
	} {
		tone := hide.shaded(.24)
		if i < 2 { // the far pair of legs comes first
			tone = hide.shaded(.45)
		}
		foot := leg.at(1)
		c.fill(leg.ribbon(62, 46, 37, 40), tone)
		c.oval(foot.x, foot.y, 41, 10, tone)
		for toe := -8.0; toe < 40; toe += 19 {
			c.fill(archway(foot.x+toe, foot.y-9, 15, 14), "#ecd4bc")
		}
		for t := .55; t < .8; t += .07 {
			c.brush(arc(leg.beside(t, 28), 15, 56, -30), 2.5, hide.shaded(.55))
		}
	}
	c.fillShaded(loop(
		-222, -240, -170, -335, -50, -355, 70, -360, 135, -260, 95, -150, -40, -118, -185, -145,
	), c.vertical(hide.mix("#ffb878", .85), hide, hide.shaded(.15), hide.shaded(.26)), func() {
		c.scatter(70, -220, -340, 300, 200, func(p point) {
			c.brush(arc(p, 100, 46, -25), 2, hide.shaded(.5).alpha(.25))
		})
		c.glow(50, -240, 110, 130, "#2a1440", .5)
	})
	head := loop(
		70, -350, 140, -402, 215, -378, 252, -312, 280, -288, 304, -315, 306, -385, 322, -425, 350, -418,
		340, -378, 346, -300, 314, -232, 255, -218, 208, -226, 175, -200, 110, -215, 68, -270,
	)
	c.fillShaded(head, skin(), func() {
		trunk := curve(245, -262, 295, -262, 324, -310, 326, -390)
		for t := .1; t < 1; t += .09 {
			c.brush(shape{trunk.beside(t, -26), trunk.beside(t, 20)}, 2.6, hide.shaded(.45).alpha(.6))
		}
		c.glow(180, -278, 30, 22, "#f5808a", .55)
	})
	c.brush(curve(168, -246, 186, -230, 212, -228), 5, hide.shaded(.6))
	ear := loop(135, -365, 80, -402, 5, -375, -15, -300, 30, -245, 70, -190, 118, -230, 138, -300)
	c.soft(ear.moved(-5, 9), 6, "#2a144066")
	c.fillShaded(ear, skin(), func() {
		c.soft(loop(118, -340, 75, -370, 24, -350, 18, -300, 72, -228, 108, -262), 9, "#d9909acc")
	})
	c.beadEye(194, -316, 11)
	c.brush(curve(178, -336, 194, -344, 210, -336), 4, hide.shaded(.5))
}

func meerkat(c *canvas) {
	const pelt ink = "#e0aa6a"
	c.fill(curve(-10, -14, -50, -6, -80, -30).ribbon(10, 6, 1), pelt.shaded(.3))
	c.fillShaded(symmetric(0, -165, 22, -150, 29, -100, 38, -36, 28, -2, 0, -4), c.rounded(pelt), func() {
		c.glow(0, -70, 26, 70, "#fff0d0", .9)
	})
	c.bothSides(func() {
		c.oval(20, -2, 16, 6, pelt.shaded(.45))
		c.stroke(curve(24, -124, 22, -96, 9, -82), 10, pelt.shaded(.25))
		c.dot(point{30, -176}, 9, "#4a2820")
	})
	c.fill(symmetric(0, -202, 24, -194, 31, -172, 16, -150, 0, -143), c.vertical(pelt, "#fff0d0"))
	for _, x := range []float64{-13, 13} {
		c.oval(x, -175, 9, 8, "#7a4428")
		c.beadEye(x, -176, 5)
	}
	c.oval(0, -160, 6, 4.5, "#2a1420")
	c.stroke(curve(-6, -153, 0, -151, 6, -153), 1.5, "#4a2820")
}

// zebra stands on the origin, facing left.
func zebra(c *canvas) {
	const white, black ink = "#fff0dc", "#33202f"
	c.glow(0, 0, 130, 16, "#2a1020", .6)
	c.stroke(curve(88, -140, 106, -110, 106, -70), 7, black)
	for _, leg := range []shape{
		curve(-30, -110, -24, -50, -20, -4),
		curve(52, -110, 56, -52, 46, -4),
		curve(-52, -110, -54, -50, -58, 0),
		curve(68, -120, 82, -54, 80, 0),
	} {
		c.fillShaded(leg.ribbon(21, 10, 7, 8), white.shaded(.1), func() {
			for y := -2.0; y > -110; y -= 15 {
				c.stroke(polygon(-90, y, 110, y), 6, black)
			}
		})
	}
	c.brush(curve(-112, -232, -70, -208, -32, -150), 30, black)
	c.leaf(point{-106, -216}, -85, 36, 16, white)
	c.fillShaded(loop(
		-158, -166, -134, -204, -106, -224, -70, -196, -34, -156, 20, -152, 70, -158,
		94, -124, 70, -84, 0, -78, -60, -86, -80, -130, -100, -168, -140, -148,
	), c.vertical(white, white, "#d9a890"), func() {
		for x := -44.0; x < 100; x += 20 {
			c.brush(arc(point{x, -185}, 85, 112, x*.4), 12, black)
		}
		for i := range 5 {
			c.brush(arc(point{-86 + float64(i)*12, -226 + float64(i)*15}, 122, 84, 0), 9, black)
		}
		c.dot(point{-156, -156}, 22, black)
	})
	c.beadEye(-121, -194, 4.5)
}
