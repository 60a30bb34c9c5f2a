package main

// paintKoi looks straight down into a garden pond.
func paintKoi(c *canvas) {
	pondBed(c)
	koi(c, curve(1010, 1130, 880, 1200, 730, 1200, 620, 1150), 46, "#39445c", "#ff7a2e", "#dfe8ee")
	koi(c, curve(560, 250, 690, 190, 830, 200, 930, 260), 42, "#ff8a2a", "#e8431f", "#ffb85a")
	koi(c, curve(190, 560, 150, 680, 180, 800, 250, 880), 40, "#fff4e4", "#22222e", "#f2582a")
	koi(c, curve(730, 965, 940, 900, 1070, 740, 1080, 560), 70, "#ffbe33", "#ffde78", "#f59418")
	koi(c, curve(850, 490, 620, 490, 460, 650, 450, 880), 84, "#fff8ec", "#e8351f", "#f04a1f")
	for _, p := range polygon(885, 500, 690, 975, 1240, 860, 380, 330) {
		for radius := 26.0; radius < 170; radius *= 1.42 {
			for range 3 {
				start := c.between(0, 360)
				ring := sample(40, func(t float64) point { return p.step(start+t*190, radius) })
				c.brush(ring, 4, ink("#d9fff4").alpha(.5-radius/420))
			}
		}
	}
	pondLilies(c)
	pondBanks(c)
	c.place(745, 705, 35, 1, func() { dragonfly(c) })
}

func pondBed(c *canvas) {
	c.fill(box(0, 0, side, side), c.vertical("#1a8088", "#0e5565", "#0c3a55"))
	c.blurred(2, func() {
		c.scatter(1100, 0, 0, side, side, func(p point) {
			size := c.between(12, 38)
			pebble := c.pick("#5fb5a0", "#2a8088", "#8db58a", "#1c5a70")
			c.fill(c.blob(p.x, p.y, size, size*.78, .2), c.vertical(pebble.alpha(.5), "#06283c88"))
		})
	})
	c.glow(750, 720, 640, 620, "#062a48", .85)
	c.glow(420, 220, 520, 380, "#6fe0c4", .35)
	c.scatter(110, -100, 0, side, side, func(p point) {
		c.brush(
			curve(p.x, p.y, p.x+50, p.y-c.between(5, 35), p.x+110, p.y-c.between(5, 35), p.x+170, p.y-50),
			c.between(2, 7),
			"#a8f5e626",
		)
	})
}

// koi swims head first along a spine that ends at the root of its tail.
func koi(c *canvas, spine shape, girth float64, skin, marking, flecks ink) {
	spine = sample(90, spine.at)
	profile := curve(0, .5, 0, .9, 0, 1, 0, .94, 0, .76, 0, .52, 0, .3, 0, .1)
	flank := func(t, out float64) point { return spine.beside(t, out*girth*profile.at(t).y) }
	body := sample(60, func(t float64) point { return flank(1-t, 1) })
	body = append(body, sample(12, func(t float64) point {
		return spine[0].step(spine.heading(0)+90+t*180, girth*.5)
	})...)
	body = append(body, sample(60, func(t float64) point { return flank(t, -1) })...)

	c.soft(body.moved(26, 40), 13, "#03162a99")
	finInk := skin.lit(.55)
	for _, out := range []float64{-1, 1} {
		c.fin(flank(.2, out*.8), spine.heading(.2)+out*68, girth*1.6, 50, -out*48, skin, finInk)
		c.fin(flank(.55, out*.8), spine.heading(.55)+out*45, girth, 40, -out*30, skin, finInk)
		c.brush(arc(flank(0, out*.8), spine.heading(0)+out*125, girth*.5, -out*90), 3.5, finInk)
	}
	c.fin(spine.at(.93), spine.heading(1), girth*2.9, 56, -22, skin, finInk)
	c.fillShaded(body, skin, func() {
		for i, t := range []float64{.05, .3, .4, .62, .84} {
			p := flank(t, .4*float64(i%3-1)*min(1, t*4))
			size := girth * (.5 + .3*sin(t*210))
			colour := inTurn(i, marking, marking, flecks)
			c.fill(c.blob(p.x, p.y, size*.85, size*.85, .2), colour)
			for range 7 {
				lobe := p.step(c.between(0, 360), size*.7)
				c.fill(c.blob(lobe.x, lobe.y, size*.34, size*.34, .3), colour)
			}
		}
		for row := 16; row < 98; row += 2 {
			t := float64(row) / 100
			for out := -1 + float64(row%4)*.075; out <= 1; out += .3 {
				centre, radius := flank(t, out), girth*profile.at(t).y*.16
				scale := sample(6, func(u float64) point { return centre.step(spine.heading(t)-80+u*160, radius) })
				c.stroke(scale.moved(1, 1), 1.2, "#5a201c38")
				c.stroke(scale, 1.2, "#ffffff66")
			}
		}
		c.blurred(girth*.14, func() {
			c.stroke(body[12:len(body)-12], girth*.34, skin.mix("#3a2050", .7).alpha(.5))
			c.brush(spine.moved(-8, -12), girth*.36, "#ffffff66")
		})
	})
	c.brush(sample(20, func(t float64) point { return flank(.3+t*.42, .16*sin(t*180)) }), girth*.13, finInk.alpha(.8))
	for _, out := range []float64{-1, 1} {
		c.brush(shape{flank(.12, out), flank(.155, out*.75), flank(.15, out*.4)}.spline(false), 3, "#5a201c55")
		eye := flank(.035, out*.84)
		c.dot(eye, girth*.11, "#f5e6c0")
		c.dot(eye, girth*.08, "#14101f")
		c.dot(eye.step(-130, 2), girth*.025, "#ffffff")
	}
}

func dragonfly(c *canvas) {
	c.bothSides(func() {
		for _, angle := range []float64{-14, 16} {
			wing := arc(point{2, angle / 4}, angle, 98, 0)
			c.fill(wing.ribbon(2, 10, 13, 3), "#e0faffaa")
			c.stroke(wing, 1, "#2a5a78")
			c.dot(wing.beside(.85, -5), 3, "#1c3050")
		}
		c.dot(point{5, -22}, 7, "#2fd0e0")
	})
	c.fill(polygon(0, -18, 0, 105).ribbon(8, 6, 4, 3), "#38b5f5")
	for y := 20.0; y < 105; y += 12 {
		c.stroke(polygon(-3, y, 3, y), 2.5, "#14284a")
	}
}
