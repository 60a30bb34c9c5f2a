package main

var autumn = ramp{"#8f1426", "#d92b25", "#f56a25", "#ffc042"}

func pondLilies(c *canvas) {
	pads := []struct{ x, y, radius float64 }{
		{1330, 590, 105}, {1350, 1010, 78}, {1210, 1040, 52}, {400, 1230, 125}, {170, 1060, 112},
		{545, 1370, 80}, {60, 900, 62}, {1180, 170, 128}, {1350, 340, 100}, {1010, 60, 72}, {700, 1380, 42},
	}
	for _, pad := range pads {
		lilyPad(c, point{pad.x, pad.y}, pad.radius)
	}
	waterLily(c, 1235, 235, 125, "#e8508a", "#ffc9dc")
	waterLily(c, 190, 1075, 105, "#c2c98f", "#ffffff")
	waterLily(c, 1355, 1000, 58, "#9a55c9", "#f0d4ff")
	c.butterfly(1325, 575, -30, .8, "#ffa02e")
	c.place(410, 1235, 30, 1.1, func() { frog(c) })
}

func lilyPad(c *canvas, centre point, radius float64) {
	notch, green := c.between(0, 360), c.between(.45, .72)
	rim := sample(80, func(t float64) point {
		return centre.step(notch+8+t*344, radius*(1+.012*sin(t*1100+notch)+.008*sin(t*4300)))
	})
	pad := append(shape{centre}, rim...)
	c.soft(pad.moved(14, 22), 9, "#03162a99")
	c.fillShaded(pad, c.vertical(greens.at(green+.16), greens.at(green-.14)), func() {
		c.glow(centre.x, centre.y, radius*.7, radius*.7, greens[1], .45)
		for angle := notch + 22; angle < notch+350; angle += 24 {
			vein := arc(centre, angle, radius, c.jitter(14))
			c.brush(vein, 3, greens[4].alpha(.5))
			c.brush(arc(vein.at(.55), angle+24, radius*.45, 0), 1.8, greens[4].alpha(.4))
		}
		c.stroke(rim, 7, c.pick("#d3d96a", "#b5704a", "#a8cf5f"))
		c.scatter(5, centre.x-radius, centre.y-radius, radius*2, radius*2, func(p point) {
			c.bubble(p, c.between(4, 9))
		})
	})
}

func waterLily(c *canvas, x, y, radius float64, heart, tip ink) {
	c.place(x, y, 0, radius/100, func() {
		for length := 105.0; length > 40; length -= 18 {
			c.glow(3, 6, length*1.15, length*1.15, heart.shaded(.6), .8)
			for angle := 0.0; angle < 360; angle += 36 {
				c.place(0, 0, angle+length, 1, func() {
					c.fill(
						polygon(0, 0, 0, length).ribbon(2, length*.15, length*.17, 0),
						c.vertical(heart, heart.mix(tip, .55), tip),
					)
					c.brush(polygon(0, 10, 0, length), 1.4, heart.alpha(.5))
				})
			}
		}
		for range 80 {
			c.brush(arc(point{}, c.between(0, 360), c.between(16, 29), 25), 4, c.pick("#ffd23c", "#f5991c", "#fff09a"))
		}
	})
}

func frog(c *canvas) {
	c.glow(6, 12, 70, 74, "#06242a", .7)
	c.bothSides(func() {
		for _, leg := range []shape{curve(10, 36, 46, 8, 50, 20, 32, 48, 54, 52), curve(16, -8, 36, -10, 40, -32)} {
			c.fill(leg.ribbon(11, 8, 5, 3), "#a8c93a")
			for _, turn := range []float64{-40, 0, 40} {
				toe := leg.at(1).step(leg.heading(1)+turn, 13)
				c.stroke(shape{leg.at(1), toe}, 3, "#c9d94a")
				c.dot(toe, 3, "#ffa53c")
			}
		}
	})
	c.fill(symmetric(0, -52, 18, -42, 25, -18, 27, 12, 15, 40, 0, 47), c.radial("#e0ee6a", "#b5d640", "#5f9a2e"))
	c.scatter(12, -15, -16, 30, 46, func(p point) { c.dot(p, c.between(1.5, 4), "#3f7a2e") })
	c.bothSides(func() {
		c.dot(point{16, -36}, 9, "#ffc93c")
		c.dot(point{17, -37}, 5.5, "#14101f")
	})
}

func pondBanks(c *canvas) {
	for _, p := range polygon(
		1440, 1190, 1280, 1260, 1130, 1370, 960, 1440, 1390, 1400, 30, 1310, 170, 1420, 10, 340, 90, 110,
	) {
		size := c.between(92, 122)
		c.scatter(7, p.x-130, p.y-120, 260, 240, func(q point) {
			c.stone(q.x, q.y, c.between(20, 36), c.between(18, 28), c.pick("#c9b595", "#8d9aa5", "#a8826a"))
		})
		c.stone(p.x, p.y, size, size*.85, c.pick("#9aa3a8", "#b0a595", "#7f8d9c"))
		for range 1100 {
			moss := point{p.x + size*.35, p.y + size*.3}.step(
				c.between(0, 360),
				c.between(0, size*.5)*c.between(.4, 1.2),
			)
			c.dot(moss, c.between(1, 3), greens.at(c.between(.35, .7)).alpha(.6))
		}
	}
	for angle := -175.0; angle < -85; angle += 28 {
		c.fern(point{1440, 1450}, angle, 290, 30, greens.at(c.between(.55, .8)))
	}
	c.tuft(point{60, 1470}, 260, 30, greens)
	for _, bough := range []shape{
		curve(-20, 20, 170, 90, 340, 90, 500, 40),
		curve(-20, 60, 110, 190, 190, 300, 200, 390),
		curve(90, 70, 230, 170, 330, 210),
	} {
		c.fill(bough.ribbon(12, 7, 2), "#3d2226")
		for t := .05; t < 1.05; t += .055 {
			mapleLeaf(c, bough.beside(t, c.jitter(62)), c.between(44, 66), autumn.at(c.between(0, .5)+t*.35))
		}
	}
	for _, p := range polygon(720, 60, 1010, 390, 1240, 820, 610, 800, 500, 1060, 880, 1340, 330, 440, 1110, 1000) {
		mapleLeaf(c, p, c.between(40, 56), autumn.at(c.between(.3, 1)))
	}
}

func mapleLeaf(c *canvas, p point, size float64, colour ink) {
	heading := c.between(0, 360)
	c.glow(p.x+8, p.y+12, size, size, "#140a1e", .4)
	c.stroke(arc(p, heading+180, size*.7, 25), 2, colour.shaded(.3))
	for _, turn := range []float64{-118, 118, -76, 76, -38, 38, 0} {
		lobe := arc(p, heading+turn, size*(.66+.36*cos(turn)), c.jitter(12))
		c.fill(lobe.ribbon(2, size*.14, size*.1, 0), colour.lit(.06+.06*sin(turn)))
		c.brush(lobe, 1.6, colour.shaded(.35))
	}
}
