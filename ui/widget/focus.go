package widget

import (
	"math"
	"slices"

	"slidepuzzle/ui/layout"
)

// tabStop finds where Tab goes from a control, which may be nil.
func (p *Page) tabStop(from *Control, backwards bool) *Control {
	if from == nil {
		from = &Control{}
	}
	count := len(p.Controls)
	at := slices.IndexFunc(p.Controls, func(c Control) bool { return c.ID == from.ID })
	step := 1
	if backwards {
		at = max(at, 0) // from nowhere, the first step back leads to the last control
		step = -1
	}

	for range count {
		at = (at + step + count) % count
		c := &p.Controls[at]
		if c.PointerOnly {
			continue
		}
		switch {
		case c.Group == "":
			return c
		case c.Group != from.Group:
			return p.entryOf(c.Group)
		case c.item != 0 && c.item == from.item:
			return c
		}
	}
	return nil
}

// entryOf finds where the focus enters a group: at a control in view, preferably the chosen one.
func (p *Page) entryOf(group string) *Control {
	var entry *Control
	for i := range p.Controls {
		c := &p.Controls[i]
		if c.Group != group || c.PointerOnly {
			continue
		}
		if c.Chosen && c.visible() {
			return c
		}
		if entry == nil || (c.visible() && !entry.visible()) {
			entry = c
		}
	}
	return entry
}

// neighbour finds the nearest control in a direction, preferably straight ahead.
func (p *Page) neighbour(from *Control, way layout.Point) *Control {
	var best *Control
	bestCost := math.Inf(1)
	for i := range p.Controls {
		c := &p.Controls[i]
		if cost := costOfMove(from, c, way); cost < bestCost {
			best = c
			bestCost = cost
		}
	}
	return best
}

// costOfMove is how poor an answer to an arrow key a control is. It is infinite for one that is no answer.
func costOfMove(from, to *Control, way layout.Point) float64 {
	const (
		asideWeight     = 3
		offCentreWeight = 0.05
		leavingCost     = 100 // reach the end of a scrolling list before leaving it
		mostOverlap     = 1
	)
	// Where two rectangles are apart, their intersection's size is minus the distance.
	apart := to.Rect.Intersect(from.Rect).Size().Mul(-1)
	towards := to.Rect.Centre().Sub(from.Rect.Centre())
	ahead := apart.Y
	aside := apart.X
	offCentre := towards.X
	if way.X != 0 {
		ahead, aside = aside, ahead
		offCentre = towards.Y
	}

	leaves := to.viewport != from.viewport
	liesAhead := towards.Dot(way) > 0 && ahead >= -mostOverlap
	hiddenElsewhere := leaves && !to.visible()
	if to.PointerOnly || !liesAhead || hiddenElsewhere {
		return math.Inf(1)
	}
	cost := ahead + asideWeight*max(0, aside) + offCentreWeight*math.Abs(offCentre)
	if leaves {
		cost += leavingCost
	}
	return cost
}
