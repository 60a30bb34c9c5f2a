package main

// stall stands on the origin, with its keeper behind the counter.
func stall(c *canvas, stripe ink, keeper outfit) {
	c.glow(0, 10, 330, 50, "#1c1238", .8)
	c.fill(box(-235, -400, 470, 300), c.radial("#ffdf90", "#e08a40", "#7a3430"))
	c.planks(-235, -275, 470, 12, 14, "#7a4022")
	for _, x := range []float64{-200, -155, -110, 110, 155, 200} {
		height := c.between(36, 56)
		c.fill(archway(x, -275-height, 34, height), c.rounded(c.pick("#3a8f6a", "#c9383c", "#fff0d0", "#3a60b0")))
		c.fill(box(x-9, -280-height, 18, 9), "#4a2820")
	}
	c.place(0, -228, 0, 1.25, func() { bust(c, keeper) })
	c.bothSides(func() { c.fill(box(226, -420, 16, 420), c.rounded("#8a4a28")) })
	c.planks(-245, -125, 490, 125, 31, "#b5683a")
	c.stroke(polygon(-250, -125, 250, -125), 14, "#f0b870")
	for i := range 10 {
		left := float64(i - 5)
		colour := inTurn(i, stripe, "#fff0d4")
		c.oval((left+.5)*55, -410, 27.5, 28, colour.shaded(.1))
		c.fill(
			polygon(left*44, -505, (left+1)*44, -505, (left+1)*55, -410, left*55, -410),
			c.vertical(colour.shaded(.4), colour, colour.lit(.15)),
		)
	}
	c.fairyLights(curve(-240, -95, -120, -62, 0, -95, 120, -62, 240, -95), 12, "#ffd060")
}

// heap stacks round fruit in a pyramid, centred on x.
func heap(c *canvas, x, y, radius float64, base int, colour ink) {
	for row := base - 1; row >= 0; row-- {
		for i := range base - row {
			p := point{x + (float64(i)-float64(base-row-1)/2)*radius*1.9, y - float64(row)*radius*1.35}
			c.ball(p.x, p.y+c.jitter(2), radius, c.vary(colour, .1))
			c.dot(p.step(c.between(-130, -50), radius*.55), radius*.11, "#3a5020")
		}
	}
}

func fruitCounter(c *canvas) {
	for i, colour := range []ink{"#f0382c", "#b5d93c", "#ffd02e"} {
		x := float64(i-1) * 155
		heap(c, x, -160, 16, 4-i%2*2, colour)
		c.weave(polygon(x-70, -156, x+70, -156, x+58, -126, x-58, -126), x-70, -156, 140, 34)
	}
}

func dumplingCounter(c *canvas) {
	steamer := func(x, y float64) {
		c.fill(box(x-62, y-26, 124, 26), c.rounded("#e8b868"))
		c.stroke(polygon(x-62, y-25, x+62, y-25), 4, "#8f5a28")
	}
	for i, tiers := range []float64{3, 1, 2} {
		x, top := float64(i-1)*158, -130-tiers*26
		for _, aside := range []float64{-38, 38, 0} {
			c.oval(x+aside, top-8, 24, 22, c.vertical("#ffffff", "#fff0dc", "#c9a088"))
			for _, angle := range []float64{50, 90, 130} {
				c.brush(arc(point{x + aside, top - 29}, angle, 17, 0), 2.5, "#c9a088")
			}
		}
		for y := -130.0; y > top; y -= 26 {
			steamer(x, y)
		}
		if tiers > 1 {
			c.steam(x, top-25, 130)
		}
	}
}

// marketWares fills the near corners: fruit on the left, pots and flowers on the right.
func marketWares(c *canvas) {
	heap(c, 130, 1310, 32, 5, "#ff8f1f")
	c.planks(-20, 1320, 305, 120, 40, "#c98a4a")
	c.fill(box(262, 1320, 24, 120), c.rounded("#9a5c30"))
	c.oval(130, 1380, 70, 42, "#fff0d0")
	c.leaf(point{130, 1360}, -10, 44, 20, greens[2])
	c.ball(125, 1383, 26, "#ff8f1f")
	c.glow(430, 1420, 190, 40, "#1c1238", .8)
	c.ball(385, 1335, 85, "#5ab548", func() {
		for out := -66.0; out < 80; out += 33 {
			c.brush(
				c.jagged(polygon(385+out*.4, 1240, 385+out, 1305, 385+out, 1365, 385+out*.4, 1430), 6),
				18,
				"#14552f",
			)
		}
	})
	c.place(500, 1362, -14, 1, func() {
		for i, colour := range []ink{"#2a8040", "#e6f5c0", "#f5444f"} {
			c.fill(sample(20, func(t float64) point { return point{}.step(t*180, 78-float64(i)*8) }), colour)
		}
		for angle := 25.0; angle < 170; angle += 26 {
			c.brush(arc(point{}.step(angle, 30), angle, 14, 0), 6, "#2a1420")
		}
	})
	c.glow(985, 1420, 130, 30, "#1c1238", .8)
	c.place(985, 1420, 0, 1, func() {
		c.fillShaded(symmetric(
			0, -205, 36, -205, 28, -172, 72, -125, 70, -60, 42, -2, 0, 0,
		), c.rounded("#f0f4ff"), func() {
			for _, y := range []float64{-196, -160, -22} {
				c.stroke(curve(-80, y-6, 0, y+4, 80, y-6), 9, "#2f50b5")
			}
			for _, p := range polygon(-48, -105, 0, -88, 48, -105, -30, -52, 30, -52) {
				c.floret(p, 20, "#2f58c4")
			}
		})
	})
	c.bush(1200, 1290, 105, 44, greens)
	c.bush(1380, 1250, 105, 44, greens)
	c.weave(polygon(1100, 1350, 1460, 1330, 1460, 1445, 1120, 1445), 1095, 1325, 370, 120)
	c.peony(1175, 1295, 66, "#ff8fa8")
	c.sunflower(1380, 1215, 72)
	c.daisy(1262, 1225, 42)
	c.hydrangea(1305, 1320, 58, wisteria)
	c.poppy(1405, 1330, 48, "#f03a30")
	c.place(740, 1432, 0, .95, func() { sleepingCat(c) })
}
