package main

import (
	"fmt"
	"strings"
)

// side is the width and height of every scene.
const side = 1440

// canvas collects SVG elements, back to front.
type canvas struct {
	randomness
	body strings.Builder
	ids  int
	err  error // a failed render of an underpainting, reported when the scene ends
}

func newCanvas() *canvas {
	return &canvas{randomness: newRandomness()}
}

func (c *canvas) svg() string {
	const document = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d"` +
		` stroke-linecap="round" stroke-linejoin="round">%s</svg>`
	return fmt.Sprintf(document, side, side, c.body.String())
}

func (c *canvas) newID() string {
	c.ids++
	return fmt.Sprint("n", c.ids)
}

func pathData(s shape) string {
	var data strings.Builder
	for _, p := range s {
		fmt.Fprintf(&data, " %.1f %.1f", p.x, p.y)
	}
	return "M" + data.String()
}

func (c *canvas) fill(s shape, paint ink) {
	fmt.Fprintf(&c.body, `<path d="%sZ" fill="%s"/>`, pathData(s), paint)
}

func (c *canvas) stroke(s shape, width float64, paint ink) {
	fmt.Fprintf(&c.body, `<path d="%s" fill="none" stroke="%s" stroke-width="%.1f"/>`, pathData(s), paint, width)
}

// brush is a stroke that swells in the middle and ends in points.
func (c *canvas) brush(s shape, width float64, paint ink) {
	c.fill(s.ribbon(0, width/2, 0), paint)
}

func (c *canvas) oval(x, y, rx, ry float64, paint ink) {
	fmt.Fprintf(&c.body, `<ellipse cx="%.1f" cy="%.1f" rx="%.1f" ry="%.1f" fill="%s"/>`, x, y, rx, ry, paint)
}

func (c *canvas) dot(p point, radius float64, paint ink) {
	c.oval(p.x, p.y, radius, radius, paint)
}

// glow is an oval that fades to nothing: a light, or with a dark ink a shadow.
func (c *canvas) glow(x, y, rx, ry float64, colour ink, opacity float64) {
	c.oval(
		x,
		y,
		rx,
		ry,
		c.radial(
			colour.alpha(opacity),
			colour.alpha(opacity*.8),
			colour.alpha(opacity*.42),
			colour.alpha(opacity*.12),
			colour.alpha(0),
		),
	)
}

func (c *canvas) gradient(element, attributes string, stops []ink) ink {
	id := c.newID()
	fmt.Fprintf(&c.body, `<%s id="%s" %s>`, element, id, attributes)
	for i, stop := range stops {
		fmt.Fprintf(&c.body, `<stop offset="%.3f" stop-color="%s"/>`, float64(i)/float64(len(stops)-1), stop)
	}
	fmt.Fprintf(&c.body, `</%s>`, element)
	return ink("url(#" + id + ")")
}

// vertical, horizontal and radial make gradients that span whatever shape they fill.
func (c *canvas) vertical(stops ...ink) ink {
	return c.gradient("linearGradient", `x2="0" y2="1"`, stops)
}
func (c *canvas) horizontal(stops ...ink) ink { return c.gradient("linearGradient", "", stops) }
func (c *canvas) radial(stops ...ink) ink     { return c.gradient("radialGradient", "", stops) }

// linearBetween and radialAround make gradients that are pinned to points. Use them in a
// rotated frame, where the renderer overestimates the span of a shape.
func (c *canvas) linearBetween(from, to point, stops ...ink) ink {
	span := fmt.Sprintf(
		`gradientUnits="userSpaceOnUse" x1="%.1f" y1="%.1f" x2="%.1f" y2="%.1f"`, from.x, from.y, to.x, to.y,
	)
	return c.gradient("linearGradient", span, stops)
}

func (c *canvas) radialAround(centre point, radius float64, stops ...ink) ink {
	span := fmt.Sprintf(`gradientUnits="userSpaceOnUse" cx="%.1f" cy="%.1f" r="%.1f"`, centre.x, centre.y, radius)
	return c.gradient("radialGradient", span, stops)
}

func (c *canvas) group(attributes string, draw func()) {
	fmt.Fprintf(&c.body, "<g %s>", attributes)
	draw()
	c.body.WriteString("</g>")
}

// place draws about a new origin. A negative scale mirrors left to right.
func (c *canvas) place(x, y, angle, scale float64, draw func()) {
	c.group(
		fmt.Sprintf(
			`transform="translate(%.1f %.1f) rotate(%.1f) scale(%.3f %.3f)"`,
			x,
			y,
			angle,
			scale,
			max(scale, -scale),
		),
		draw,
	)
}

// squash foreshortens what is drawn, top to bottom.
func (c *canvas) squash(factor float64, draw func()) {
	c.group(fmt.Sprintf(`transform="scale(1 %.3f)"`, factor), draw)
}

// bothSides draws once as given and once mirrored.
func (c *canvas) bothSides(draw func()) {
	draw()
	c.place(0, 0, 0, -1, draw)
}

func (c *canvas) clipped(s shape, draw func()) {
	id := c.newID()
	fmt.Fprintf(&c.body, `<clipPath id="%s"><path d="%sZ"/></clipPath>`, id, pathData(s))
	c.group(`clip-path="url(#`+id+`)"`, draw)
}

// fillShaded fills a shape and keeps the shading that follows inside it.
func (c *canvas) fillShaded(s shape, paint ink, shading func()) {
	c.fill(s, paint)
	c.clipped(s, shading)
}

func (c *canvas) blurred(radius float64, draw func()) {
	id := c.newID()
	const filter = `<filter id="%s" x="-40%%" y="-40%%" width="180%%" height="180%%"` +
		` color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="%.1f"/></filter>`
	fmt.Fprintf(&c.body, filter, id, radius)
	c.group(`filter="url(#`+id+`)"`, draw)
}

// soft fills a shape with a feathered edge.
func (c *canvas) soft(s shape, feather float64, paint ink) {
	c.blurred(feather, func() { c.fill(s, paint) })
}
