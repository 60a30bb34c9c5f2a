package main

var (
	wisteria = ramp{"#5b3fa8", "#9d7be0", "#f0dcff"}
	blossom  = ramp{"#d9578a", "#f79ab8", "#ffe6ea"}
)

// gardenBackdrop is out of focus, so that the dog stands forward.
func gardenBackdrop(c *canvas) {
	c.fill(box(0, 0, side, 700), c.vertical("#4fb0d6", "#b5e3de", "#fff1bf"))
	c.glow(400, 180, 460, 420, "#fff8cf", 1)
	c.fill(box(0, 360, side, 300), "#7ab884")
	c.blurred(3.5, func() {
		c.cloud(740, 225, 380, ramp{"#d4e9ee", "#ffffff"})
		c.scatter(44, -40, 390, 1520, 130, func(p point) {
			c.crown(p.x, p.y, 115, ramp{"#4a9a88", "#8cc486", "#e6eea4"})
		})
	})
	c.fill(box(0, 600, side, 840), c.vertical("#3c7d4c", "#123f38", "#1d5a3c"))
	c.scatter(40, 0, 590, side, 190, func(p point) { c.crown(p.x, p.y, 60, greens[:4]) })
	for _, y := range []float64{600, 790} {
		c.fill(box(0, y, side, 30), "#b9c4bb")
	}
	for x := 8.0; x < side; x += 76 {
		top := 505 + c.jitter(6)
		c.fill(
			polygon(x, top+34, x+27, top, x+54, top+34, x+54, 950, x, 950),
			c.vertical("#fffbea", "#e8e6d6", "#7fa39a"),
		)
		c.stroke(polygon(x+53, top+36, x+53, 950), 4, "#8fa5a6aa")
		c.brush(arc(point{x + c.between(10, 40), top + 50}, 90, 200, c.jitter(6)), 2, "#b5b09a88")
	}
}

func gardenBorders(c *canvas) {
	gardenCanopy(c)
	for _, p := range polygon(1330, 560, 1190, 670, 1370, 790) {
		stem := arc(p, 96, 500, -12)
		c.stroke(stem, 11, greens[2])
		c.leaf(stem.at(.2), 160, 140, 95, greens.at(.55))
		c.leaf(stem.at(.28), 20, 140, 95, greens.at(.45))
	}
	c.raceme(point{65, 850}, -92, 390, ramp{"#2b3fa0", "#5d86e8", "#cfe2ff"})
	c.raceme(point{345, 900}, -92, 300, ramp{"#e8862a", "#ffcf5a", "#fff6c8"})
	c.raceme(point{200, 880}, -88, 350, ramp{"#b02468", "#f06aa0", "#ffdde6"})
	for _, p := range polygon(
		60, 980, 270, 1010, 470, 1080, 1100, 1000, 1350, 930, 100, 1230, 350, 1250, 1150, 1250, 1380, 1230,
	) {
		c.bush(p.x, p.y, 170, 66, greens)
	}
	c.sunflower(1325, 545, 122)
	c.sunflower(1175, 690, 96)
	c.sunflower(1372, 790, 86)
	c.fill(curve(0, 1370, 400, 1320, 1000, 1310, 1440, 1370).downTo(side), c.vertical("#2c6b3f", "#6aa646"))
	c.glow(760, 1390, 430, 70, "#0b2a2a", .8)
}

// gardenCanopy frames the top: cherry and a robin left, wisteria and a birdhouse right.
func gardenCanopy(c *canvas) {
	boughs := []shape{
		curve(-20, 170, 150, 120, 330, 70, 560, 30),
		curve(-20, 410, 110, 395, 240, 380, 360, 335),
		curve(60, 150, 150, 200, 270, 195),
	}
	for _, bough := range boughs {
		c.fill(bough.ribbon(15, 9, 3), "#5b3a30")
	}
	for i, bough := range boughs {
		for range 90 - 40*min(i, 1) {
			p := bough.beside(c.between(0, 1), c.between(-50, 50)+float64(i%2)*42)
			if c.chance(.35) {
				c.leaf(p, c.between(0, 360), 48, 24, greens.at(c.between(.5, .9)))
			}
			c.floret(p, c.between(13, 24), blossom.at(c.between(.1, 1)))
		}
	}
	c.place(165, 335, 0, 1, func() { robin(c) })
	c.place(1215, 300, 3, 1, func() { birdhouse(c) })
	for x := 960.0; x < 1460; x += 58 {
		length := c.between(170, 230)
		if x > 1330 {
			length += 130
		} else if x > 1130 {
			length -= 70
		}
		c.raceme(point{x, 40}, 90, length, wisteria)
	}
	for x := 850.0; x < 1480; x += 100 {
		c.bush(x, -15, 72, 44, greens[1:])
	}
}

func birdhouse(c *canvas) {
	c.stroke(polygon(0, -300, 0, -90), 3, "#5b3a30")
	c.fillShaded(polygon(0, -90, 70, -25, 56, 90, -56, 90, -70, -25), c.horizontal("#ff8e74", "#d94f4c"), func() {
		for x := -48.0; x < 70; x += 24 {
			c.stroke(polygon(x, -90, x, 90), 1.5, "#8f2b3866")
		}
		c.stroke(polygon(-80, -6, 0, -78, 80, -6), 22, "#5c163355")
	})
	c.stroke(polygon(-86, -16, 0, -96, 86, -16), 18, "#2d5670")
	c.stroke(polygon(-64, 92, 64, 92), 11, "#fff0d4")
	c.dot(point{}, 28, "#fff0d4")
	c.dot(point{}, 22, c.vertical("#1d1018", "#532a2a"))
	c.stroke(polygon(0, 50, -8, 58), 8, "#fff0d4")
}

func gardenForeground(c *canvas) {
	blues := ramp{"#2f3f9e", "#6a8ee8", "#d5e4ff"}
	c.hydrangea(95, 965, 98, blues)
	c.hydrangea(225, 1075, 84, ramp{"#5b3fa8", "#a98ae6", "#f0dcff"})
	c.fern(point{330, 1420}, -86, 300, 25, greens.at(.62))
	c.scatter(70, 0, 1425, side, 40, func(p point) { c.tuft(p, 62, 6, greens) })
	for _, p := range polygon(120, 1290, 280, 1390, 1290, 1240, 1180, 1380, 1400, 1400) {
		for angle := 0.0; angle < 360; angle += 62 {
			c.leaf(p, angle+c.jitter(20), 165, 70, greens.at(c.between(.25, .7)))
		}
	}
	c.peony(115, 1275, 118, "#ff8fa8")
	c.peony(268, 1385, 86, "#ffc4b8")
	for _, p := range polygon(345, 975, 415, 1070, 335, 1160, 430, 1240, 30, 1125, 25, 1415) {
		c.daisy(p.x, p.y, c.between(44, 58))
	}
	c.poppy(1355, 1030, 66, "#ff7a3d")
	c.poppy(1285, 1215, 98, "#f03a30")
	c.poppy(1400, 1375, 80, "#f2503a")
	c.poppy(1228, 1385, 62, "#ff9a3d")
	c.scatter(14, 1360, 1110, 80, 70, func(p point) { c.floret(p, 13, blues.at(.6)) })
	c.place(1085, 1378, 25, 1, func() { tennisBall(c) })
	c.butterfly(1075, 430, 25, .85, "#2f9df0")
	c.butterfly(345, 490, -28, .68, "#ffa02e")
	c.butterfly(680, 110, 12, .55, "#ffd84a")
}

func tennisBall(c *canvas) {
	c.glow(25, 40, 80, 50, "#0b2a2a", .6)
	c.fillShaded(c.blob(0, 0, 58, 58, 0), "#cfe03c", func() {
		c.bothSides(func() { c.stroke(curve(48, -44, 22, 0, 48, 44), 6, "#fffdf0") })
		c.glow(40, 35, 75, 70, "#3c6b2a", .7)
		c.glow(-26, -18, 36, 36, "#ffffd0", .6)
	})
}
