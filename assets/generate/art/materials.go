package main

const brass ink = "#f5bf4a"

var warmBark = ramp{"#3a2018", "#7a4828", "#b57c44", "#e0b070"}

// ball is a sphere lit from the upper left, with markings under its shading.
func (c *canvas) ball(x, y, radius float64, colour ink, markings ...func()) {
	c.fillShaded(ellipse(x, y, radius, radius), colour, func() {
		for _, draw := range markings {
			draw()
		}
		highlight := point{x - radius*.35, y - radius*.4}
		c.dot(
			highlight,
			radius*1.6,
			c.radialAround(highlight, radius*1.6, "#fffae666", "#fffae600", "#1c123820", "#1c1238cc"),
		)
	})
}

// rounded is the paint of an upright cylinder, lit from the left.
func (c *canvas) rounded(colour ink) ink {
	return c.horizontal(colour, colour.lit(.3), colour, colour.shaded(.22), colour.shaded(.5))
}

// bough is a trunk or branch, with furrows that follow its spine.
func (c *canvas) bough(spine shape, bark ramp, halfWidths ...float64) {
	girth := halfWidths[0]
	c.fillShaded(spine.ribbon(halfWidths...), bark.at(.4), func() {
		for range int(girth * 9) {
			from := c.between(-.05, 1)
			out := c.jitter(1)
			length := c.between(.04, .14)
			furrow := sample(5, func(t float64) point {
				along := from + t*length
				return spine.beside(along, out*lerp(girth, halfWidths[len(halfWidths)-1], along)+c.jitter(2))
			})
			c.brush(furrow, c.between(3, 9), bark.at(.45-out*.35+c.jitter(.28)).alpha(.75))
		}
	})
}

// planks covers a rectangle with level boards.
func (c *canvas) planks(x, y, width, height, board float64, wood ink) {
	c.fillShaded(box(x, y, width, height), wood.shaded(.55), func() {
		for top := y; top < y+height; top += board {
			for left := x - c.between(0, board*6); left < x+width; left += board * 8 {
				tone := c.vary(wood, .16)
				c.fill(box(left, top, board*8-2, board-2.5), c.vertical(tone.lit(.12), tone.shaded(.1)))
				c.scatter(7, left, top+3, board*5, board-8, func(p point) {
					c.brush(arc(p, 0, board*3, c.jitter(6)), 1.8, wood.shaded(.5).alpha(.35))
				})
			}
		}
	})
}

// masonry lays courses of blocks over a rectangle, leaving the joints bare.
func (c *canvas) masonry(x, y, width, height, course float64, colour ink, opacity float64) {
	for row := 0; float64(row)*course < height; row++ {
		for left := x - float64(row%2)*course; left < x+width; left += course * 2 {
			c.fill(box(left, y+float64(row)*course, course*1.88, course*.88), c.vary(colour, .28).alpha(opacity))
		}
	}
}

// weave fills a shape with wickerwork, given the rectangle that holds it.
func (c *canvas) weave(outline shape, x, y, width, height float64) {
	c.fillShaded(outline, "#5a3018", func() {
		for row := 0; float64(row)*13 < height; row++ {
			for left := x - float64(row%2)*21; left < x+width+21; left += 42 {
				c.oval(left, y+float64(row)*13, 24, 7, c.vertical("#f0c078", c.vary("#a86a30", .2)))
			}
		}
		c.fill(box(x, y, width, height), c.horizontal("#2a101055", "#2a101000", "#2a101011", "#2a101099"))
	})
}

func (c *canvas) bunting(cord shape, flags int, drop float64, colours ...ink) {
	c.stroke(cord, 2.5, "#fff3dd")
	for i := range flags {
		left, right := cord.at((float64(i)+.08)/float64(flags)), cord.at((float64(i)+.92)/float64(flags))
		flag, colour := shape{left, right, left.towards(right, .5).step(90+c.jitter(9), drop)}, colours[i%len(colours)]
		c.fill(flag.moved(3, 5), "#1c123833")
		c.fill(flag, c.horizontal(colour.lit(.25), colour))
	}
}

func (c *canvas) steam(x, y, height float64) {
	c.blurred(height*.025, func() {
		for _, aside := range []float64{-.14, 0, .14} {
			wisp := sample(20, func(t float64) point {
				return point{x + height*(aside+.07*sin(t*420+aside*400)), y - t*height}
			})
			c.brush(wisp, height*.08, "#ffffff88")
		}
	})
}

func (c *canvas) pennant(x, y, length float64, colour ink) {
	c.stroke(polygon(x, y, x, y-length*.8), 3, "#4a3550")
	cloth := sample(16, func(t float64) point { return point{x + t*length, y - length*(.62+.06*sin(t*400))} })
	c.fill(cloth.ribbon(length*.15, length*.1, 0), c.horizontal(colour, colour.lit(.3), colour.shaded(.15)))
	c.dot(point{x, y - length*.82}, 4, "#ffd87a")
}
