package main

const streetEnd = 900

// paintMarket is a lantern-lit street of stalls, leading to a pagoda.
func paintMarket(c *canvas) {
	marketStreet(c)
	c.place(690, 975, 0, .45, func() { walker(c, outfit{"#f0b040", "#c42f40", "#2a1c2b", cropped}) })
	c.place(790, 1010, 0, .58, func() { walker(c, outfit{"#9a6ad9", "#fff0d0", "#4a2820", bun}) })
	c.place(255, 1130, 0, 1, func() {
		stall(c, "#e83a3c", outfit{"#2f9a8f", "#fff3dd", "#3a2020", bun})
		fruitCounter(c)
	})
	c.place(1190, 1130, 0, 1, func() {
		stall(c, "#1f9aa8", outfit{"#fff3e6", "#d9383c", "#8f8a98", bun})
		dumplingCounter(c)
	})
	c.place(650, 1290, 0, 1.4, func() { walker(c, outfit{"#2f8fd0", "#ffd060", "#3a2020", bun}) })
	c.place(762, 1296, 0, .92, func() { walker(c, outfit{"#f0445a", "#fff3dd", "#3a2020", pigtails}) })
	c.stroke(polygon(805, 1218, 850, 1075, 868, 1085), 4, "#e8c080")
	paperLantern(c, point{868, 1085}, 32, "#ffb82e")
	lanternString(c, curve(380, 560, 720, 640, 1060, 560), 8, 1, 24)
	lanternString(c, curve(-20, 290, 300, 350, 640, 318), 4, 0, 44)
	lanternString(c, curve(800, 318, 1140, 352, 1460, 280), 4, 2, 44)
	c.stroke(curve(-20, 10, 400, 55, 1000, 50, 1460, 0), 4, "#1c1020")
	paperLantern(c, point{130, 30}, 92, "#f0302c")
	paperLantern(c, point{410, 56}, 68, "#ffaa24")
	paperLantern(c, point{1310, 18}, 92, "#f5509a")
	c.place(1030, 140, -8, 1, func() { fishLantern(c) })
	marketWares(c)
}

func marketStreet(c *canvas) {
	c.fill(box(0, 0, side, streetEnd), c.vertical("#17124a", "#3a2a8a", "#9a48a0", "#f58a78", "#ffd08a"))
	c.stars(260, 400)
	c.firework(point{650, 120}, 105, "#4ae0d0")
	c.firework(point{820, 150}, 66, "#ff7ab5")
	c.glow(720, 400, 300, 300, "#ffd9c0", .5)
	c.dot(point{720, 350}, 130, c.radial("#fffbe6", "#ffe9b5"))
	c.scatter(24, 450, 780, 540, 100, func(p point) { c.crown(p.x, p.y, 55, ramp{"#6a2c70", "#d9689a", "#ffc4c9"}) })
	for floor := range 5 {
		up := float64(floor)
		c.place(720, streetEnd-up*(152-up*6.5), 0, 1-up*.11, func() { storey(c, 95, "#d9483c") })
	}
	c.fill(polygon(720, 302, 720, 222).ribbon(6, 1), "#8f4a30")
	for ring := 0.0; ring < 4; ring++ {
		c.oval(720, 288-ring*14, 16-ring*3, 4, "#c9802a")
	}
	c.fillShaded(box(0, streetEnd, side, 540), c.vertical("#e89a60", "#6b3a55", "#2a1c40"), func() {
		for y, size := float64(streetEnd), 8.0; y < side+30; y, size = y+size*.85, size*1.052 {
			for x := c.jitter(size); x < side+size; x += size * 2.2 {
				cobble := c.vary(ramp{"#ffc888", "#a86470", "#55406b"}.at((y-streetEnd)/540), .12)
				c.fill(c.blob(x, y, size*1.05, size*.39, .16), c.vertical(cobble.lit(.1), cobble.shaded(.12)))
			}
		}
	})
	c.glow(740, 1130, 220, 260, "#ffb850", .45)
	shophouse(c, 440, 960, .85, "#b5608a")
	shophouse(c, 1000, 960, .85, "#4a8a9a")
	shophouse(c, 140, 1020, 1.25, "#d98a48")
	shophouse(c, 1300, 1020, 1.25, "#7a5ab0")
}

func shophouse(c *canvas, x, y, scale float64, wall ink) {
	for floor := range 3 {
		c.place(x, y-float64(floor)*165*scale, 0, scale, func() { storey(c, 115, wall) })
	}
}

// storey is one floor of a timber house, under eaves that turn up at the ends.
func storey(c *canvas, halfWidth float64, wall ink) {
	c.fill(box(-halfWidth, -130, 2*halfWidth, 130), c.vertical(wall.shaded(.65), wall.shaded(.1), wall))
	c.bothSides(func() { c.fill(box(halfWidth-9, -130, 9, 130), "#5f2028") })
	for _, along := range []float64{-.6, 0, .6} {
		c.litWindow(along*halfWidth, -92, 34, 62, "#4a1c28")
	}
	c.stroke(polygon(-halfWidth, -20, halfWidth, -20), 5, "#4a1c28")
	eave := curve(-halfWidth-62, -136, -halfWidth-10, -112, 0, -108, halfWidth+10, -112, halfWidth+62, -136)
	roof := append(polygon(halfWidth+20, -144, halfWidth-8, -172, 8-halfWidth, -172, -halfWidth-20, -144), eave...)
	c.fillShaded(roof, c.vertical("#1c2c55", "#2f6a80"), func() {
		for x := -halfWidth - 60; x < halfWidth+60; x += 13 {
			c.stroke(polygon(x*.8, -180, x, -105), 3, "#14183c99")
		}
	})
	c.stroke(eave, 5, "#f5b860")
}

// lanternString takes its colours in turn, starting from the one numbered first.
func lanternString(c *canvas, cord shape, count, first int, radius float64) {
	colours := []ink{"#f0382c", "#ffb02e", "#2fc0a8", "#f5609a", "#ff7a24"}
	c.stroke(cord, 3, "#1c1020")
	for i := range count {
		paperLantern(c, cord.at((float64(i)+.5)/float64(count)), radius, colours[(i+first)%len(colours)])
	}
}

func paperLantern(c *canvas, hook point, radius float64, colour ink) {
	c.place(hook.x, hook.y+radius*1.1, c.jitter(4), radius/100, func() {
		c.glow(0, 0, 220, 210, colour.mix("#ffb040", .4), .6)
		c.stroke(polygon(0, -110, 0, 130), 5, "#d99a30")
		c.oval(0, 0, 100, 86, c.radial("#fff3b5", colour.mix("#ffd060", .45), colour, colour.shaded(.22)))
		for _, rib := range []float64{20, 56, 84} {
			c.stroke(ellipse(0, 0, rib, 85), 2.5, colour.shaded(.35).alpha(.5))
		}
		c.fill(box(-34, -96, 68, 17), c.rounded(brass))
		c.fill(box(-34, 79, 68, 17), c.rounded(brass))
		for x := -10.0; x <= 10; x += 4 {
			c.stroke(polygon(x*.4, 120, x*1.3, 178), 4, c.vary(colour, .25))
		}
		c.ball(0, 118, 9, brass)
	})
}

func fishLantern(c *canvas) {
	c.halo(point{}, 190, "#ffa040", .7)
	c.stroke(polygon(12, -92, 0, -50), 3, "#d99a30")
	c.fin(point{60, 0}, 0, 105, 80, 0, "#ffc040", "#f0402c")
	c.fin(point{-20, -35}, -55, 70, 60, 0, "#ffc040", "#f0402c")
	c.fillShaded(loop(
		-115, 4, -70, -48, 10, -50, 82, 0, 10, 52, -70, 48,
	), c.radial("#fff6bf", "#ffb040", "#f5602a"), func() {
		for x := -44.0; x < 80; x += 22 {
			for y := -55.0; y < 55; y += 22 {
				c.stroke(arc(point{x, y}, 20, 32, 150), 2.5, "#d9381c")
			}
		}
	})
	c.dot(point{-76, -10}, 15, "#ffffff")
	c.beadEye(-77, -10, 9)
}
