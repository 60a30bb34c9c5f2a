package main

var greens = ramp{"#0f3b3a", "#1d6347", "#46914a", "#8dbf4f", "#dbe57e"}

// leaf is folded along its midrib, so one half catches the light.
func (c *canvas) leaf(root point, angle, length, width float64, colour ink) {
	spine := arc(root, angle, length, c.jitter(40))
	blade := spine.ribbon(0, width*.47, width*.4, 0)
	c.fill(blade, colour)
	c.fill(append(blade[:len(blade)/2:len(blade)/2], spine.at(.66), spine.at(.33)), colour.mix("#0b2a35", .22))
	if length < 60 {
		return
	}
	c.brush(spine, 2.6, colour.lit(.3))
	for t := .12; t < .7; t += .13 {
		for _, reach := range []float64{-.34, .34} {
			c.stroke(shape{spine.at(t), spine.beside(t+.12, width*reach*(1.2-t*.7))}, 1, colour.lit(.4).alpha(.45))
		}
	}
}

// bush is a mound of leaves, lit from the upper left.
func (c *canvas) bush(x, y, radius, leafLength float64, colours ramp) {
	c.fill(c.blob(x, y, radius*.9, radius*.8, .1), colours.at(.12))
	count := int(11 * radius * radius / (leafLength * leafLength))
	for i := range count {
		angle, out := c.between(0, 360), 1-c.between(0, 1)*c.between(0, 1)
		p := point{x + cos(angle)*radius*out*.85, y + sin(angle)*radius*out*.75}
		light := .2 + .4*float64(i)/float64(count) + .33*out*cos(angle+120)
		c.leaf(p, angle+c.jitter(60), leafLength*c.between(.7, 1.2), leafLength*.52, colours.at(light+c.jitter(.1)))
	}
}

// crown is a distant treetop, dabbed in.
func (c *canvas) crown(x, y, radius float64, colours ramp) {
	c.dot(point{x, y}, radius*.85, colours.at(.1))
	for range 30 + int(radius*3) {
		angle, out := c.between(0, 360), c.between(.1, .92)
		p := point{x, y}.step(angle, radius*out)
		size := (1.2 + radius*.11) * c.between(.6, 1.3)
		c.oval(p.x, p.y, size*1.2, size*.85, colours.at(.45+.5*out*cos(angle+130)+c.jitter(.12)))
	}
}

func (c *canvas) cypress(x, y, height float64, colours ramp) {
	spine := arc(point{x, y}, -90, height, c.jitter(8))
	c.fill(spine.ribbon(height*.05, height*.12, height*.08, 0), colours.at(.1))
	for range int(height) {
		t, out := c.between(0, .9), c.jitter(1)
		p := spine.beside(t, out*height*.11*sin(30+t*150))
		c.oval(p.x, p.y, 1+height*.012, height*.04, colours.at(.3-out*.3+c.jitter(.12)))
	}
}

// tuft is a fan of blades: grass, reeds or weed.
func (c *canvas) tuft(root point, height float64, blades int, colours ramp) {
	for range blades {
		lean, width := c.jitter(26), 1+height*.022
		blade := arc(point{root.x + lean*.5, root.y}, lean-90, height*c.between(.5, 1), lean*2)
		c.fill(blade.ribbon(width*.7, width, 0), colours.at(c.between(.15, 1)))
	}
}

func (c *canvas) fern(root point, angle, length, bend float64, colour ink) {
	spine := arc(root, angle, length, bend)
	c.stroke(spine, 3, colour.shaded(.25))
	for t := .1; t < 1; t += .045 {
		reach := length * .21 * sin(35+t*138)
		for _, turn := range []float64{-68, 68} {
			c.leaf(spine.at(t), spine.heading(t)+turn, reach, 3+reach*.2, colour.lit(t*.25))
		}
	}
}

func toadstool(c *canvas) {
	c.glow(0, -70, 170, 140, "#ff9a6a", .35)
	c.fill(symmetric(0, -100, 17, -96, 20, -40, 27, -4, 0, 2), c.rounded("#fff0d9"))
	c.oval(0, -88, 82, 16, "#d9b098")
	c.fillShaded(symmetric(0, -168, 50, -152, 88, -104, 80, -90, 0, -96), c.vertical("#ff6a4a", "#c41c38"), func() {
		for _, p := range polygon(-58, -116, -26, -146, -8, -114, 22, -148, 44, -116, 72, -128) {
			c.fill(c.blob(p.x, p.y, 11, 8, .2), "#fff6e6")
		}
	})
}
