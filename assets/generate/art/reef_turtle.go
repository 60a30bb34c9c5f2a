package main

import (
	"math"
	"slices"
)

var turtleScales = ramp{"#3a3a26", "#6b6a30", "#a89a48"}

// turtle swims to the right, about the middle of its shell.
func turtle(c *canvas) {
	flipper(c, curve(150, -20, 200, -150, 140, -260, 20, -320), 46, .3)
	flipper(c, curve(-210, 10, -310, 0, -400, 30), 34, .35)
	turtleHead(c)
	c.fill(loop(-270, 40, -120, 130, 80, 142, 220, 70, 200, 0), c.vertical("#fff0b5", "#e0cc8a", "#7f9a80"))
	for x := -150.0; x < 150; x += 70 {
		c.brush(curve(x, 70, x+4, 105, x+22, 140), 3, "#7a7448aa")
	}
	flipper(c, curve(-180, 70, -260, 140, -370, 175), 44, 0)
	flipper(c, curve(125, 55, 150, 175, 55, 285, -120, 345), 60, 0)
	turtleShell(c)
}

// scales tiles a rectangle with uneven plates.
func scales(c *canvas, area shape, size float64) {
	for row := 0.0; area[0].y+row*size*.88 < area[2].y; row++ {
		for x := area[0].x + math.Mod(row, 2)*size/2; x < area[2].x; x += size {
			y := area[0].y + row*size*.88
			// One smooth warp for all the plates keeps neighbours fitting together.
			warp := func(p point) point {
				return point{p.x + size*.3*sin((p.y+p.x*.5)*70/size), p.y + size*.3*sin(p.x*85/size)}
			}
			centre := warp(point{x, y})
			plate := sample(6, func(t float64) point {
				return warp(point{x, y}.step(30+t*360, size*c.between(.42, .5)))
			})
			colour := turtleScales.at(c.between(0, .9))
			c.fill(plate, colour)
			c.stroke(plate, size*.08, colour)
			c.dot(centre.step(-110, size*.1), size*.22, colour.lit(.1))
		}
	}
}

// flipper fades into the water by its distance, from 0 to 1.
func flipper(c *canvas, spine shape, width, distance float64) {
	outline := spine.ribbon(width*.55, width*.95, width, width*.62, 2)
	c.fillShaded(outline, "#e0dc9f", func() {
		middle := spine.at(.5)
		scales(c, box(middle.x-230, middle.y-190, 400, 380), width*.48)
		c.blurred(8, func() {
			c.stroke(outline[:len(outline)/2], width*.5, "#0f3f5c88")
			c.stroke(outline[len(outline)/2:], width*.4, "#f5f5b588")
		})
		c.glow(spine[0].x, spine[0].y, width*1.4, width*1.4, "#3a4a38", .7)
		c.fill(outline, ink("#1284b0").alpha(distance))
	})
}

func turtleHead(c *canvas) {
	head := loop(170, -50, 260, -52, 320, -84, 390, -84, 440, -48, 456, -8, 436, 22, 370, 46, 290, 62, 190, 105)
	c.fillShaded(head, "#e0dc9f", func() {
		scales(c, box(170, -70, 130, 170), 15)
		scales(c, box(310, -92, 160, 90), 27)
		c.soft(loop(180, 70, 300, 16, 370, 0, 470, -16, 440, 70, 200, 140), 9, "#f0e6b0")
		for x := 225.0; x < 310; x += 20 {
			c.brush(curve(x, -20, x+12, 30, x+2, 85), 3, "#6b6a3066")
		}
		c.glow(320, 85, 190, 55, "#1f6a78", .6)
		c.glow(370, -80, 90, 34, "#f5ffd0", .55)
	})
	c.brush(curve(456, -6, 425, 6, 385, 8, 356, -4), 5, "#3a3220")
	c.oval(385, -38, 24, 21, "#d9d494")
	c.oval(386, -38, 18, 16, c.vertical("#0f0c10", "#4a2c14"))
	c.brush(curve(362, -42, 382, -57, 408, -44), 6, "#3a3a26")
	c.dot(point{381, -44}, 4.6, "#ffffff")
	c.dot(point{441, -33}, 2.6, "#3a3220")
}

func turtleShell(c *canvas) {
	ridge := curve(-300, 30, -210, -80, -50, -158, 110, -145, 205, -70, 232, -10)
	rim := curve(-300, 30, -200, 78, -50, 102, 100, 86, 190, 44, 232, -10)
	on := func(along, down float64) point { return ridge.at(along).towards(rim.at(along), down) }
	outline := append(sample(50, ridge.at), sample(50, func(t float64) point { return rim.at(1 - t) })...)
	c.soft(outline.moved(0, 14), 8, "#1c302a66")
	c.fillShaded(outline, "#e8d48f", func() {
		const pitch = .16
		for u := -.06; u < 1.1; u += pitch {
			scute(c, shape{on(u, -.1), on(u+pitch, -.1), on(u+pitch, .22), on(u+pitch/2, .36), on(u, .22)})
			scute(
				c,
				shape{
					on(u+pitch/2, .36),
					on(u+pitch, .22),
					on(u+pitch*1.5, .36),
					on(u+pitch*1.5, .82),
					on(u+pitch, .83),
					on(u+pitch/2, .82),
				},
			)
		}
		for u := 0.0; u < 1; u += .0625 {
			scute(c, shape{on(u, .83), on(u+.0625, .83), on(u+.0625, 1.02), on(u, 1.02)})
		}
		c.glow(20, -125, 210, 80, "#f5ffd0", .5)
		c.glow(-130, 100, 300, 110, "#0f3050", .45)
	})
	c.stroke(rim, 5, "#e8d48f")
}

// scute is one plate of the shell, rayed from its growing point.
func scute(c *canvas, corners shape) {
	centre := corners[0].towards(corners[len(corners)/2], .5)
	plate := append(slices.Clone(corners), corners[0])
	c.fill(plate, c.radial("#d98f35", "#9a5422", "#54301c"))
	for range 60 {
		edge := plate.at(c.between(0, 1))
		c.brush(
			shape{centre.towards(edge, c.between(.05, .5)), edge},
			c.between(1.5, 5),
			c.pick("#f5c45a55", "#33200f66", "#7f8a3555"),
		)
	}
	c.stroke(plate, 4, "#e8d48f")
}
