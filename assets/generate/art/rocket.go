package main

import "slices"

const suit ink = "#f5f4fa"

// paintRocket is a rocket leaving a moon, watched by a drifting astronaut.
func paintRocket(c *canvas) {
	deepSpace(c)
	planets(c)
	moonBase(c)
	c.stroke(curve(1130, 890, 1040, 945, 970, 900, 930, 790, 780, 690), 6, "#ffd98a")
	c.place(730, 640, 38, 1.05, func() { rocket(c) })
	c.place(1190, 850, 16, 1, func() { astronaut(c) })
	c.place(140, 560, -14, 1, func() { flyingSaucer(c) })
	c.place(700, 125, -22, .9, func() { satellite(c) })
}

// rocket points up, with the middle of its hull at the origin.
func rocket(c *canvas) {
	const paint ink = "#f03a3c"
	c.halo(point{0, 470}, 300, "#ff7a2a", .8)
	for i, colour := range []ink{"#f5402a", "#ff9a24", "#ffe060", "#ffffff"} {
		size := 1 - float64(i)*.21
		c.soft(curve(0, 290, 0, 290+200*size, 0, 290+440*size).ribbon(58*size, 88*size, 48*size, 0), 7, colour)
		for range 30 {
			c.brush(
				arc(point{c.jitter(60 * size), 310}, 90+c.jitter(10), c.between(280, 480)*size, c.jitter(12)),
				14*size,
				colour.alpha(.5),
			)
		}
	}
	c.fill(
		polygon(-62, 240, 62, 240, 80, 305, -80, 305),
		c.linearBetween(point{-80, 0}, point{80, 0}, "#6a7090", "#d4d8ec", "#5a5f85", "#2a2850"),
	)
	c.bothSides(func() {
		fin := slices.Concat(curve(120, 30, 215, 140, 238, 260, 215, 375), curve(215, 375, 170, 265, 85, 215))
		c.fill(
			fin,
			c.linearBetween(point{100, 200}, point{240, 170}, paint.shaded(.6), paint.shaded(.1), paint.lit(.15)),
		)
		c.brush(curve(160, 82, 208, 155, 226, 260), 8, "#ffffff88")
	})
	hull := slices.Concat(
		curve(0, -460, 88, -330, 142, -140, 140, 70, 88, 250),
		curve(88, 250, 0, 262, -88, 250),
		curve(-88, 250, -140, 70, -142, -140, -88, -330, 0, -460),
	)
	c.fillShaded(hull, "#fbf6f0", func() {
		c.fill(curve(-150, -300, 0, -268, 150, -300).downTo(-480), paint)
		c.stroke(curve(-150, -292, 0, -260, 150, -292), 14, brass)
		c.stroke(curve(-150, 160, 0, 192, 150, 160), 46, "#1fa5b5")
		seam := curve(-150, 60, 0, 92, 150, 60)
		c.stroke(seam, 2.5, "#8a88a8")
		for t := 0.0; t < 1; t += .07 {
			c.ball(seam.at(t).x, seam.at(t).y-14, 4.5, "#c4c4d9")
		}
		c.blurred(22, func() {
			c.stroke(curve(60, -480, 118, -330, 150, -140, 146, 70, 96, 260), 120, "#33288899")
			c.stroke(curve(-110, -330, -162, -140, -160, 70, -108, 260), 60, "#b550b077")
		})
		c.brush(curve(-28, -400, -84, -260, -108, -90, -98, 90), 20, "#ffffffbb")
		c.halo(point{0, 300}, 150, "#ffa030", .8)
	})
	c.brush(
		polygon(0, 90, 0, 390),
		34,
		c.linearBetween(point{-17, 0}, point{17, 0}, paint.lit(.4), paint, paint.shaded(.55)),
	)
	c.ball(0, -115, 98, brass)
	for angle := 0.0; angle < 360; angle += 30 {
		c.dot(point{0, -115}.step(angle, 87), 4.5, "#8a5a1c")
	}
	c.fillShaded(ellipse(0, -115, 76, 76), c.vertical("#14306b", "#4ac0e0"), func() {
		c.place(14, -82, -24, .98, func() { bust(c, outfit{"#ff8a2a", "#ffffff", "#3a2020", pigtails}) })
		c.brush(arc(point{-60, -110}, -85, 90, 75), 11, "#ffffff99")
	})
}

func astronaut(c *canvas) {
	c.stroke(box(-62, -10, 110, 100).closed(), 30, "#8f94bf")
	boot := func() {
		c.fill(loop(-24, -10, 22, -10, 28, 8, 48, 20, 42, 36, -22, 36), c.vertical("#9aa5dc", "#5560a8"))
	}
	mitten := func() {
		c.oval(0, 14, 22, 27, "#ffa040")
		c.stroke(polygon(12, 4, 29, 14), 15, "#ffa040")
	}
	suitLimb(c, curve(-24, 105, -36, 160, -28, 212), -1, boot)
	suitLimb(c, curve(24, 105, 48, 150, 76, 190), 1, boot)
	suitLimb(c, curve(-44, 20, -92, 50, -128, 30), -1, mitten)
	suitLimb(c, curve(44, 20, 100, 0, 122, -56), 1, mitten)
	c.fill(
		symmetric(0, -14, 52, -2, 60, 70, 46, 122, 0, 132),
		c.linearBetween(point{-60, 0}, point{60, 0}, suit, suit, "#a5a8d4"),
	)
	c.stroke(box(-26, 42, 52, 30).closed(), 10, "#3a4480")
	c.fill(box(-26, 42, 52, 30), "#3a4480")
	for i, lamp := range []ink{"#ff5a4a", "#ffd84a", "#5af0a8"} {
		c.dot(point{float64(i-1) * 18, 57}, 6.5, lamp)
	}
	c.ball(0, -62, 80, "#ffffff")
	visor := ellipse(-3, -60, 60, 50)
	c.fillShaded(visor, "#1c2c6b", func() {
		c.place(-3, -14, 0, 1.1, func() { bust(c, outfit{suit, suit, "#c9601f", cropped}) })
		c.brush(arc(point{-52, -62}, -75, 64, 60), 9, "#ffffffaa")
	})
	c.stroke(visor, 7, brass)
}

// suitLimb is an arm or leg that ends in a cuff; facing, 1 or -1, mirrors what follows the cuff.
func suitLimb(c *canvas, limb shape, facing float64, extremity func()) {
	c.stroke(limb, 48, "#a5a8d4")
	c.stroke(limb.moved(-4, -4), 37, suit)
	cuff := limb.at(1)
	c.place(cuff.x, cuff.y, limb.heading(1)-90, facing, func() {
		extremity()
		c.stroke(polygon(-21, -10, 21, -10), 11, "#f0602a")
	})
}

func flyingSaucer(c *canvas) {
	c.fill(
		polygon(-36, 20, 36, 20, 100, 210, -100, 210),
		c.linearBetween(point{0, 20}, point{0, 210}, "#a8ffd0bb", "#a8ffd000"),
	)
	c.fillShaded(archway(0, -98, 116, 98), "#9fe6f566", func() {
		c.oval(0, -4, 22, 24, "#5ac94a")
		c.bothSides(func() {
			c.stroke(polygon(10, -58, 20, -78), 3, "#7fe85a")
			c.dot(point{20, -78}, 5, "#ffe060")
		})
		c.oval(0, -42, 31, 24, "#8ff06a")
		c.beadEye(-12, -46, 7)
		c.beadEye(12, -46, 7)
		c.stroke(curve(-8, -31, 0, -27, 8, -31), 2.5, "#1c5028")
		c.brush(arc(point{-46, -36}, -85, 60, 55), 7, "#ffffffaa")
	})
	c.oval(0, 10, 118, 28, c.vertical("#ffd0f0", "#c45ac9", "#4a2080"))
	for x := -80.0; x < 90; x += 40 {
		c.spark(point{x, 18 - x*x/700}, 6, "#ffe060")
	}
}

func satellite(c *canvas) {
	c.bothSides(func() {
		c.stroke(polygon(0, 0, 60, 0), 6, "#c4c8dc")
		c.fill(box(48, -34, 112, 68), "#d4dcf5")
		for cell := range 8 {
			c.fill(box(51+float64(cell%4)*27, -31+float64(cell/4)*32, 25, 30), c.vertical("#4aa5f5", "#1f40a8"))
		}
	})
	c.fill(box(-28, -42, 56, 84), c.rounded(brass))
	c.stroke(polygon(0, 42, 0, 96), 4, "#c4c8dc")
	c.fill(archway(0, 46, 76, 38), c.rounded("#f0f0fa"))
	c.spark(point{0, 98}, 5, "#ff5a4a")
}
