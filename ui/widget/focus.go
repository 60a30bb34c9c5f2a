package widget

import (
	"math"
	"slices"

	"slidepuzzle/ui/layout"
)

// tabStop finds where Tab goes next.
func (p *Page) tabStop(from *Control, backwards bool) *Control {
	count, step := len(p.Controls), 1
	at := slices.IndexFunc(p.Controls, func(c Control) bool { return from != nil && c.ID == from.ID })
	if backwards {
		at, step = max(at, 0), count-1
	}
	for range count {
		at = (at + step) % count
		c := &p.Controls[at]
		sameStop := from != nil && c.Group != "" && c.Group == from.Group
		scrolledAway := c.Group != "" && c.Rect.Intersect(c.clip).Empty()
		if !c.PointerOnly && !sameStop && !scrolledAway {
			return c
		}
	}
	return nil
}

// neighbour finds the nearest control in a direction, straight ahead for choice.
func (p *Page) neighbour(from *Control, way layout.Point) *Control {
	var best *Control
	bestCost := math.Inf(1)
	for i := range p.Controls {
		c := &p.Controls[i]
		// Where two rectangles are apart, their intersection's size is minus the distance.
		shared, towards := c.Rect.Intersect(from.Rect), c.Rect.Centre().Sub(from.Rect.Centre())
		ahead, aside, drift := -shared.H, -shared.W, towards.X
		if way.X != 0 {
			ahead, aside, drift = -shared.W, -shared.H, towards.Y
		}
		if c.PointerOnly || towards.Dot(way) <= 0 || ahead < -1 {
			continue
		}
		cost := ahead + 3*max(0, aside) + math.Abs(drift)/20
		if c.clip != from.clip {
			cost += 100 // reach the end of a scrolling list before leaving it
		}
		if cost < bestCost {
			best, bestCost = c, cost
		}
	}
	return best
}
