package main

import "slices"

// pattern colours the panel in a balloon's gore (left to right) and band (top to bottom).
type pattern func(gore, band int) ink

type balloon struct {
	x, y, radius float64
	zigzag       float64 // how far the bands' edges rise and fall, in bands
	panels       pattern
}

// paintBalloons is a morning flight over farmland.
func paintBalloons(c *canvas) {
	morningSky(c)
	valley(c)
	rainbow := []ink{
		"#fff0d4", "#fff0d4", "#1f5f8f", "#1f9fa8", "#7fcfa8", "#fff0d4",
		"#ffc53c", "#ff8a30", "#e8403c", "#a82255", "#4a2570", "#fff0d4",
	}
	for _, b := range []balloon{
		{800, 640, 34, 0, stripes("#e8403c", "#fff0d4")},
		{95, 700, 44, 0, hoops("#ffc53c", "#7a3fa0")},
		{1010, 745, 50, 0, hoops("#fff0d4", "#1f9fa8", "#1f9fa8")},
		{770, 105, 62, 0, spiral("#ff6f91", "#fff0d4", "#7a3fa0")},
		{125, 135, 78, 0, stripes("#ffc53c", "#f5762a")},
		{1365, 95, 54, 1, hoops("#2f9a55", "#fff0d4")},
		{1290, 640, 96, 0, spiral("#1f3f80", "#ffd04a")},
		{1065, 275, 158, 0, stripes("#e03a3c", "#fff0d4", "#1f8f9f", "#fff0d4")},
		{470, 400, 275, 1, hoops(rainbow...)},
	} {
		c.place(b.x, b.y, c.jitter(4), b.radius/100, func() {
			basket(c)
			envelope(c, b)
		})
	}
}

func stripes(inks ...ink) pattern { return func(gore, _ int) ink { return inks[gore%len(inks)] } }
func hoops(inks ...ink) pattern   { return func(_, band int) ink { return inks[band%len(inks)] } }
func spiral(inks ...ink) pattern {
	return func(gore, band int) ink { return inks[(gore+band)%len(inks)] }
}

func morningSky(c *canvas) {
	c.fill(box(0, 0, side, 900), c.vertical("#2f78bd", "#6fb5d9", "#f2d4c4", "#ffd08a"))
	c.glow(215, 730, 620, 480, "#fff0b5", .95)
	c.dot(point{215, 725}, 56, "#fffdea")
	for _, p := range polygon(430, 50, 1050, 50, 120, 540, 820, 560, 1330, 230) {
		c.wisp(p.x, p.y, 440, ramp{"#ffffff", "#ffd9cc"})
	}
	c.blurred(1.5, func() {
		colours := ramp{"#a9a8d6", "#f7d0cc", "#fffaf0"}
		c.cloud(90, 420, 420, colours)
		c.cloud(1340, 460, 460, colours)
		c.cloud(800, 450, 320, colours)
	})
	for _, p := range polygon(90, 480, 150, 510, 205, 545, 50, 545, 900, 530, 945, 570) {
		c.bird(p.x, p.y, .5, "#4a4070")
	}
	c.mountains(
		polygon(
			-20, 790, 60, 750, 260, 800, 620, 700, 740, 760, 900, 655,
			1040, 740, 1180, 640, 1300, 720, 1400, 660, 1480, 720,
		),
		900,
		ramp{"#fff4ea", "#c9a5c4", "#e8c4b5"},
		"#6f72b5",
	)
}

// envelope sews panels onto a teardrop of radius 100.
func envelope(c *canvas, b balloon) {
	const gores, bands = 14, 12
	profile := curve(0, -100, 48, -89, 86, -56, 100, -8, 88, 42, 56, 86, 20, 126)
	surface := func(gore, band float64) point {
		p, longitude := profile.at(band/bands), gore/gores*180
		return point{-p.x * cos(longitude), p.y - p.x*.1*sin(longitude)}
	}
	for g := range gores {
		left, right := float64(g), float64(g+1)
		leftLift, rightLift := b.zigzag*float64(g%2), b.zigzag*float64((g+1)%2)
		seams := func(top, bottom float64) shape {
			return slices.Concat(
				sample(30, func(t float64) point { return surface(left, lerp(top, bottom, t)-leftLift) }),
				sample(30, func(t float64) point { return surface(right, lerp(bottom, top, t)-rightLift) }),
			)
		}
		// Each panel runs on to the mouth and is covered by the next, which leaves no cracks.
		for band := range bands {
			c.fill(seams(float64(band), bands+1), b.panels(g, band))
		}
		c.fill(seams(0, bands+1), c.horizontal("#ffffff22", "#ffffff11", "#2a164000", "#2a164038"))
		c.stroke(sample(30, func(t float64) point { return surface(left, t*bands) }), .45, "#2a164066")
	}
	outline := slices.Concat(
		sample(40, func(t float64) point { return surface(0, t*bands) }),
		sample(40, func(t float64) point { return surface(gores, (1-t)*bands) }),
	)
	c.clipped(outline, func() {
		c.glow(115, 15, 105, 190, "#2a1a5c", .62)
		c.glow(-48, -36, 56, 70, "#fff8dc", .42)
		c.glow(0, 120, 46, 52, "#ffc04a", .75)
	})
	c.oval(0, 126, 20, 3.5, "#7a2c22")
	c.glow(0, 134, 16, 18, "#ffc04a", .9)
	c.brush(polygon(0, 143, 0, 122), 6, "#fff6c4")
}

func basket(c *canvas) {
	c.bothSides(func() {
		c.stroke(polygon(20, 126, 10, 143, 14, 160), .8, "#4a2c22")
		c.stroke(polygon(9, 127, 0, 143, 10, 143), .8, "#4a2c22")
	})
	for _, x := range []float64{-6, 5} {
		c.oval(x, 160, 4.4, 6, c.pick("#e8403c", "#1f5f8f", "#1f9fa8"))
		c.dot(point{x, 151}, 3, "#6b3a26")
		c.dot(point{x - .5, 152}, 2.4, "#f0b58a")
	}
	c.fillShaded(polygon(-15, 160, 15, 160, 13, 180, -13, 180), c.horizontal("#e8b060", "#8a5230"), func() {
		for row := range 8 {
			for x := float64(row%2)*2 - 16; x < 16; x += 4 {
				c.oval(x, 162+float64(row)*2.4, 1.4, .5, "#5c321f99")
			}
		}
	})
	c.stroke(polygon(-15, 160, 15, 160), 2.6, "#5c321f")
}
