package main

const (
	foxRed   ink = "#e8702a"
	foxRust  ink = "#9a3a22"
	foxWhite ink = "#f7f2ea"
	foxBlack ink = "#26182b"
)

// fox sits in profile with its nose lifted to the lights.
func fox(c *canvas) {
	foxBody(c)
	foxHead(c)
	c.fur(coat{
		hairs:  330_000,
		length: func(point) float64 { return 30 },
		flow:   func(p point) float64 { return lerp(62, -30, clamp((p.x-200)/420)) },
	}, func(c *canvas) {
		tail := curve(250, 1225, 282, 1325, 420, 1368, 560, 1350, 665, 1290)
		c.fillShaded(tail.ribbon(4, 42, 56, 46, 3), c.vertical(
			foxRust.mix(foxRed, .5),
			foxRed.lit(.15),
			foxRed,
			foxRust,
		), func() {
			c.soft(c.blob(640, 1320, 85, 100, .1), 8, foxWhite)
		})
	})
}

func foxBody(c *canvas) {
	c.fur(coat{
		hairs:  380_000,
		length: func(p point) float64 { return lerp(22, 9, clamp((p.y-1150)/120)) },
		flow:   func(p point) float64 { return lerp(122, 88, clamp((p.x-300)/200)) },
	}, func(c *canvas) {
		c.fill(
			curve(505, 1120, 522, 1230, 528, 1300, 556, 1316).ribbon(28, 16, 12, 10),
			c.vertical(foxRust, foxBlack, foxBlack),
		)
		body := loop(
			410, 900, 385, 1000, 320, 1085, 255, 1180, 238, 1275, 300, 1325, 430, 1325,
			452, 1240, 462, 1320, 502, 1320, 496, 1220, 535, 1120, 562, 1020, 535, 900,
		)
		c.fillShaded(body, c.horizontal(foxRust, foxRed, foxRed.lit(.15)), func() {
			c.soft(loop(490, 910, 590, 900, 590, 1060, 520, 1165, 488, 1090, 470, 1000), 9, foxWhite)
			c.blurred(8, func() {
				c.brush(curve(320, 1150, 395, 1180, 420, 1250, 395, 1320), 22, foxRust)
				c.brush(curve(425, 1080, 440, 1180, 440, 1310), 30, foxRust.shaded(.3))
				c.brush(curve(405, 930, 375, 1020, 300, 1110, 245, 1220), 24, "#ffd9a0")
			})
			c.glow(350, 1310, 150, 60, foxRust.shaded(.4), .8)
			c.glow(482, 1300, 55, 110, foxBlack, 1)
			c.glow(510, 985, 70, 36, "#6a6fa8", .2)
		})
	})
}

func foxHead(c *canvas) {
	onHead := func(c *canvas, draw func()) { c.place(480, 895, -20, 1.08, draw) }
	c.fur(coat{
		hairs:  700_000,
		length: func(p point) float64 { return lerp(17, 4, clamp((p.x-420)/120)) * lerp(.4, 1, clamp((p.y-800)/80)) },
		flow:   point{640, 845}.bearing,
	}, func(c *canvas) {
		onHead(c, func() {
			c.fill(loop(-18, -50, -8, -108, 6, -142, 30, -100, 38, -44), c.vertical(foxBlack, foxRust, foxRust))
			c.fillShaded(loop(
				-76, -10, -78, -86, -62, -144, -22, -104, 4, -44,
			), c.vertical(foxBlack, foxRust, foxRed, foxRed), func() {
				c.soft(loop(-58, -44, -58, -116, -30, -88, -18, -50), 3, "#f2d9c4")
				c.glow(-42, -62, 13, 30, foxBlack, .8)
			})
			skull := loop(
				-78, -10, -48, -54, 6, -66, 52, -44, 84, -14, 144, 4,
				142, 22, 90, 42, 34, 66, -36, 72, -86, 44,
			)
			c.fillShaded(skull, c.vertical(foxRed.lit(.25), foxRed, foxRed), func() {
				c.soft(loop(150, 16, 90, 12, 40, 10, -10, 22, -50, 50, -20, 95, 100, 70), 4, foxWhite)
				c.glow(62, -2, 30, 12, foxRust, .7)
			})
		})
	})
	onHead(c, func() {
		c.fill(loop(132, 0, 148, 0, 153, 10, 144, 20, 133, 14), foxBlack)
		c.brush(curve(140, 24, 100, 29, 66, 30, 52, 22), 3, foxBlack)
		c.fill(loop(22, -21, 34, -31, 47, -25, 53, -10, 34, -10), foxBlack)
		c.dot(point{38, -20}, 7.5, "#d98a24")
		c.oval(39.5, -20, 5.4, 6.8, foxBlack)
		c.dot(point{41, -23}, 2, "#ffffff")
		for turn := 0.0; turn < 40; turn += 13 {
			c.brush(arc(point{116, 17}, 112+turn, 52, 20), 1.2, "#ffffffcc")
		}
	})
}
