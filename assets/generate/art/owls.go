package main

// plumage colours an owl; feathers run from dark to light.
type plumage struct {
	feathers ramp
	iris     ramp
	tufts    float64 // length of the ear tufts
	asleep   bool
}

// paintOwls is an owl and her chicks on an oak bough, under a full moon.
func paintOwls(c *canvas) {
	amber := ramp{"#a8400c", "#f59a1c", "#ffe060"}
	down := ramp{"#5f4a52", "#a88a78", "#dcc4a5", "#fff6e6"}
	moonlitValley(c)
	owlOak(c, func() { c.place(112, 760, 8, .46, func() { owl(c, plumage{feathers: down, iris: amber, tufts: 30}) }) })
	c.place(560, 940, -2, 1.12, func() {
		owl(c, plumage{feathers: ramp{"#3a2028", "#8a4a2a", "#d08c48", "#ffeccc"}, iris: amber, tufts: 120})
	})
	c.place(915, 935, 5, .6, func() { owl(c, plumage{feathers: down, iris: amber, tufts: 55}) })
	c.place(1150, 905, -10, .52, func() {
		owl(c, plumage{feathers: ramp{"#6b3f38", "#bf8050", "#ecc088", "#fff6e6"}, tufts: 45, asleep: true})
	})
	woodlandFloor(c)
}

// owl perches on the origin.
func owl(c *canvas, p plumage) {
	body := symmetric(0, -400, 140, -370, 182, -240, 165, -100, 95, -18, 0, 0)
	c.fillShaded(body, p.feathers.at(.6), func() {
		for y := 0.0; y > -380; y -= 25 {
			for x := -190 + c.between(0, 30); x < 190; x += 33 {
				feather(c, x, y-x*x/900-30, x*-.08, 1, p.feathers.at(1-x*x/52000+c.jitter(.08)), p.feathers[1])
			}
		}
		c.glow(0, -285, 200, 60, p.feathers[0], .6)
		c.glow(-150, -150, 130, 230, "#2a2060", .45)
		c.glow(0, 10, 190, 80, "#2a2050", .55)
	})
	c.bothSides(func() {
		owlWing(c, p.feathers)
		for toe := 34.0; toe < 80; toe += 21 {
			c.stroke(polygon(toe+1, 10, toe, 27), 6, "#2a1c26")
			c.oval(toe, 0, 11, 21, c.vertical("#ffcf5a", "#d9822a"))
		}
	})
	c.place(0, -400, 0, 1, func() { owlHead(c, p) })
}

func feather(c *canvas, x, y, angle, scale float64, colour, marking ink) {
	c.place(x, y, angle, scale, func() {
		vane := symmetric(0, -10, 18, 0, 19, 30, 0, 52)
		c.fill(vane.moved(0, 3), marking.alpha(.3))
		c.fill(vane, colour)
		c.brush(polygon(0, 22, 0, 48), 5, marking.alpha(.8))
	})
}

func owlWing(c *canvas, feathers ramp) {
	spine := curve(140, -350, 168, -250, 160, -130, 112, -30)
	c.soft(spine.ribbon(20, 50, 42, 0).moved(-10, 6), 8, feathers[0].alpha(.6))
	c.fill(spine.ribbon(20, 46, 38, 0), feathers[0])
	for t := .8; t > 0; t -= .085 {
		for _, out := range []float64{-26, 26, 0} {
			root := spine.beside(t, out*sin(25+t*150))
			feather(
				c,
				root.x,
				root.y,
				spine.heading(t)-90,
				.9+t*.5,
				feathers.at(.42-t*.2-out*.004+c.jitter(.06)),
				feathers[3],
			)
		}
	}
}

func owlHead(c *canvas, p plumage) {
	c.bothSides(func() {
		for i := range 9 {
			fan := float64(i)
			c.fill(
				arc(point{85 + fan*6, -85 + fan*3}, -62+fan*4, 45+p.tufts*(1-fan*.07), -14).ribbon(14, 12, 0),
				p.feathers.at(c.between(.15, .55)),
			)
		}
	})
	skull := symmetric(0, -135, 105, -120, 170, -55, 180, 30, 125, 102, 0, 125)
	c.fill(skull, p.feathers.at(.4))
	for range 1100 {
		root := skull.at(c.between(0, 1)).towards(point{}, c.between(.04, .6))
		c.brush(arc(root, point{}.bearing(root), 22, c.jitter(40)), 5, p.feathers.at(.48+root.x*.0008+c.jitter(.22)))
	}
	c.bothSides(func() { c.oval(72, 6, 93, 91, p.feathers.at(.12)) })
	c.bothSides(func() {
		centre := point{72, 6}
		c.dot(centre, 82, c.radial(p.feathers[1], p.feathers[2], p.feathers[3]))
		for angle := 0.0; angle < 360; angle += 2.5 {
			c.brush(
				shape{centre.step(angle, c.between(48, 62)), centre.step(angle, c.between(80, 91))},
				3.4,
				p.feathers.at(c.between(.75, 1.1)),
			)
		}
	})
	for _, x := range []float64{-72, 72} {
		if p.asleep {
			c.dot(point{x, 4}, 54, p.feathers.at(.88))
			c.brush(curve(x-42, 0, x-22, 22, x+22, 22, x+42, 0), 12, "#3a2028")
		} else {
			c.roundEye(x, 4, 47, p.iris)
		}
	}
	c.bothSides(func() { c.brush(curve(2, 10, 24, -56, 76, -82, 140, -74), 16, p.feathers[3]) })
	c.fill(symmetric(0, 22, 18, 34, 16, 60, 0, 92), c.horizontal("#ffd060", "#f09a2a", "#a8541c"))
}
