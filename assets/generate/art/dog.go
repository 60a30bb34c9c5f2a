package main

import "math"

const (
	shibaRed    ink = "#e08a35"
	shibaRust   ink = "#b45a1f"
	shibaCream  ink = "#fff3dd"
	shibaShadow ink = "#c9a58a"
	shibaDark   ink = "#27140f"
)

// paintDog is a smiling shiba sitting among summer flowers.
func paintDog(c *canvas) {
	gardenBackdrop(c)
	gardenBorders(c)
	shibaTail(c)
	shibaBody(c)
	shibaBandana(c)
	shibaEars(c)
	shibaHead(c)
	onShibaHead(c, func() {
		shibaMouth(c)
		shibaNose(c)
		shibaEye(c, 1)
		shibaEye(c, -1)
	})
	gardenForeground(c)
}

// onShibaHead draws in the head's own frame, tilted as if listening.
func onShibaHead(c *canvas, draw func()) { c.place(700, 545, -9, 1, draw) }

func shibaTail(c *canvas) {
	curl := point{1105, 985}
	c.fur(coat{
		hairs:  150_000,
		length: func(point) float64 { return 42 },
		flow:   func(p point) float64 { return curl.bearing(p) - 58 },
	}, func(c *canvas) {
		c.dot(curl, 70, shibaRust)
		spine := curve(1030, 1200, 1150, 1110, 1195, 980, 1130, 890, 1045, 925, 1050, 1000, 1105, 1005)
		c.fillShaded(spine.ribbon(52, 62, 64, 54, 22), shibaCream, func() {
			c.glow(1095, 1000, 165, 165, shibaRed, 1)
			c.blurred(14, func() {
				c.stroke(curve(1010, 1170, 1120, 1080, 1155, 990, 1115, 935, 1080, 960), 64, shibaRed)
				c.stroke(curve(1010, 1140, 1100, 1060, 1130, 990, 1100, 960), 30, shibaRust)
			})
		})
	})
}

func shibaBody(c *canvas) {
	c.fur(coat{
		hairs:  150_000,
		length: func(p point) float64 { return lerp(42, 15, clamp((p.y-1000)/250)) },
		flow:   func(p point) float64 { return 90 - (p.x-730)*lerp(.09, -.03, clamp((p.y-850)/300)) },
	}, func(c *canvas) {
		c.place(735, 0, 0, 1, func() {
			c.bothSides(func() {
				c.fillShaded(loop(0, 1000, 210, 1040, 315, 1140, 340, 1270, 280, 1370, 0, 1370), shibaRed, func() {
					c.glow(130, 1270, 250, 260, "#6b3012", 1)
				})
			})
			c.oval(0, 1275, 150, 108, c.vertical("#e8cdb0", "#a8805f", "#4d3020"))
			c.bothSides(func() {
				c.fill(
					loop(190, 1335, 260, 1318, 322, 1345, 326, 1384, 200, 1388),
					c.vertical(shibaRed.lit(.4), shibaCream, shibaShadow),
				)
				c.glow(195, 1350, 50, 50, "#6b3012", .7)
			})
			chest := symmetric(
				0, 700, 220, 720, 262, 860, 262, 1000, 225, 1140, 185, 1270, 185, 1340,
				198, 1392, 125, 1412, 58, 1394, 66, 1320, 52, 1240, 26, 1190, 0, 1180,
			)
			c.fillShaded(chest, c.horizontal(shibaRed.lit(.2), shibaRed, shibaRed, shibaRust), func() {
				c.soft(
					symmetric(
						0, 700, 200, 760, 195, 920, 150, 1050, 95, 1150,
						110, 1260, 200, 1330, 220, 1430, 0, 1440,
					),
					15,
					shibaCream,
				)
				c.bothSides(func() { c.glow(52, 1230, 50, 170, shibaShadow, .9) })
				c.glow(0, 1185, 80, 60, shibaShadow, .7)
				c.glow(20, 830, 330, 130, "#8a4f2c", .65)
				c.glow(220, 1150, 130, 330, "#7a3d22", .35)
			})
		})
	})
	for _, x := range []float64{585, 632, 838, 885} {
		c.brush(curve(x, 1368, x-3, 1392, x, 1418), 5, "#9a7358")
	}
}

func shibaBandana(c *canvas) {
	cloth := loop(478, 770, 720, 780, 965, 715, 985, 790, 900, 930, 790, 1056, 762, 1072, 730, 1060, 600, 965, 480, 850)
	c.soft(cloth.moved(6, 18), 10, "#5a2c1877")
	c.leaf(point{965, 780}, -25, 130, 66, "#1b9c9c")
	c.leaf(point{965, 785}, 25, 140, 62, "#168a90")
	c.fillShaded(cloth, c.horizontal("#35c4b8", "#179a9c", "#0e6f80"), func() {
		for row := range 9 {
			for column := range 11 {
				x := 470 + float64(column)*56 + float64(row%2)*28
				c.floret(point{x, 790 + float64(row)*42 - (x-750)*(x-750)/900}, 9, "#fdf3dc")
			}
		}
		c.stroke(curve(492, 835, 610, 948, 762, 1048), 3, "#ffd27a")
		c.stroke(curve(762, 1048, 886, 918, 970, 785), 3, "#ffd27a")
		c.blurred(4, func() {
			c.brush(curve(490, 820, 640, 915, 800, 920, 960, 800), 26, "#06445577")
			c.brush(curve(590, 930, 740, 985, 880, 920), 18, "#06445555")
		})
		c.glow(750, 810, 300, 110, "#052f40", .8)
	})
}

func shibaEars(c *canvas) {
	c.fur(coat{
		hairs:  260_000,
		length: func(point) float64 { return 17 },
		flow:   point{690, 620}.bearing,
	}, func(c *canvas) {
		onShibaHead(c, func() {
			c.bothSides(func() {
				c.fillShaded(loop(
					70, -210, 115, -305, 185, -385, 228, -395, 258, -325, 266, -220, 240, -100,
				), c.vertical(shibaRust, shibaRed, shibaRust), func() {
					c.soft(loop(122, -205, 158, -290, 214, -356, 240, -300, 246, -215, 225, -135), 6, shibaCream)
					c.soft(loop(155, -205, 180, -270, 212, -315, 226, -265, 222, -170), 9, "#d98f7e")
					c.glow(192, -205, 42, 70, "#6b3024", .9)
				})
			})
		})
	})
}

func shibaHead(c *canvas) {
	nose := point{708, 596}
	c.fur(coat{
		hairs:  300_000,
		length: func(p point) float64 { return 6 + 28*clamp((math.Hypot(p.x-nose.x, (p.y-nose.y)*.68)-90)/200) },
		flow: func(p point) float64 {
			// Cheek fur droops under its own weight.
			return nose.bearing(point{p.x, p.y + math.Abs(p.x-nose.x)*.35})
		},
	}, func(c *canvas) {
		onShibaHead(c, func() {
			skull := symmetric(0, -252, 105, -240, 195, -188, 250, -90, 288, 20, 290, 105, 245, 190, 150, 255, 0, 282)
			c.fillShaded(skull, c.vertical("#d47a2a", "#eb9c45", shibaRed, shibaRust), func() {
				c.glow(-110, -170, 170, 110, "#ffc878", .7)
				c.soft(
					symmetric(0, -15, 34, -2, 72, 36, 135, 22, 200, 18, 255, 62, 285, 150, 200, 290, 0, 320),
					11,
					shibaCream,
				)
				c.glow(0, -150, 22, 110, shibaRust, .55)
				c.glow(0, -15, 44, 75, "#ffdca6", .9)
				c.bothSides(func() {
					c.glow(108, -48, 82, 58, shibaRust, .85)
					c.glow(62, -5, 26, 52, shibaRust, .5)
					c.soft(loop(58, -116, 78, -138, 112, -132, 114, -112, 84, -106), 6, shibaCream)
					c.blurred(10, func() {
						c.brush(curve(66, 15, 125, 60, 158, 115, 130, 200, 40, 268), 26, shibaShadow.alpha(.8))
					})
					c.glow(205, 85, 62, 46, "#ffb59a", .4)
				})
				c.glow(0, 300, 280, 62, shibaShadow, .9)
				c.glow(310, 60, 140, 300, "#7a3d22", .4)
				c.glow(0, 108, 80, 42, "#a08878", .5)
			})
		})
	})
}

func shibaMouth(c *canvas) {
	jaws := symmetric(0, 124, 22, 133, 58, 139, 96, 126, 128, 98, 112, 142, 84, 194, 48, 224, 0, 232)
	c.fillShaded(jaws, c.vertical("#2b0d10", "#7a2634"), func() {
		c.stroke(jaws, 13, shibaDark)
		c.bothSides(func() { c.fill(loop(62, 208, 66, 186, 71, 183, 78, 196), "#fff8ea") })
	})
	tongue := symmetric(0, 164, 30, 157, 52, 172, 58, 218, 42, 258, 0, 274)
	c.soft(tongue.moved(5, 9), 6, "#5a2c1866")
	c.fillShaded(tongue, c.vertical("#b53f56", "#f07d8b", "#ff9ea3"), func() {
		c.brush(curve(0, 160, 2, 200, 0, 246), 5, "#c04a62")
		c.glow(-27, 226, 16, 28, "#ffffff", .5)
		c.glow(58, 225, 28, 60, "#b53f56", .5)
	})
	c.stroke(polygon(0, 90, 0, 126), 5, shibaDark)
	c.bothSides(func() {
		c.brush(curve(113, 86, 130, 94, 140, 110), 7, "#5d3a2a")
		for i := range 3 {
			drop := float64(i) * 11
			root := point{66 - drop*.5, 92 + drop}
			c.dot(root, 2, "#9a7a66")
			c.dot(root.step(-12, 18), 1.8, "#9a7a66")
			c.brush(arc(root.step(-12, 22), drop-14, 130, 24), 1.8, "#ffffffbb")
		}
	})
}

func shibaNose(c *canvas) {
	c.fillShaded(symmetric(
		0, 24, 34, 28, 53, 46, 45, 74, 18, 93, 0, 99,
	), c.vertical("#53403f", "#1f1416", "#150d10"), func() {
		c.scatter(260, -54, 22, 108, 50, func(p point) { c.dot(p, .9, "#ffffff1c") })
		c.bothSides(func() {
			c.fill(loop(12, 62, 23, 53, 36, 58, 48, 60, 34, 70, 20, 72), "#050204")
			c.brush(curve(13, 72, 25, 78, 40, 71), 2.5, "#6b5555")
		})
		c.glow(-11, 37, 30, 10, "#ffffff", .75)
	})
}

// shibaEye draws the eye on one side, 1 or -1. The catchlights are not
// mirrored, because there is one sun.
func shibaEye(c *canvas, facing float64) {
	c.place(112*facing, -44, 0, 1.08*facing, func() {
		lids := loop(-35, 18, -29, -14, -2, -32, 26, -23, 39, 3, 26, 23, -2, 29)
		c.soft(lids, 5, shibaDark)
		c.glow(38, 4, 22, 11, shibaDark, .6)
		c.glow(-35, 22, 12, 16, shibaDark, .5)
		c.fillShaded(lids, shibaDark, func() {
			c.dot(point{-1, -1}, 27, c.vertical("#1c0c08", "#4d2410", "#b56a26"))
			c.dot(point{-2, -3}, 19, "#0c0506")
		})
		c.brush(curve(-34, -24, -4, -42, 34, -31), 4, shibaRust.alpha(.8))
		c.oval(-10*facing, -12, 8.5, 7, "#ffffff")
		c.dot(point{10 * facing, 9}, 3, "#ffffffaa")
	})
}
