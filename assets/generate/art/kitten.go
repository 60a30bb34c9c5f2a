package main

import "math"

const (
	tabbyGrey   ink = "#aaa3ac"
	tabbyStripe ink = "#4f4658"
	tabbyWhite  ink = "#fff7ec"
)

// paintKitten is a silver tabby on a cushion, between a snowy window and the fire.
func paintKitten(c *canvas) {
	parlour(c)
	kittenBody(c)
	onKittenHead(c, func() { kittenCollar(c) })
	kittenHead(c)
	onKittenHead(c, func() { kittenFace(c) })
	knitting(c)
}

func onKittenHead(c *canvas, draw func()) { c.place(700, 640, 8, 1.06, draw) }

func kittenBody(c *canvas) {
	tail := curve(860, 1210, 1000, 1200, 1075, 1110, 1050, 1010, 1070, 940)
	c.fur(coat{
		hairs:  170_000,
		length: func(p point) float64 { return lerp(32, 13, clamp((p.y-980)/260)) },
		flow: func(p point) float64 {
			if p.x > 950 {
				return -60 + (p.y-1000)*.3
			}
			return 90 - (p.x-700)*.1
		},
	}, func(c *canvas) {
		c.fillShaded(tail.ribbon(34, 40, 44, 44, 38, 10), tabbyGrey, func() {
			c.glow(1070, 940, 70, 70, tabbyWhite, 1)
			for t := .2; t < .85; t += .15 {
				c.stroke(shape{tail.beside(t, -50), tail.beside(t, 50)}, 26, tabbyStripe)
			}
		})
		c.place(700, 0, 0, 1, func() {
			c.bothSides(func() { kittenHaunch(c) })
			c.oval(0, 1190, 90, 70, c.vertical("#cfc0bc", "#5d4f5a"))
			chest := symmetric(
				0, 780, 140, 800, 178, 920, 165, 1060, 128, 1190, 128, 1240,
				134, 1285, 76, 1300, 20, 1284, 26, 1220, 18, 1140, 0, 1115,
			)
			c.fillShaded(chest, c.horizontal(tabbyGrey.lit(.1), tabbyGrey, tabbyGrey.mix("#ffb070", .3)), func() {
				c.bothSides(func() {
					for y := 900.0; y < 1180; y += 58 {
						c.brush(curve(220, y-24, 140, y+6, 50, y+14), 26, tabbyStripe)
					}
				})
				c.soft(symmetric(0, 780, 120, 820, 112, 950, 55, 1070, 0, 1130), 12, tabbyWhite)
				c.soft(box(-160, 1212, 320, 120), 10, tabbyWhite)
				c.glow(0, 1200, 44, 120, "#6b5a68", .6)
				c.glow(0, 850, 220, 80, "#5a4558", .6)
			})
		})
	})
	for _, x := range []float64{604, 642, 758, 796} {
		c.brush(curve(x, 1266, x-2, 1285, x, 1306), 4.5, "#9a8080")
	}
}

func kittenHaunch(c *canvas) {
	c.fillShaded(loop(0, 960, 160, 990, 232, 1090, 246, 1190, 200, 1260, 0, 1250), tabbyGrey, func() {
		for y := 1030.0; y < 1230; y += 56 {
			c.brush(curve(130, y-20, 200, y, 270, y+50), 25, tabbyStripe)
		}
		c.glow(120, 1170, 90, 190, "#33283c", .8)
	})
	c.oval(196, 1250, 58, 29, c.vertical(tabbyWhite, "#d4c0bc"))
}

func kittenHead(c *canvas) {
	nose := point{692, 700}
	c.fur(coat{
		hairs:  340_000,
		length: func(p point) float64 { return 6 + 22*clamp((math.Hypot(p.x-nose.x, (p.y-nose.y)*.6)-80)/180) },
		flow:   nose.bearing,
	}, func(c *canvas) {
		onKittenHead(c, func() {
			c.bothSides(func() {
				c.fillShaded(loop(
					50, -170, 110, -255, 190, -322, 222, -305, 234, -200, 212, -70,
				), tabbyGrey.shaded(.15), func() {
					c.soft(loop(100, -175, 145, -240, 200, -290, 212, -210, 198, -110), 5, "#f5b0ae")
					c.glow(165, -170, 46, 70, "#a85566", .8)
					for angle := -80.0; angle < 0; angle += 16 {
						c.brush(arc(point{125, -160}, angle, 85, 15), 7, tabbyWhite)
					}
				})
			})
			skull := symmetric(0, -205, 100, -192, 182, -138, 226, -40, 244, 50, 205, 128, 110, 178, 0, 194)
			c.fillShaded(skull, tabbyGrey, func() { tabbyMarkings(c) })
		})
	})
}

func tabbyMarkings(c *canvas) {
	c.glow(0, -70, 190, 120, "#dcd4d4", .8)
	c.blurred(3, func() {
		c.brush(curve(0, -240, 0, -160, 0, -80), 25, tabbyStripe)
		c.bothSides(func() {
			c.brush(curve(58, -230, 46, -150, 34, -84), 22, tabbyStripe)
			c.brush(curve(125, -210, 100, -155, 86, -112), 20, tabbyStripe)
			c.brush(curve(140, -6, 195, -12, 260, 6), 21, tabbyStripe)
			c.brush(curve(146, 52, 200, 50, 262, 74), 18, tabbyStripe)
			c.brush(curve(158, -70, 195, -84, 240, -76), 17, tabbyStripe)
		})
	})
	c.bothSides(func() { c.soft(ellipse(96, -2, 68, 66), 5, "#f0e8e2") })
	c.soft(symmetric(0, -50, 18, -10, 44, 50, 110, 88, 150, 150, 90, 210, 0, 220), 9, tabbyWhite)
	c.bothSides(func() { c.glow(135, 90, 52, 34, "#ffa5a0", .5) })
	c.glow(0, 132, 44, 16, "#b59a9c", .6)
	c.soft(ellipse(0, 222, 170, 40), 16, "#b5a0a8")
	c.glow(262, 40, 80, 200, "#ffb070", .5)
}

func kittenFace(c *canvas) {
	c.bothSides(func() { c.fill(loop(42, 26, 50, -30, 96, -58, 136, -42, 157, -20, 142, 24, 96, 50), "#2a1c26") })
	for _, x := range []float64{-96, 96} {
		c.roundEye(x, -2, 49, ramp{"#1c5a4a", "#5db56a", "#dcf08a"})
	}
	c.fill(symmetric(0, 104, 17, 112, 13, 128, 0, 134), c.vertical("#7a2634", "#f58a95"))
	c.stroke(polygon(0, 80, 0, 99), 4, "#7a4a52")
	c.bothSides(func() {
		c.fill(curve(0, 96, 14, 111, 36, 112, 54, 97).ribbon(2.4, 2.8, .8), "#6b4049")
		for row := range 3 {
			drop := float64(row) * 10
			c.dot(point{48 + drop*.6, 76 + drop*.8}, 1.8, "#b09a98")
			c.brush(arc(point{68, 78 + drop}, drop*1.1-12, 225-drop*2, 22), 3, "#ffffffee")
		}
		c.brush(arc(point{80, -76}, -62, 80, 30), 2, "#ffffffcc")
	})
	c.fill(symmetric(0, 50, 20, 51, 26, 60, 12, 76, 0, 84), c.vertical("#ffaeb0", "#e0687c"))
	c.glow(-6, 57, 13, 5, "#ffffff", .8)
}

func kittenCollar(c *canvas) {
	c.stroke(curve(-120, 170, -50, 212, 30, 220, 110, 198, 160, 150), 26, "#c92f45")
	c.ball(32, 258, 27, "#ffc43c")
	c.stroke(curve(8, 252, 32, 256, 56, 250), 3, "#a8661c")
	c.stroke(polygon(33, 268, 34, 283), 5, "#5a3014")
}

// knitting is what the kitten has been playing with.
func knitting(c *canvas) {
	c.glow(200, 1410, 240, 50, "#1c1238", .7)
	for _, tip := range polygon(310, 1040, 365, 1085) {
		c.stroke(shape{{200, 1250}, tip}, 7, "#f0dcb5")
		c.ball(tip.x, tip.y, 11, "#d93a4a")
	}
	yarnBall(c, 175, 1175, 72, "#9a6ad9")
	yarnBall(c, 90, 1235, 72, "#ffc23c")
	yarnBall(c, 255, 1240, 76, "#f56a8f")
	c.weave(loop(5, 1265, 180, 1280, 355, 1265, 320, 1395, 180, 1420, 40, 1395), -10, 1255, 380, 180)
	c.stroke(curve(8, 1264, 180, 1282, 352, 1264), 20, c.vertical("#f0c078", "#a86a30"))
	strand := curve(1040, 1390, 950, 1412, 860, 1385, 770, 1372, 700, 1400, 630, 1420, 560, 1392, 490, 1372, 420, 1398)
	c.stroke(strand.moved(2, 4), 9, "#1c123866")
	c.stroke(strand, 7, "#3fb5e8")
	c.glow(1085, 1405, 120, 28, "#1c1238", .7)
	yarnBall(c, 1070, 1335, 80, "#3fb5e8")
	c.place(1320, 1375, 0, 1.25, func() { mouse(c) })
}

func yarnBall(c *canvas, x, y, radius float64, colour ink) {
	c.ball(x, y, radius, colour.shaded(.3), func() {
		for _, band := range []float64{1, .55, .3} {
			c.place(x, y, band*230+x, radius/100, func() {
				for out := -100 * band; out <= 100*band; out += 12 {
					strand := curve(-105, out*.6, 0, out-12, 105, out*.6)
					c.stroke(strand, 13, colour.shaded(.35))
					c.stroke(strand, 8, c.vary(colour, .14))
				}
			})
		}
	})
}
