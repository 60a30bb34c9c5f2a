package main

var (
	clownfish     = reefFish{28, "#ff6a14", "#ff9a2e", "#f5601a", "#ffffff", []float64{26, -6, -42}}
	blueTang      = reefFish{34, "#1a2fa8", "#3f86ff", "#ffd62e", "", nil}
	yellowTang    = reefFish{40, "#ffc414", "#fff06a", "#ffcf24", "", nil}
	butterflyfish = reefFish{42, "#fff4c4", "#ffffff", "#ffc21f", "#23203d", []float64{24, -18}}
	anthias       = reefFish{21, "#ff4f86", "#ffb08a", "#ff7aa0", "", nil}
)

// paintReef is a green turtle gliding over a coral garden.
func paintReef(c *canvas) {
	openWater(c)
	coralGarden(c)
	c.place(720, 570, -14, 1.08, func() { turtle(c) })
	jellyfish(c, 1290, 130, 1)
	jellyfish(c, 1135, 85, .5)
	for _, p := range polygon(100, 370, 215, 430, 85, 490) {
		c.fish(p.x, p.y, c.between(.8, 1), yellowTang)
	}
	for _, p := range polygon(400, 110, 490, 170, 380, 215, 540, 85) {
		c.fish(p.x, p.y, c.between(.5, .65), anthias)
	}
	c.fish(660, 880, .6, yellowTang)
	c.fish(400, 480, .62, anthias)
	c.fish(1290, 520, -1.15, butterflyfish)
	c.fish(1130, 680, -.85, butterflyfish)
	c.fish(830, 1070, 1.1, blueTang)
	c.fish(660, 1125, .75, blueTang)
	c.fish(330, 1120, 1.25, clownfish)
	c.fish(500, 1215, -.85, clownfish)
	for _, p := range polygon(1085, 385, 760, 230, 1380, 700) {
		for rise := 0.0; rise < 210; rise += 26 {
			c.bubble(point{p.x + c.jitter(8+rise*.14), p.y - rise}, c.between(4, 7+rise*.06))
		}
	}
}

func openWater(c *canvas) {
	c.fill(box(0, 0, side, side), c.vertical("#35c4d0", "#1290bd", "#0f62a0", "#12508f", "#1c3f78"))
	c.glow(760, -20, 660, 520, "#d9fff0", .95)
	c.scatter(240, 0, 0, side, 1, func(p point) {
		depth := c.between(0, 1) * c.between(0, 1)
		c.ripple(point{p.x, depth * 170}, 190-depth*140, c.pick("#f0fffa", "#f0fffa", "#1a9ec0").alpha(.45-depth*.3))
	})
	c.blurred(7, func() {
		sun := point{780, -320}
		for angle := 52.0; angle < 132; angle += c.between(5, 10) {
			c.fill(
				shape{sun, sun.step(angle, 1500), sun.step(angle+c.between(1.5, 4), 1500)},
				c.vertical("#f0fff099", "#f0fff030", "#f0fff000"),
			)
		}
	})
	c.place(150, 180, 18, 1, func() {
		c.fill(
			symmetric(0, -38, 12, -40, 17, -54, 24, -36, 70, -28, 128, 16, 66, 14, 22, 42, 3, 58, 0, 160),
			"#14709fcc",
		)
	})
	for range 110 {
		p := curve(820, 260, 980, 190, 1150, 270, 1420, 350).beside(c.between(0, 1), c.jitter(42))
		c.fill(arc(p, 12, 27, 8).ribbon(4, 1, 5, 4, 0), c.pick("#0f6aa0aa", "#d9fff4aa"))
	}
	c.blurred(2.5, func() {
		ridge := curve(-20, 700, 200, 780, 480, 1000, 760, 1090, 1040, 960, 1260, 800, 1460, 760)
		c.fill(ridge.downTo(side), c.vertical("#0f4a85", "#0d3870"))
		for t := 0.0; t < 1; t += .04 {
			branchingCoral(c, ridge.at(t).step(90, 20), -90, c.between(30, 52), 9, 3, ramp{"#17609f", "#0f427c"})
		}
	})
	c.scatter(400, 0, 0, side, side, func(p point) { c.dot(p, c.between(.6, 1.8), "#e0fff466") })
}

func jellyfish(c *canvas, x, y, scale float64) {
	c.place(x, y, 14, scale, func() {
		c.glow(0, 0, 120, 110, "#ffd0f0", .45)
		for root := -52.0; root < 55; root += 9 {
			length, phase := c.between(120, 210), c.between(0, 120)
			tentacle := sample(30, func(t float64) point {
				return point{root*(1-t*.3) + 10*t*sin(t*600+phase), 20 + t*length}
			})
			c.brush(tentacle, max(2.5, 11-root*root/40), c.pick("#ffd9f0cc", "#ff9fd0cc"))
		}
		c.fill(symmetric(0, -58, 42, -44, 66, 0, 60, 26, 0, 22), c.vertical("#fff0faee", "#ff8fc8dd", "#b56ae0dd"))
		for rim := -54.0; rim < 55; rim += 18 {
			c.brush(curve(0, -54, rim*.8, -26, rim, 24), 3, "#ffffff88")
			c.oval(rim, 24, 10, 6, "#ffd9f0")
		}
	})
}
