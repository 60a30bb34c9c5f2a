package main

var (
	nightLeaves = ramp{"#0a1c33", "#12454f", "#2a8078", "#8fd4a8"}
	nightBark   = ramp{"#1a1228", "#43304a", "#7a5a62", "#b59a98"}
)

func moonlitValley(c *canvas) {
	c.fill(box(0, 0, side, 1200), c.vertical("#141048", "#2a2f8a", "#4a5fb5", "#a07fc9", "#f0a8b5"))
	c.stars(600, 900)
	c.glow(1060, 340, 480, 480, "#bfdcff", .75)
	c.fillShaded(ellipse(1060, 340, 235, 235), c.radial("#fffef0", "#fff8d9", "#ffeab0"), func() {
		c.blurred(6, func() {
			c.scatter(16, 860, 140, 400, 400, func(p point) {
				c.fill(c.blob(p.x, p.y, c.between(25, 65), 40, .35), "#c9b89a38")
			})
		})
		for _, p := range polygon(960, 230, 1150, 210, 1210, 380, 1040, 420, 920, 370) {
			radius := c.between(16, 34)
			c.dot(p, radius, c.vertical("#c9b89a99", "#fff8d9"))
		}
	})
	c.cloud(1270, 590, 440, ramp{"#5a5fb5", "#a8aae6", "#f5f0ff"})
	c.cloud(560, 270, 300, ramp{"#3a3f95", "#7f88d4", "#d4dcff"})
	for _, p := range polygon(470, 150, 1370, 300, 1380, 700) {
		c.sparkle(p, 22, "#cfe6ff")
	}
	c.mountains(
		polygon(200, 1090, 420, 1000, 600, 1080, 780, 1010, 1000, 1090, 1270, 950, 1480, 1060),
		1180,
		ramp{"#8a80cc", "#4a55a0"},
		"#2f3580",
	)
	c.fill(box(0, 1150, side, 290), c.vertical("#9fb5f0", "#3a5aa8", "#1c2c6b"))
	c.scatter(200, 300, 1160, 1140, 240, func(p point) { c.ripple(p, 60, c.pick("#cfe0ff55", "#1c2c6b55")) })
	c.reflection(1000, 1160, 150, 190, "#fff6cf")
	c.scatter(70, 250, 1135, 1200, 18, func(p point) { c.crown(p.x, p.y, 24, ramp{"#1c2c60", "#3a5f95"}) })
	c.fill(loop(470, 1215, 560, 1170, 740, 1165, 850, 1210, 660, 1228), c.vertical("#3a8088", "#14304f"))
	c.reflection(670, 1228, 80, 70, "#ffb84a")
	c.place(670, 1195, 0, .55, func() { cottage(c, "#c9b5d0", "#6b3a5f") })
	c.cypress(560, 1195, 120, nightLeaves)
}

// owlOak draws the tree, and the lodger inside its hollow.
func owlOak(c *canvas, lodger func()) {
	c.bough(curve(150, 330, 330, 170, 520, 20, 640, -40), nightBark, 48, 30, 20)
	c.bough(curve(160, 1060, 420, 975, 800, 975, 1120, 935, 1480, 840), nightBark, 62, 44, 34, 18)
	c.bough(curve(110, 1500, 130, 1100, 120, 600, 100, 250, 40, -60), nightBark, 190, 145, 150, 125, 110)
	hollow := loop(135, 455, 220, 530, 232, 660, 140, 725, 45, 660, 52, 530)
	c.stroke(hollow, 30, c.vertical("#6b5060", "#b59080"))
	c.fillShaded(hollow, c.vertical("#140a18", "#7a3a20"), lodger)
	for _, p := range polygon(10, 30, 190, 10, 60, 190, 350, 40, 1440, 30, 1280, -20, 1420, 850) {
		c.bush(p.x, p.y, 115, 56, nightLeaves)
	}
	c.fairyLights(curve(-10, 250, 110, 305, 235, 270), 5, "#ffd060", "#ff9ab5")
	for _, p := range polygon(95, 110, 135, 135, 1330, 70, 1372, 110) {
		c.place(p.x, p.y, c.jitter(25), 1, func() { acorn(c) })
	}
	ivy := curve(40, 1250, 190, 1080, 70, 930, 180, 800)
	c.stroke(ivy, 5, nightLeaves[1])
	for t := 0.0; t < 1; t += .028 {
		c.leaf(ivy.at(t), c.between(0, 360), 62, 42, nightLeaves.at(c.between(.5, 1)))
	}
	c.stroke(polygon(1290, 880, 1290, 990), 4, "#2a1c2b")
	c.place(1290, 980, 0, 1, func() { stormLantern(c) })
	c.halo(point{690, 110}, 130, "#8fffd0", .45)
	c.butterfly(690, 115, 20, 1, "#8ff0bc")
}

func acorn(c *canvas) {
	c.stroke(polygon(0, -34, 0, -10), 4, "#7a5a48")
	c.fill(symmetric(0, -4, 17, 0, 17, 26, 0, 46), c.rounded("#e0a04a"))
	c.fill(archway(0, -20, 44, 26), c.rounded("#8a5a3c"))
}

func woodlandFloor(c *canvas) {
	c.fill(
		curve(-20, 1290, 300, 1300, 700, 1350, 1050, 1360, 1460, 1300).downTo(side),
		c.vertical("#2a7068", "#0c2438"),
	)
	c.scatter(26, 0, 1305, 320, 25, func(p point) { c.tuft(p, 55, 7, nightLeaves) })
	c.bush(1380, 1370, 150, 50, nightLeaves)
	c.fern(point{400, 1400}, -85, 290, 40, nightLeaves.at(.75))
	c.scatter(70, 0, 1400, side, 60, func(p point) { c.tuft(p, 80, 7, nightLeaves) })
	for _, x := range []float64{1230, 1320, 1400} {
		c.raceme(point{x, 1450}, -92, c.between(190, 260), ramp{"#6a3ac9", "#b58af5", "#f5e0ff"})
	}
	c.place(150, 1420, -6, 1.25, func() { toadstool(c) })
	c.place(305, 1430, 10, .75, func() { toadstool(c) })
	c.place(720, 1410, 0, 1.1, func() { hedgehog(c) })
	c.daisy(990, 1385, 46)
	c.daisy(1080, 1360, 38)
	c.daisy(500, 1400, 36)
	c.scatter(34, 260, 1030, 1150, 330, func(p point) { c.spark(p, c.between(2.5, 5), "#e6ff7a") })
}

func hedgehog(c *canvas) {
	c.bothSides(func() { c.oval(42, -2, 16, 8, "#4a2c28") })
	c.fill(loop(-80, -14, -60, -76, 10, -96, 70, -60, 66, -10), "#3a2428")
	c.fill(loop(40, -66, 80, -56, 122, -34, 92, -12, 36, -8), c.vertical("#f5d9b0", "#c99a70"))
	for range 420 {
		root := point{-10, -14}.step(c.between(175, 325), c.between(8, 74))
		c.brush(arc(root, point{50, 0}.bearing(root), 34, -12), 4, c.pick("#6b4434", "#a87850", "#e8cca0"))
	}
	c.dot(point{56, -56}, 10, "#c98a70")
	c.beadEye(84, -42, 5.5)
	c.beadEye(122, -34, 7)
}
