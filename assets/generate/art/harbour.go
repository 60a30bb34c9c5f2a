package main

const harbourHorizon = 690

var duskGreens = ramp{"#1c2440", "#2c5350", "#6f8a48", "#e2b85e"}

// paintHarbour is a hillside town, its boats and a lighthouse at sunset.
func paintHarbour(c *canvas) {
	harbourSky(c)
	harbourSea(c)
	headland(c)
	kite(c)
	hillTown(c)
	quay(c)
	c.place(840, 745, 0, .3, func() { sailingBoat(c, "#3a2c55", "#ffe9c4") })
	c.place(1010, 1130, -2, 1.05, func() { sailingBoat(c, "#23406e", "#e8503f") })
	c.place(1310, 1075, 2, .42, func() { fishingBoat(c, "#f0b13c") })
	c.place(470, 1270, 1, 1.05, func() { fishingBoat(c, "#d83f3c") })
	c.place(135, 1175, -2, .75, func() { dinghy(c, "#f3b63f") })
	c.place(800, 1365, 3, 1.05, func() { dinghy(c, "#27a6a4") })
	c.place(1065, 1345, 8, 1, func() { buoy(c) })
	mooringPost(c, 1385, 1340)
	mooringPost(c, 1285, 1290)
	c.place(1010, 405, -10, 1, func() { flyingGull(c) })
	c.place(1285, 1232, 0, -1, func() { gull(c) })
	c.bush(20, 1420, 150, 44, duskGreens)
	c.scatter(80, -10, 1290, 190, 160, func(p point) {
		c.floret(p.step(0, (p.y-1400)*.4), c.between(9, 17), c.pick("#e0357f", "#ff6fa0", "#b3266f"))
	})
}

func harbourSky(c *canvas) {
	c.fill(box(0, 0, side, harbourHorizon), c.vertical("#33357e", "#7a4f9c", "#e0708a", "#ffa565", "#ffdb8a"))
	c.scatter(50, 0, 0, 800, 130, func(p point) { c.dot(p, c.between(.7, 1.8), "#fff3dacc") })
	c.fill(arc(point{420, 40}, 25, 125, 185).ribbon(0, 9, 0), "#fff3d0")
	c.glow(960, 610, 560, 400, "#ffd67e", .9)
	c.dot(point{960, 600}, 78, c.vertical("#fffde6", "#ffe89a"))
	c.blurred(1.5, func() {
		c.cloud(1230, 190, 500, ramp{"#ffbe80", "#e5788c", "#8d559f"})
		c.cloud(700, 440, 400, ramp{"#fff0b5", "#ffc49a", "#ffd9c4"})
	})
	for _, p := range polygon(930, 70, 130, 150, 1050, 400, 1380, 470, 800, 520, 1090, 560) {
		c.wisp(p.x, p.y, 420, ramp{"#a85a9a", "#f7868a", "#ffd890"})
	}
	for i, p := range polygon(690, 190, 790, 130, 600, 110, 930, 95) {
		c.bird(p.x, p.y, 1.3-float64(i)*.12, "#fff0dc")
	}
	c.fill(c.jagged(polygon(500, 600, 680, 610, 790, 660, 900, 690), 10).downTo(692), c.vertical("#a85a8c", "#e8908a"))
	c.fill(
		c.jagged(polygon(1040, 690, 1200, 640, 1340, 600, 1440, 630), 10).downTo(692),
		c.vertical("#a85a8c", "#e8908a"),
	)
}

func harbourSea(c *canvas) {
	water := ramp{"#f7ad78", "#b5688f", "#4f5a96", "#235279", "#12365a"}
	c.fill(box(0, harbourHorizon, side, side-harbourHorizon), c.vertical(water...))
	c.glow(960, 790, 200, 330, "#ffc878", .55)
	for range 3200 {
		depth := c.between(0, 1) * c.between(.4, 1)
		c.ripple(
			point{c.between(-40, side), lerp(harbourHorizon+2, side+60, depth)},
			22+depth*110,
			water.at(depth+c.jitter(.22)).alpha(.8),
		)
	}
	for range 420 {
		depth := c.between(0, 1) * c.between(.3, 1)
		p := point{960 + c.jitter(1)*c.between(30, 110+depth*170), lerp(harbourHorizon+2, side, depth)}
		c.ripple(p, c.between(16, 40+depth*70), ramp{"#fff8cf", "#ffc56e", "#f2866e"}.at(depth+c.jitter(.2)))
	}
}

func headland(c *canvas) {
	rock := ramp{"#2c2248", "#5c3c66", "#a8626f", "#f7ae80"}
	c.reflection(1290, 915, 300, 90, "#2f2a55")
	c.fillShaded(c.jagged(polygon(1090, 915, 1170, 790, 1230, 745, 1450, 735), 12).downTo(920), "#46315a", func() {
		for y := 760.0; y < 920; y += 32 {
			c.scatter(12, 1100, y, 360, 20, func(p point) {
				c.crag(p.x, p.y, c.between(28, 50), c.between(35, 60), rock)
			})
		}
	})
	c.scatter(12, 1090, 905, 350, 22, func(p point) { c.crag(p.x, p.y, 32, 20, rock[:3]) })
	c.scatter(40, 1060, 925, 380, 16, func(p point) { c.ripple(p, 46, "#ffe2cfaa") })
	house(c, 1335, 670, 85, 80, "#f8dcc0")
	c.place(1275, 755, 0, 1, func() { lighthouse(c) })
	c.scatter(13, 1205, 748, 240, 16, func(p point) { c.crown(p.x, p.y, 21, duskGreens) })
}

func lighthouse(c *canvas) {
	c.soft(polygon(0, -358, -460, -430, -460, -320), 5, c.horizontal("#fff3b000", "#fff3b0aa"))
	c.soft(polygon(0, -358, 200, -395, 200, -335), 5, c.horizontal("#fff3b0aa", "#fff3b022"))
	tower := polygon(-56, 0, -32, -320, 32, -320, 56, 0)
	c.fillShaded(tower, "#fff1dc", func() {
		for y := -270.0; y < 0; y += 110 {
			c.stroke(curve(-90, y+8, 0, y, 90, y+8), 52, "#e0403c")
		}
		c.fill(tower, c.horizontal("#ffd27a77", "#ffd27a00", "#3a236055", "#3a2360aa"))
	})
	for _, y := range []float64{-215, -105, -16} {
		c.stroke(polygon(-4, y-8, -4, y+8), 13, "#35264d")
	}
	c.fill(box(-25, -382, 50, 56), "#ffe07a")
	c.glow(0, -358, 95, 95, "#fffbd8", .95)
	for x := -44.0; x < 45; x += 11 {
		c.stroke(polygon(x, -324, x, -346), 2, "#35264d")
	}
	c.stroke(polygon(-44, -346, 44, -346), 2.5, "#35264d")
	c.bothSides(func() { c.stroke(polygon(24, -326, 24, -382), 3.5, "#35264d") })
	c.fill(polygon(-48, -326, 48, -326, 34, -308, -34, -308), "#35264d")
	c.fill(curve(-35, -380, -22, -402, 0, -412, 22, -402, 35, -380), c.horizontal("#f0604a", "#8a2547"))
	c.stroke(polygon(0, -410, 0, -430), 4, "#35264d")
}
