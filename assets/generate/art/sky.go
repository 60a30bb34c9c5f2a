package main

import "fmt"

// cloud heaps billows on a flat base; colours run from underside to top.
func (c *canvas) cloud(x, y, width float64, colours ramp) {
	c.clipped(box(x-width, y-width, 2*width, width), func() {
		for layer := 0.0; layer < 1; layer += .34 {
			phase, height := c.between(0, 360), width*.2*(1-layer*1.1)
			// One gradient for the whole layer melts its billows into a single mass.
			span := fmt.Sprintf(`gradientUnits="userSpaceOnUse" x2="0" y1="%.1f" y2="%.1f"`, y-height-width*.08, y)
			light := c.gradient(
				"linearGradient",
				span,
				ramp{colours.at(1 - layer*.6), colours.at(.6 - layer*.4), colours[0]},
			)
			for range 150 {
				t := c.between(0, 1)
				swell := sin(t*180) * (.7 + .3*sin(t*640+phase))
				radius := width * (.012 + .075*swell*c.between(.2, 1))
				c.oval(x+(t-.5)*width*(.85+layer*.3), y-height*swell*c.between(0, 1), radius*1.25, radius, light)
			}
		}
	})
	c.wisp(x, y, width*1.2, ramp{colours.at(.15), colours[0]})
}

// wisp is a long thin cloud, dry-brushed.
func (c *canvas) wisp(x, y, width float64, colours ramp) {
	for range 70 {
		drop, length := c.jitter(1), width*c.between(.25, .7)
		from := point{x + c.jitter(width*.3) - length/2, y + drop*width*.05}
		c.brush(arc(from, -4, length, c.jitter(7)), width*c.between(.006, .03), colours.at(.5+drop/2).alpha(.26))
	}
}
