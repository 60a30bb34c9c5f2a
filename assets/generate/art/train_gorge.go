package main

import "slices"

var (
	goldenLeaves = ramp{"#8a4418", "#e0901c", "#ffc838", "#fff09a"}
	russetLeaves = ramp{"#5a1c24", "#c4481c", "#f5862a", "#ffc860"}
)

func highlandSky(c *canvas) {
	c.fill(box(0, 0, side, 760), c.vertical("#2f80bf", "#8fc9dc", "#ffe9b5", "#ffc988"))
	c.glow(110, 400, 380, 340, "#fff6cf", 1)
	c.dot(point{110, 400}, 58, "#fffdf0")
	c.wisp(620, 60, 420, ramp{"#ffffff", "#cfe6f5"})
	for _, p := range polygon(340, 130, 400, 85, 470, 55, 545, 35) {
		c.bird(p.x, p.y, .6, "#2f3558")
	}
	c.mountains(
		polygon(-20, 600, 150, 500, 380, 560, 640, 340, 810, 450, 1010, 250, 1220, 470, 1400, 400, 1480, 450),
		800,
		ramp{"#ffffff", "#b0a8d4", "#7a78b0", "#b590a0"},
		"#4a4a95",
	)
}

// autumnWood fills a rectangle with treetops, far to near, faded by haze.
func autumnWood(c *canvas, x, y, width, height, radius, haze float64) {
	for top := y; top < y+height; top += radius * .8 {
		c.scatter(int(width/radius*.8), x, top, width, radius*.6, func(p point) {
			kinds := []ramp{goldenLeaves, russetLeaves, autumn, goldenLeaves, duskGreens}
			leaves := kinds[c.random.IntN(len(kinds))]
			var faded ramp
			for _, colour := range leaves {
				faded = append(faded, colour.mix("#c9b0c4", haze))
			}
			c.crown(p.x, p.y, radius*c.between(.8, 1.25), faded)
		})
	}
}

func autumnGorge(c *canvas) {
	c.fill(box(0, 680, side, 760), c.vertical("#b5887a", "#7a4a38", "#4a3028"))
	autumnWood(c, 0, 650, side, 130, 34, .42)
	autumnWood(c, 0, 880, side, 280, 42, .25)
	c.scatter(50, 590, 850, 270, 320, func(p point) { c.crag(p.x, p.y, 44, 50, ramp{"#3a3048", "#6b5f70", "#b5a098"}) })
	c.fillShaded(curve(
		650, 1190, 672, 1000, 690, 880, 722, 840, 755, 880, 775, 1000, 800, 1190,
	), c.vertical("#7fc9e0", "#e6faff"), func() {
		c.scatter(150, 630, 800, 190, 370, func(p point) {
			c.brush(arc(p, 90, 90, 0), 6, c.pick("#ffffffcc", "#4a9fc988"))
		})
	})
	c.fill(box(0, 1170, side, 270), c.vertical("#9fdce0", "#2f8fb0", "#17507f"))
	c.scatter(16, 0, 1175, side, 10, func(p point) { c.reflection(p.x, p.y, 110, 80, c.pick("#f5a02a", "#e0602a")) })
	c.scatter(300, 0, 1180, side, 260, func(p point) { c.ripple(p, 70, c.pick("#ffffff55", "#14457055")) })
	c.scatter(60, 0, 1162, side, 14, func(p point) {
		c.stone(p.x, p.y, c.between(14, 30), c.between(9, 15), "#a8989a")
	})
	c.scatter(70, 640, 1150, 170, 36, func(p point) { c.dot(p, c.between(5, 15), "#ffffffbb") })
	c.glow(722, 1170, 150, 50, "#ffffff", .95)
}

func viaduct(c *canvas) {
	const (
		span, opening     = 340, 256
		sandstone     ink = "#dcb88a"
	)
	// The wall is one outline, which climbs in and out of each arch.
	wall := polygon(-300, railLevel, -300, 1225)
	var arches []shape
	for x := 42.0; x < side+span; x += span {
		arch := archway(x, 850, opening, 375)[:25]
		arches = append(arches, arch)
		wall = append(append(append(wall, point{x - opening/2, 1225}), arch...), point{x + opening/2, 1225})
		inner := slices.Concat(arch[8:], polygon(x+opening/2, 1225))
		c.fill(
			slices.Concat(inner.moved(-28, -10), polygon(x+opening/2+2, 1225, x+opening/2+2, 840)),
			c.vertical("#4f3848", "#80605c"),
		)
		c.reflection(x+span/2, 1228, 110, 110, sandstone)
	}
	c.fillShaded(append(wall, point{side + span, railLevel}), "#8f6f62", func() {
		c.masonry(0, railLevel, side, 460, 21, sandstone, 1)
		for _, arch := range arches {
			c.stroke(arch, 56, "#f5dcb0")
			for t := 0.0; t <= 1; t += .0625 {
				c.stroke(shape{arch.at(t), arch.beside(t, -28)}, 2.5, "#8f6f62")
			}
		}
		c.fill(box(0, railLevel, side, 460), c.vertical("#3a244055", "#3a244000", "#3a244011", "#3a244077"))
	})
	c.fill(box(0, railLevel, side, 24), c.vertical("#fff0cf", "#c9a078"))
	c.stroke(polygon(0, railLevel, side, railLevel), 7, trainIron)
	for _, x := range []float64{185, 215, 245, 870, 900, 1235} {
		creeper := arc(point{x, railLevel + 20}, 90, c.between(120, 270), c.jitter(20))
		for t := 0.0; t < 1; t += .016 {
			c.leaf(creeper.beside(t, c.jitter(26*(1-t))), 90+c.jitter(80), 24, 16, autumn.at(c.between(.1, .8)))
		}
	}
}

func autumnBanks(c *canvas) {
	c.fill(curve(-20, 1190, 200, 1250, 420, 1350, 560, 1450).downTo(1460), c.vertical("#b5a53c", "#5a5a28"))
	c.fill(curve(900, 1450, 1020, 1310, 1200, 1240, 1460, 1200).downTo(1460), c.vertical("#c4b040", "#5a6028"))
	c.bough(curve(70, 1340, 80, 1200, 60, 1080), warmBark, 20, 12)
	for _, p := range polygon(60, 1010, 125, 1075, 10, 1090, 70, 1110) {
		c.crown(p.x, p.y, 78, autumn)
	}
	c.cypress(1400, 1290, 300, duskGreens)
	c.glow(1250, 1345, 190, 26, "#1c1238", .6)
	c.place(1240, 1340, 0, 1, func() { cottage(c, "#fff3dd", "#4a6088") })
	c.scatter(120, 0, 1300, 330, 140, func(p point) {
		c.leaf(p, c.between(0, 360), 24, 13, autumn.at(c.between(.3, 1)))
	})
	c.scatter(120, 1060, 1345, 380, 95, func(p point) {
		c.leaf(p, c.between(0, 360), 24, 13, autumn.at(c.between(.3, 1)))
	})
	c.crown(1105, 1318, 38, goldenLeaves)
	c.place(450, 1290, 0, -.6, func() { duck(c, "#f5f2ea") })
	c.place(720, 1345, 0, 1.15, func() { dinghy(c, "#e0402f") })
	c.stone(480, 1400, 60, 38, "#9a95a0")
	c.stone(940, 1415, 56, 36, "#9a95a0")
	c.scatter(40, 0, 1380, 430, 70, func(p point) { c.tuft(p, 70, 6, goldenLeaves) })
	c.scatter(30, 1020, 1400, 420, 50, func(p point) { c.tuft(p, 60, 6, goldenLeaves) })
	c.place(190, 1350, 0, 1.1, func() { pumpkin(c) })
	c.place(325, 1392, 8, .7, func() { pumpkin(c) })
	mapleBough(c, curve(1470, 30, 1330, 70, 1180, 50), autumn)
	mapleBough(c, curve(1470, 110, 1390, 170, 1320, 230), autumn)
	mapleBough(c, curve(-30, 60, 100, 90, 240, 40), goldenLeaves)
	mapleBough(c, curve(-30, 110, 40, 170, 110, 200), russetLeaves)
}

func mapleBough(c *canvas, spine shape, leaves ramp) {
	c.fill(spine.ribbon(11, 3), "#4a2820")
	for range 30 {
		mapleLeaf(c, spine.beside(c.between(0, 1), c.jitter(58)), c.between(34, 52), leaves.at(c.between(.3, .9)))
	}
}

func pumpkin(c *canvas) {
	c.glow(8, 50, 110, 26, "#1c1238", .6)
	c.stroke(curve(0, -44, 2, -68, 16, -80), 13, "#4f6b2a")
	for _, out := range []float64{48, 26, 0} {
		c.bothSides(func() { c.oval(out, 0, 32, 56-out*.15, c.radial("#ffab3c", "#f5861f", "#c4521a")) })
	}
}
