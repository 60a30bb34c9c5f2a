package main

const (
	castleStone ink = "#f7e2d4"
	castleSlate ink = "#3f62b8"
	freshSnow   ink = "#fdfaff"
	castleShore     = 1040
)

// paintCastle is a castle above a frozen lake, on a winter dawn.
func paintCastle(c *canvas) {
	dawnSky(c)
	frozenLake(c)
	c.place(760, 900, 0, 1, func() { castle(c) })
	castleMound(c)
	c.place(1005, 150, -8, .95, func() { dragon(c) })
	winterShore(c)
	c.scatter(420, 0, 0, side, side, func(p point) { c.dot(p, c.between(1, 3.6), "#ffffffbb") })
}

func dawnSky(c *canvas) {
	c.fill(box(0, 0, side, 900), c.vertical("#4a58b8", "#a088d9", "#f7a5bc", "#ffcfa0", "#fff0c0"))
	c.stars(90, 200)
	c.glow(200, 540, 460, 400, "#fff0b5", 1)
	c.dot(point{200, 540}, 72, "#fffef0")
	c.crescent(point{470, 85}, 42, 150)
	c.cloud(430, 245, 380, ramp{"#e88ab0", "#ffc4c4", "#fff3dc"})
	c.cloud(1290, 420, 400, ramp{"#d97fb0", "#ffbfc0", "#fff0dc"})
	for _, p := range polygon(110, 400, 190, 350, 280, 385, 350, 335) {
		c.bird(p.x, p.y, .8, "#5f4080")
	}
	c.mountains(
		polygon(-20, 700, 70, 590, 220, 680, 400, 520, 700, 720, 1000, 560, 1130, 640, 1300, 470, 1480, 640),
		960,
		ramp{"#fff3ee", "#e0bfdc", "#a8a0d9"},
		"#6a62b5",
	)
	c.fill(box(0, 800, side, 260), c.vertical("#ffe6e600", "#ffe6e6ee", "#d4c4ec"))
	c.scatter(230, 0, 930, side, 115, func(p point) {
		fir := c.jagged(polygon(p.x-17, p.y, p.x, p.y-c.between(50, 95), p.x+17, p.y), 4)
		c.fill(fir, c.vertical(c.pick("#5a62a8", "#7a78b8"), "#9a94cf", "#d4c4ec00"))
	})
}

func castle(c *canvas) {
	tower(c, -105, -300, 76, 270, castleSlate)
	tower(c, 135, -300, 66, 215, "#d9587a")
	tower(c, 15, -300, 108, 330, castleSlate)
	c.fillShaded(polygon(-205, -320, -160, -420, 170, -420, 215, -320), castleSlate.shaded(.3), func() {
		c.masonry(-210, -420, 430, 100, 12, castleSlate, 1)
		c.fill(c.jagged(polygon(-220, -385, 0, -392, 220, -385), 14).downTo(-430), freshSnow)
	})
	stoneWall(c, -195, -322, 400, 330)
	c.fill(polygon(-72, -320, 5, -440, 82, -320), c.horizontal(castleStone.lit(.4), castleStone))
	c.stroke(polygon(-82, -318, 5, -446, 92, -318), 13, freshSnow)
	c.place(5, -338, 0, 1, func() {
		c.dot(point{}, 43, "#8f6f90")
		c.petals(10, 39, 19, "#f0503c", "#ffd85a")
	})
	for x := -145.0; x < 170; x += 75 {
		c.litWindow(x, -280, 30, 62, "#8f6f90")
	}
	tower(c, -225, 0, 104, 390, "#d9587a")
	tower(c, 240, 0, 104, 420, castleSlate)
	c.fill(box(-278, -225, 570, 90), c.vertical("#5a48a000", "#5a48a099"))
	stoneWall(c, -350, -140, 710, 160)
	for x := -330.0; x < 340; x += 44 {
		c.fill(box(x, -164, 27, 26), castleStone.shaded(.06))
		c.stroke(polygon(x+2, -165, x+25, -165), 9, freshSnow)
	}
	tower(c, -365, 30, 100, 235, castleSlate)
	tower(c, 375, 30, 100, 245, "#2f9aa5")
	c.stroke(archway(5, -112, 96, 130), 24, "#b595a8")
	c.litWindow(5, -112, 96, 130, "#7a4038")
	for _, x := range []float64{-130, 140} {
		c.fill(polygon(x-26, -128, x+26, -128, x+26, -28, x, -48, x-26, -28), c.rounded("#d92f4a"))
		c.floret(point{x, -90}, 15, brass)
	}
}

func stoneWall(c *canvas, x, y, width, height float64) {
	c.fillShaded(box(x, y, width, height), castleStone.shaded(.2), func() {
		c.masonry(x, y, width, height, 17, castleStone, .7)
		c.fill(box(x, y, width, height), c.horizontal("#ffc88866", "#e8a0b033", "#6a58b066"))
	})
}

// tower rises from x, y to a conical roof with snow on its sunny side.
func tower(c *canvas, x, y, width, height float64, roof ink) {
	top, half := y-height, width/2
	c.fillShaded(box(x-half, top, width, height), castleStone, func() {
		c.masonry(x-half, top, width, height, 15, castleStone.shaded(.1), .5)
		c.fill(box(x-half, top, width, height), c.horizontal("#ffc890aa", "#fff0dc66", "#8a60b055", "#4a3c95cc"))
		c.glow(x, top+24, width, 26, "#4a3c95", .6)
	})
	c.fill(box(x-half-8, top, width+16, 22), c.rounded(castleStone))
	for drop := 55.0; drop < height-80; drop += 95 {
		c.litWindow(x-4, top+drop, width*.24, width*.46, "#8f6f90")
	}
	peak := top - width*1.55
	c.pennant(x, peak+8, 62, c.pick("#f0384f", "#ffc02e"))
	cone := curve(
		x-half-20, top+2, x-half*.5, top-width*.6, x, peak, x, peak, x+half*.5, top-width*.6, x+half+20, top+2,
	)
	c.fillShaded(cone, c.rounded(roof), func() {
		for row := top; row > peak; row -= 13 {
			c.stroke(curve(x-width, row-8, x, row, x+width, row-8), 1.6, roof.shaded(.5).alpha(.5))
		}
		c.fill(
			c.jagged(polygon(x-width, top-width*.25, x, top-width*.8, x+half, top-width*1.1), 12).downTo(peak),
			c.horizontal(freshSnow, freshSnow, "#c4c0ec"),
		)
	})
	c.stroke(curve(x-half-18, top+2, x, top+6, x+half+18, top+2), 8, freshSnow)
}

func castleMound(c *canvas) {
	c.glow(760, 1100, 600, 45, "#3a3690", .6)
	c.fill(box(300, 960, 920, 115), "#4a4480")
	c.scatter(110, 290, 985, 930, 85, func(p point) {
		c.crag(p.x, p.y, 58, 44, ramp{"#3a3670", "#6a62a0", "#b5a0c4", "#ffe6dc"})
	})
	c.fill(
		loop(
			270, 985, 340, 915, 760, 905, 1180, 915, 1255, 985, 1110, 975,
			980, 1000, 860, 970, 660, 975, 540, 1005, 410, 975,
		),
		c.vertical(freshSnow, "#f5ecfa", "#bfb8e8"),
	)
	for step := 0.0; step < 14; step++ {
		half := 52 + step*3.5
		c.fill(box(765-half, 916+step*15, 2*half, 15), c.vertical("#fff0d9", freshSnow, "#9a8cc0"))
	}
	c.place(765, 0, 0, 1, func() {
		c.bothSides(func() { c.stroke(polygon(54, 918, 102, 1120), 14, c.vertical(castleStone, "#9a8cc0")) })
	})
	for _, x := range []float64{645, 885} {
		c.stroke(polygon(x, 1125, x, 1030), 6, "#2a1c2b")
		c.place(x, 985, 0, .3, func() { stormLantern(c) })
	}
	for _, p := range polygon(480, 935, 570, 945, 630, 930, 900, 932, 965, 948, 1050, 938) {
		spruce(c, p.x, p.y+14, c.between(70, 110))
	}
	spruce(c, 305, 985, 170)
	spruce(c, 1195, 965, 150)
}
