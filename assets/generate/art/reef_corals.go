package main

func coralGarden(c *canvas) {
	c.fill(curve(0, 1260, 500, 1210, 900, 1170, 1440, 1250).downTo(side), c.vertical("#3f8fb0", "#b5cfb5", "#f5e0ad"))
	c.scatter(170, 400, 1220, 800, 230, func(p point) {
		c.ripple(p, c.between(30, 80), c.pick("#fffbe055", "#3f7f9f33"))
	})
	for _, root := range polygon(20, 950, 70, 960, 1420, 950, 1010, 1200, 560, 1230) {
		kelp(c, root, c.between(280, 380))
	}
	for angle := -130.0; angle < -45; angle += 27 {
		branchingCoral(c, point{190, 940}, angle, 76, 11, 5, ramp{"#ffa88f", "#f04a55", "#a8204a"})
	}
	for angle := -125.0; angle < -60; angle += 30 {
		branchingCoral(c, point{1270, 1000}, angle, 72, 22, 4, ramp{"#ffe0fa", "#c97ae8", "#6a3fb5"})
	}
	for _, p := range polygon(
		50, 990, 230, 1030, 1380, 1060, 1200, 1120, 90, 1180, 330, 1250,
		1090, 1260, 1330, 1270, 60, 1380, 270, 1420, 1230, 1430, 1420, 1420,
	) {
		c.stone(p.x, p.y, 145, 110, c.pick("#46488f", "#3a5a8f", "#5f468a"))
		c.scatter(70, p.x-130, p.y-85, 260, 170, func(q point) {
			c.crown(q.x, q.y, c.between(8, 16), ramp{"#23285c", c.pick("#6a55a8", "#2f7f94", "#8f4a94"), "#9fb5d9"})
		})
		c.scatter(4, p.x-110, p.y-80, 220, 60, func(q point) {
			colours := ramp{"#fff0d4", c.pick("#ff7a9a", "#4fd9c4", "#ffb04a"), "#46307a"}
			for angle := -130.0; angle < -40; angle += 40 {
				branchingCoral(c, q, angle, 25, 10, 2, colours)
			}
		})
		c.scatter(4, p.x-120, p.y-95, 240, 130, func(q point) {
			c.crown(
				q.x,
				q.y,
				c.between(12, 28),
				ramp{"#33306b", c.pick("#e8608f", "#3fb5a0", "#f09a45", "#8f7ae0"), "#ffe9d0"},
			)
		})
	}
	tubeSponges(c, point{1070, 1200}, "#ffb52e")
	tubeSponges(c, point{95, 1440}, "#9a5fe0")
	plateCoral(c, point{1350, 1170}, ramp{"#1f7a80", "#5fe0b5"})
	brainCoral(c, 105, 1075, 100, "#b5d04a")
	brainCoral(c, 1135, 1365, 105, "#ff8f8a")
	branchingCoral(c, point{1350, 1460}, -92, 72, 24, 4, ramp{"#fff0b5", "#ff8a3c", "#c93a3c"})
	anemone(c, point{385, 1350})
	c.scatter(14, 560, 1290, 450, 150, func(p point) {
		c.stone(p.x, p.y, c.between(7, 17), c.between(6, 11), "#c9b5a8")
	})
	starfish(c, point{720, 1335})
	c.place(925, 1320, 15, 1, func() {
		c.glow(0, -15, 75, 50, "#1c3050", .5)
		for angle := -150.0; angle < -25; angle += 15 {
			rib := shape{{}, point{}.step(angle, 62)}
			c.fill(rib.ribbon(2, 6, 9), c.vertical("#fff4e4", "#e8909a"))
			c.dot(rib[1], 9, "#fff0e0")
			c.stroke(rib, 1.2, "#b5607a")
		}
	})
}

// branchingCoral forks until no forks are left; colours run from tip to root.
func branchingCoral(c *canvas, root point, angle, length, width float64, forks int, colours ramp) {
	limb := arc(root, angle, length, c.jitter(34))
	colour := colours.at(.15 + float64(forks)/5.5)
	c.stroke(limb, width, colour)
	c.stroke(limb.moved(-width*.2, -width*.1), width*.3, colour.lit(.3).alpha(.6))
	if forks == 0 {
		return
	}
	for _, turn := range []float64{-27, 27} {
		branchingCoral(
			c,
			limb.at(c.between(.8, 1)),
			angle+turn+c.jitter(12),
			length*c.between(.68, .88),
			width*.77,
			forks-1,
			colours,
		)
	}
}

func kelp(c *canvas, root point, height float64) {
	phase := c.between(0, 360)
	stem := sample(40, func(t float64) point { return point{root.x + 20*sin(t*420+phase), root.y - t*height} })
	c.stroke(stem, 4, "#2a9a80")
	for t := .1; t < 1; t += .06 {
		c.leaf(stem.at(t), -90+48*cos(t*3000), 58, 20, ramp{"#14707a", "#7fd98a"}.at(t+c.jitter(.2)))
	}
}

func tubeSponges(c *canvas, root point, colour ink) {
	for _, lean := range []float64{-6, 10, -22, 26, 2} {
		tube := arc(point{root.x + lean*1.8, root.y}, lean-90, c.between(110, 235), -lean*.6)
		c.fill(tube.ribbon(14, 24, 24, 26), c.horizontal(colour.lit(.3), colour, colour.shaded(.5)))
		for range 45 {
			c.dot(tube.beside(c.between(.15, .95), c.jitter(19)), c.between(1, 3), colour.shaded(.5).alpha(.5))
		}
		mouth := tube.at(1)
		c.oval(mouth.x, mouth.y, 27, 14, colour.lit(.45))
		c.oval(mouth.x, mouth.y, 19, 8, colour.shaded(.7))
	}
}

func plateCoral(c *canvas, base point, colours ramp) {
	for tier := range 4 {
		x := base.x + c.jitter(36)
		y := base.y - float64(tier)*42
		radius := 125 - float64(tier)*17
		plate := c.blob(x, y, radius, radius*.3, .14)
		c.fill(plate.moved(0, 14), colours[0].shaded(.5))
		c.fill(plate, c.radial(colours...))
		for t := 0.0; t < 1; t += .02 {
			c.brush(shape{{x, y}, plate.at(t)}, 2, colours[0].alpha(.5))
		}
		c.stroke(plate, 4, colours[1].lit(.6))
	}
}

func brainCoral(c *canvas, x, y, radius float64, colour ink) {
	c.fillShaded(c.blob(x, y, radius, radius*.8, .05), colour.shaded(.45), func() {
		for ring := 10.0; ring < radius*1.3; ring += 19 {
			fold := sample(200, func(t float64) point {
				return point{x, y - 20}.step(t*360, ring+6*sin(t*360*float64(int(ring/4)))+3*sin(t*1080+ring*9))
			})
			c.stroke(fold, 10, colour)
			c.stroke(fold.moved(-1, -2), 3, colour.lit(.45))
		}
		c.glow(x+radius*.5, y+radius*.8, radius*1.3, radius, "#1c2058", .65)
	})
}

func anemone(c *canvas, root point) {
	c.glow(root.x, root.y+40, 170, 80, "#2a1850", .9)
	for length := 165.0; length > 40; length -= .6 {
		lean := c.jitter(215 - length*.85)
		tentacle := arc(point{root.x + 55*sin(lean), root.y + (130-length)*.35}, lean-90, length, 20+c.jitter(40))
		colour := ramp{"#ffc4c4", "#f07aa8", "#a8388f"}.at((length-50)/115 + c.jitter(.15))
		c.stroke(tentacle, 13, colour.shaded(.2))
		c.stroke(tentacle.moved(-1, -1), 9, colour)
		c.dot(tentacle.at(1), 7, colour.lit(.65))
	}
}

func starfish(c *canvas, centre point) {
	c.glow(centre.x+6, centre.y+14, 90, 76, "#1c3050", .4)
	for angle := -80.0; angle < 280; angle += 72 {
		arm := arc(centre, angle, 80, c.jitter(40))
		c.fill(arm.ribbon(24, 17, 10, 4), c.vertical("#ff6a3c", "#d9382e"))
		for t := .15; t < 1; t += .14 {
			c.dot(arm.at(t), 5-t*3, "#ffe9c4")
		}
	}
}
