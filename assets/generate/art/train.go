package main

const (
	railLevel     = 770
	trainIron ink = "#24202f"
)

// paintTrain is a steam train crossing a viaduct over autumn woods.
func paintTrain(c *canvas) {
	highlandSky(c)
	autumnGorge(c)
	viaduct(c)
	smokePlume(c)
	c.place(1290, 345, 3, .62, func() {
		basket(c)
		envelope(c, balloon{panels: stripes("#ffc53c", "#1f8f9f", "#fff0d4")})
	})
	c.place(1085, railLevel, 0, 1, func() { carriage(c, "#3a2020") })
	c.place(1450, railLevel, 0, 1, func() { carriage(c, "#d9802a") })
	c.place(520, railLevel, 0, 1.08, func() { locomotive(c) })
	autumnBanks(c)
}

func smokePlume(c *canvas) {
	drift := curve(272, 385, 330, 290, 520, 215, 780, 200, 1040, 150)
	for t := 1.0; t > 0; t -= .004 {
		size := 20 + 62*sin(t*140)
		p := drift.at(t).step(c.between(0, 360), size*.75)
		c.dot(p, size*c.between(.3, .75), c.vertical("#ffffff", "#fdf3e8", ink("#a898c0").lit(t*.4)))
	}
}

// locomotive faces left, with the rails at the origin.
func locomotive(c *canvas) {
	const livery ink = "#1f8a68"
	c.fill(polygon(-248, -250, -254, -320, -272, -350, -188, -350, -206, -320, -212, -250), c.rounded("#3a3548"))
	c.stroke(polygon(-272, -350, -188, -350), 12, brass)
	c.fill(archway(-70, -312, 72, 80), c.rounded(brass))
	c.fill(archway(40, -292, 50, 60), c.rounded(livery))
	c.fill(archway(105, -305, 14, 60), c.rounded(brass))
	c.oval(-282, -185, 32, 66, "#3a3548")
	c.fill(box(-285, -255, 430, 140), c.vertical(livery, livery.lit(.5), livery, livery.shaded(.25), livery.shaded(.6)))
	c.fill(box(-287, -257, 95, 144), c.vertical("#3a3548", "#8a8598", "#3a3548", trainIron, trainIron))
	for x := -192.0; x < 140; x += 82 {
		c.fill(box(x, -256, 8, 141), c.vertical(brass, "#fff6cf", brass, "#8a5a1c"))
	}
	c.stroke(polygon(-260, -190, 140, -190), 4, "#ffe6a0")
	for y := -245.0; y < -120; y += 15 {
		c.dot(point{-274, y}, 2.4, "#b5b0c4")
		c.dot(point{-202, y}, 2.4, "#b5b0c4")
	}
	c.stroke(curve(-70, -250, -96, -215, -104, -160, -150, -122), 7, "#e0864a")
	c.fill(box(140, -325, 165, 215), c.vertical(livery.lit(.15), livery.shaded(.3)))
	cabWindow := archway(222, -302, 108, 105)
	c.fillShaded(cabWindow, c.vertical("#ffe9a8", "#f5a03c"), func() {
		c.place(222, -215, -6, .68, func() {
			bust(c, outfit{"#3a5fb5", "#e8403c", "#5a3020", cropped})
			c.fill(curve(-44, -62, -38, -100, 0, -110, 38, -100, 44, -62), "#2f4a95")
			c.stroke(polygon(-52, -62, 42, -62), 10, "#1c2c60")
		})
	})
	c.stroke(cabWindow.closed(), 6, brass)
	c.stroke(box(158, -178, 128, 48).closed(), 3, brass)
	c.oval(222, -154, 28, 14, brass)
	c.stroke(curve(126, -324, 222, -332, 320, -324), 24, trainIron)
	c.fill(box(-290, -112, 640, 62), trainIron)
	c.fillShaded(polygon(-290, -105, -290, -8, -375, -8), "#d9342f", func() {
		for x := -360.0; x < -290; x += 20 {
			c.stroke(polygon(x, -8, -288, -110), 4, "#7a1424")
		}
	})
	c.stroke(polygon(-305, -114, 310, -114), 14, "#d9342f")
	for _, x := range []float64{-70, 72, 214} {
		spokedWheel(c, x, 66)
	}
	spokedWheel(c, -250, 33)
	spokedWheel(c, -178, 33)
	c.fill(box(-268, -104, 98, 48), c.vertical(livery.lit(.4), livery.shaded(.4)))
	c.stroke(polygon(-170, -80, -48, -44, 236, -44), 15, trainIron)
	c.stroke(polygon(-170, -80, -48, -44, 236, -44), 10, "#e0e4ee")
	for _, x := range []float64{-48, 94, 236} {
		c.ball(x, -44, 10, brass)
	}
	c.halo(point{-312, -280}, 70, "#ffe680", .8)
	c.fill(polygon(-310, -304, -268, -296, -268, -256, -310, -256), c.vertical("#f0584a", "#8f1c2c"))
	c.oval(-310, -280, 12, 26, brass.shaded(.2))
	c.oval(-312, -280, 8, 20, "#fffbd9")
}

func spokedWheel(c *canvas, x, radius float64) {
	hub := point{x, -radius}
	c.dot(hub, radius, "#9a9fb0")
	c.dot(hub, radius-5, "#d9342f")
	c.dot(hub, radius-12, "#2f1420")
	for angle := 0.0; angle < 360; angle += 26 {
		c.stroke(shape{hub, hub.step(angle, radius-10)}, 5, "#e8483c")
	}
	c.ball(hub.x, hub.y, radius*.22, brass)
}

// carriage has a passenger, with hair of the given colour, at every other window.
func carriage(c *canvas, hair ink) {
	c.fill(box(-200, -85, 380, 22), trainIron)
	c.fill(box(-172, -275, 344, 205), c.vertical("#d0404a", "#c42f40", "#7a1c34"))
	c.fill(box(-172, -270, 344, 118), c.vertical("#d9bf98", "#fff0d0", "#fff0d0"))
	styles := []hairdo{cropped, pigtails}
	for seat := range 4 {
		x := -126 + float64(seat)*84
		pane := archway(x, -254, 64, 90)
		c.fillShaded(pane, c.vertical("#fff6bf", "#ffae38"), func() {
			if seat%2 == 0 {
				c.place(x, -184, 0, .52, func() {
					bust(c, outfit{c.pick("#2f9a8f", "#7a4aa8", "#d9384a", "#3a6fc9"), "#fff3dd", hair, styles[seat/2]})
				})
			}
		})
		c.stroke(pane.closed(), 6, "#7a3a24")
		c.stroke(box(x-32, -135, 64, 46).closed(), 2.5, brass)
	}
	c.stroke(curve(-172, -276, 0, -283, 172, -276), 28, c.vertical("#8a8fa8", "#3a3548"))
	c.bothSides(func() {
		spokedWheel(c, 125, 33)
		spokedWheel(c, 55, 33)
	})
}
