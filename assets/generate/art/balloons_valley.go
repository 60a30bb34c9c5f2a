package main

import "slices"

const (
	valleyHorizon     = 835
	valleyHaze    ink = "#f0d0b5"
)

var hedgeGreens = ramp{"#173f45", "#35703f", "#8fb048", "#e8dc7a"}

// farmland maps a position on the ground, in fields, to the picture. Rows
// widen with nearness and roll over low hills.
func farmland(column, row float64) point {
	near := (row/9)*(row/9)*.8 + row/9*.2
	x := 720 + (column+.3*sin(row*55+column*30)+row*.22)*(75+near*270)
	return point{x, valleyHorizon + near*660 + (10+near*48)*sin(x*.3+row*24)}
}

func valley(c *canvas) {
	c.fill(box(0, 850, side, side), "#a8b070")
	crops := []ink{
		"#7fb045", "#f0c244", "#4a8f48", "#9a72c4", "#b9cc58", "#c9793f",
		"#5fa060", "#f5dc78", "#3c7d4a", "#dc5540", "#98bd4a",
	}
	for row := range 10 {
		for column := -12; column < 11; column++ {
			field(c, float64(column), float64(row), c.vary(crops[(column+12+row*4)%len(crops)], .08))
		}
	}
	river := curve(830, 862, 740, 900, 860, 955, 700, 1040, 640, 1130, 800, 1240, 830, 1350, 690, 1490)
	c.fill(river.ribbon(4, 16, 36, 58, 92), "#2f6a48")
	c.fillShaded(river.ribbon(2, 11, 28, 47, 78), c.vertical("#fff0cf", "#8fcbdc", "#2f82b5"), func() {
		c.scatter(500, 560, 900, 400, 540, func(p point) {
			c.ripple(p, (p.y-800)*.07, c.pick("#ffffff77", "#1f5f9f55"))
		})
	})
	c.fill(
		box(0, 750, side, 290),
		c.vertical(valleyHaze.alpha(0), valleyHaze.alpha(.85), valleyHaze.alpha(.25), valleyHaze.alpha(0)),
	)
	c.place(742, 1205, -14, 1, func() { stoneBridge(c) })
	village(c)
	c.place(215, 1270, 0, 1, func() { windmill(c) })
	pasture(c)
	house(c, 440, 1330, 115, 62, "#d9483c")
	for _, p := range polygon(1400, 1340, 1320, 1410, 1420, 1440, 30, 1410, 120, 1450, 410, 1385, 570, 1385) {
		c.crown(p.x, p.y, 26+max(p.x-720, 720-p.x)*c.between(.06, .09), hedgeGreens)
	}
}

func field(c *canvas, column, row float64, crop ink) {
	if centre := farmland(column+.5, row+.5); centre.x < -250 || centre.x > side+250 {
		return
	}
	edge := func(u0, v0, u1, v1 float64) shape {
		return sample(10, func(t float64) point { return farmland(column+lerp(u0, u1, t), row+lerp(v0, v1, t)) })
	}
	top, left := edge(0, 0, 1, 0), edge(0, 1, 0, 0)
	c.fill(slices.Concat(top, edge(1, 0, 1, 1), edge(1, 1, 0, 1), left), c.horizontal(crop.lit(.18), crop.shaded(.1)))
	lengthways := c.chance(.6)
	for t := .06; t < 1; t += .08 {
		furrow := edge(0, t, 1, t)
		if lengthways {
			furrow = edge(t, 0, t, 1)
		}
		c.stroke(furrow, .5+row*.5, crop.shaded(.4).alpha(.33))
	}
	for _, hedge := range []shape{top, left} {
		c.stroke(hedge, 1.5+row*.8, hedgeGreens[1])
		for range 26 {
			p := hedge.at(c.between(0, 1))
			c.dot(p.step(-90, c.between(0, row*.6)), (1+row*.6)*c.between(.6, 1.2), hedgeGreens.at(c.between(.1, .55)))
		}
		if c.chance(.6) {
			p, radius := hedge.at(c.between(0, 1)), (4+row*3)*c.between(.7, 1.2)
			c.oval(p.x+radius, p.y+2, radius*1.6, radius*.35, "#173f4555")
			c.crown(p.x, p.y-radius*.7, radius, hedgeGreens)
		}
	}
}

func village(c *canvas) {
	c.soft(c.blob(1170, 1145, 200, 66, .08), 8, "#6f9f4c")
	c.scatter(24, 1010, 1075, 340, 50, func(p point) { c.crown(p.x, p.y, 22, hedgeGreens) })
	c.place(1180, 1000, 0, .5, func() { belfry(c, 0, 0) })
	for _, p := range polygon(
		1075, 1075, 1215, 1072, 1275, 1095, 1015, 1110, 1125, 1112, 1195, 1130, 1065, 1150, 1265, 1150,
	) {
		c.place(p.x, p.y, 0, .62, func() { house(c, 0, 0, 100, 66, c.pick("#fff0d4", "#ffdc9a", "#f7c4b0")) })
		c.crown(p.x-8, p.y+32, 16, hedgeGreens)
	}
	c.cypress(1350, 1180, 110, hedgeGreens)
}

func stoneBridge(c *canvas) {
	c.fillShaded(curve(-95, 0, 0, -26, 95, 0).downTo(26), c.vertical("#f5e0b8", "#b5947a"), func() {
		for _, x := range []float64{-46, 0, 46} {
			c.oval(x, 27, 18, 30, c.vertical("#24405c", "#3f86b0"))
		}
	})
	c.stroke(curve(-95, 0, 0, -26, 95, 0), 5, "#8a6a5a")
}

func windmill(c *canvas) {
	c.oval(50, 0, 100, 14, "#173f4566")
	c.fill(polygon(-42, 0, -25, -135, 25, -135, 42, 0), c.horizontal("#fff8e0", "#f0dcc0", "#a08ca0"))
	c.fill(curve(-31, -133, -20, -160, 0, -170, 20, -160, 31, -133), c.horizontal("#e0603c", "#8a2c38"))
	c.fill(box(-9, -30, 18, 30), "#5c321f")
	window(c, 0, -75, "#1f6b66")
	for angle := 25.0; angle < 360; angle += 90 {
		c.place(-4, -138, angle, 1, func() {
			c.fill(box(22, 0, 88, 24), "#fff8e8")
			for x := 22.0; x <= 110; x += 11 {
				c.stroke(polygon(x, 0, x, 24), 1.3, "#7a4a30")
			}
			c.stroke(polygon(0, 0, 114, 0), 4, "#5c321f")
		})
	}
}

func pasture(c *canvas) {
	brow := curve(850, 1450, 930, 1345, 1100, 1295, 1300, 1295, 1460, 1260)
	c.fillShaded(brow.downTo(side+10), c.vertical("#c9dc6a", "#6fa848", "#3c7d4a"), func() {
		c.scatter(260, 850, 1290, 590, 160, func(p point) { c.tuft(p, 13, 3, hedgeGreens[1:]) })
	})
	for t := .05; t < 1; t += .04 {
		c.stroke(shape{brow.at(t), brow.at(t).step(-90, 22)}, 3.5, "#6b4530")
	}
	for _, rise := range []float64{-8, -17} {
		c.stroke(brow.moved(0, rise), 2, "#8a6040")
	}
	for _, p := range polygon(970, 1385, 1050, 1345, 1110, 1390, 1030, 1415, 1190, 1340) {
		sheep(c, p)
	}
}

func sheep(c *canvas, p point) {
	c.oval(p.x+8, p.y+19, 24, 5, "#173f4566")
	for _, leg := range []float64{-9, 9} {
		c.stroke(polygon(p.x+leg, p.y, p.x+leg, p.y+18), 3, "#33283a")
	}
	c.scatter(22, p.x-12, p.y-6, 24, 11, func(q point) { c.dot(q, 7, c.pick("#fffaea", "#efe4d9")) })
	c.oval(p.x-20, p.y+c.jitter(6), 7, 5.5, "#33283a")
}
