package main

const skinTone ink = "#f7c49a"

type hairdo int

const (
	cropped hairdo = iota
	bun
	pigtails
)

// outfit is what a figure wears.
type outfit struct {
	coat, trim, hair ink
	style            hairdo
}

// backHair is the hair behind a head of radius 44 at the origin.
func backHair(c *canvas, wearing outfit) {
	switch wearing.style {
	case bun:
		c.ball(0, -48, 19, wearing.hair)
		c.stroke(polygon(-28, -62, 28, -44), 3, brass)
	case pigtails:
		c.bothSides(func() {
			c.fill(curve(34, -20, 56, -8, 58, 30).ribbon(6, 14, 0), wearing.hair)
			c.dot(point{42, -19}, 7, "#f5486a")
		})
	case cropped:
		c.brush(arc(point{-6, -34}, -85, 30, 80), 10, wearing.hair)
	}
	c.oval(0, 0, 44, 40, c.vertical(wearing.hair.lit(.12), wearing.hair))
}

// bust is a smiling person from the waist up, with the neck at the origin.
func bust(c *canvas, wearing outfit) {
	c.fill(symmetric(0, -4, 36, 4, 54, 40, 56, 110, 0, 114), c.rounded(wearing.coat))
	c.bothSides(func() { c.brush(curve(36, 36, 37, 70, 34, 110), 4, wearing.coat.shaded(.35)) })
	c.oval(0, 4, 24, 18, wearing.trim)
	c.oval(0, 1, 12, 10, skinTone.mix("#a8583c", .3))
	smilingHead(c, wearing)
}

// smilingHead has its chin on the origin.
func smilingHead(c *canvas, wearing outfit) {
	c.place(0, -50, 0, .96, func() { backHair(c, wearing) })
	c.bothSides(func() { c.dot(point{38, -32}, 8, skinTone) })
	c.oval(0, -35, 37, 35, c.vertical(skinTone, skinTone.lit(.2)))
	c.bothSides(func() {
		c.stroke(curve(10, -47, 16, -49, 22, -47), 1.8, wearing.hair)
		c.glow(24, -22, 12, 9, "#f5605a", .6)
	})
	c.fill(loop(14, -78, 6, -63, -16, -55, -37, -42, -36, -68), wearing.hair)
	c.fill(loop(8, -78, 16, -60, 37, -43, 36, -68), wearing.hair)
	c.beadEye(-15, -35, 5.2)
	c.beadEye(15, -35, 5.2)
	c.stroke(curve(-3, -26, 0, -24, 3, -26), 1.8, "#cf8862")
	smile := sample(12, func(t float64) point { return point{0, -18}.step(t*180, 9.5) })
	c.fillShaded(smile, "#8f2434", func() { c.oval(0, -8, 7, 5, "#f57f88") })
}

// walker is a person in a long robe, seen from behind, standing on the origin.
func walker(c *canvas, wearing outfit) {
	c.glow(0, 0, 66, 15, "#1c1238", .7)
	c.bothSides(func() {
		c.stroke(polygon(12, -40, 12, -8), 13, "#33284a")
		c.oval(13, -4, 10, 6, "#1c1428")
		c.dot(point{47, -86}, 7, skinTone)
		c.fill(curve(18, -164, 35, -135, 44, -92).ribbon(8, 11, 14), wearing.coat.shaded(.18))
	})
	c.fillShaded(symmetric(0, -172, 25, -163, 24, -120, 37, -34, 28, -25, 0, -23), c.rounded(wearing.coat), func() {
		for _, p := range polygon(-12, -148, 14, -140, -20, -84, 22, -72, -4, -60, -26, -42, 16, -40) {
			c.floret(p, 7, wearing.coat.lit(.65))
		}
	})
	c.stroke(curve(-22, -118, 0, -116, 22, -118), 11, wearing.trim)
	c.bothSides(func() {
		c.fill(loop(0, -116, 16, -128, 17, -106), wearing.trim.shaded(.15))
		c.brush(curve(0, -116, 7, -100, 8, -80), 7, wearing.trim)
		c.dot(point{23, -187}, 5, skinTone)
	})
	c.stroke(polygon(0, -180, 0, -170), 14, skinTone)
	c.stroke(curve(-12, -167, 0, -164, 12, -167), 6, wearing.trim)
	c.place(0, -191, 0, .55, func() { backHair(c, wearing) })
}
