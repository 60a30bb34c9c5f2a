package main

// hillTown stacks terraces of houses from the church down to the water.
func hillTown(c *canvas) {
	ridge := curve(-20, 300, 170, 320, 370, 450, 540, 640, 690, 850, 760, 1010)
	c.fill(ridge.downTo(1010), "#2b3348")
	for t := 0.0; t < .9; t += .025 {
		p := ridge.at(t)
		c.crown(p.x-14, p.y+14, c.between(28, 44), duskGreens)
	}
	c.cypress(45, 330, 150, duskGreens)
	c.cypress(315, 420, 140, duskGreens)
	belfry(c, 165, 175)
	walls := []ink{"#f7b84a", "#ee6f5c", "#fbe3c0", "#4fb0ac", "#f29aa0", "#e88a3c", "#7f9fd6", "#d9505a", "#f5d27a"}
	built := 0
	for terrace := range 6 {
		y, edge := 385+float64(terrace)*96, 270+float64(terrace)*88
		for right := edge; right > 0; built++ {
			width, rise := c.between(72, 112)+float64(terrace)*3, c.jitter(24)
			right -= width
			house(c, right, y+rise, width-3, 150-rise, walls[built%len(walls)])
		}
		if terrace == 5 {
			break
		}
		c.cypress(c.between(40, edge), y+130, 135, duskGreens)
		c.scatter(3+terrace, 0, y+78, edge+30, 16, func(p point) {
			colours := duskGreens
			if c.chance(.35) {
				colours = ramp{"#5c1c56", "#c93580", "#ff9ab5"}
			}
			c.crown(p.x, p.y, c.between(22, 34), colours)
		})
	}
}

func quay(c *canvas) {
	for x := 30.0; x < 760; x += 62 {
		c.reflection(x, 1068, 80, 130, c.pick("#f7b84a", "#ee6f5c", "#f29aa0", "#ffdf8a"))
	}
	c.fillShaded(polygon(0, 1005, 775, 1005, 790, 1066, 0, 1066), "#43304f", func() {
		for row := range 4 {
			for x := float64(row%2) * -15; x < 800; x += 30 {
				c.fill(box(x, 1008+float64(row)*15, 28, 13), c.vary("#9a6c78", .15).shaded(float64(row)*.14))
			}
		}
		for x := 70.0; x < 760; x += 155 {
			c.oval(x, 1068, 34, 42, "#241d3d")
		}
	})
	c.stroke(polygon(0, 1005, 775, 1005), 7, "#f0bf9a")
	for x := 40.0; x < 700; x += 175 {
		stripe := c.pick("#d83f3c", "#1f8a8a", "#2b4c80")
		c.fill(box(x+4, 965, 88, 37), c.vertical("#ffd77a", "#e8873c"))
		for i := range 8 {
			left := x + float64(i)*12
			c.fill(
				polygon(left+3, 948, left+15, 948, left+12, 970, left+6, 974, left, 970),
				inTurn(i, stripe, "#fff1dc"),
			)
		}
		c.scatter(3, x, 980, 125, 2, func(p point) {
			c.dot(p, 4, "#35264d")
			c.stroke(polygon(p.x, p.y+8, p.x, p.y+18), 8, c.pick("#35264d", "#8a2547", "#1f5570"))
		})
		c.stroke(polygon(x+140, 1003, x+140, 940), 3, "#2a2145")
		c.glow(x+140, 938, 34, 34, "#ffdf8a", .9)
		c.dot(point{x + 140, 938}, 6, "#fffbe0")
	}
}

// kite is flown from somewhere among the roofs.
func kite(c *canvas) {
	centre := point{490, 185}
	c.stroke(curve(centre.x, centre.y, 440, 380, 340, 500), 1.3, "#fff1dccc")
	corners := polygon(512, 132, 542, 205, 456, 272, 438, 165, 512, 132)
	for i, panel := range []ink{"#ffcf4a", "#2ec4b6", "#ffcf4a", "#fff1dc"} {
		c.fill(shape{centre, corners[i], corners[i+1]}, c.vertical(panel.lit(.2), panel))
	}
	c.stroke(shape{corners[0], corners[2], centre, corners[1], corners[3]}, 2, "#57333a")
	tail := curve(456, 272, 458, 315, 505, 330, 520, 375, 560, 385)
	c.stroke(tail, 2, "#fff1dc")
	for t := .2; t < 1.05; t += .2 {
		knot := tail.at(t)
		c.place(knot.x, knot.y, tail.heading(t), 1, func() {
			c.fill(polygon(-6, -12, 6, -12, -6, 12, 6, 12), c.pick("#2ec4b6", "#ffe58f"))
		})
	}
}
