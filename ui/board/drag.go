package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
)

// drag follows the pointer from a press on a tile that can slide until the release.
// Its distances are in points, and count only what goes towards the gap.
type drag struct {
	active   bool
	cell     int
	from     layout.Point // where it was pressed
	way      layout.Point // to the gap, as a unit vector
	length   float64      // of a whole slide
	distance float64
	furthest float64
}

func startDrag(grid Grid, cell int, move game.Move, at layout.Point) drag {
	way := Direction(move)
	return drag{
		active: true,
		cell:   cell,
		from:   at,
		way:    way,
		length: math.Abs(grid.Cell.Dot(way)),
	}
}

// follow makes the tile go along with the pointer, once that has clearly set off.
func (d *drag) follow(at layout.Point, m *Motion) {
	const startShare = 0.06
	d.distance = at.Sub(d.from).Dot(d.way)
	d.furthest = max(d.furthest, d.distance)
	if d.furthest > d.length*startShare {
		m.draggedCell = d.cell
		m.dragged = min(1, max(0, d.distance/d.length))
	}
}

// threshold is the least distance that is a drag, and not the drift of an unsteady hand.
func (d *drag) threshold() float64 {
	const mostDrift = 30
	return max(mostDrift, d.length/2)
}

// isInGap reports whether the tile has been dragged into the gap.
func (d *drag) isInGap() bool {
	return d.distance >= d.threshold()
}

// isTakenBack reports whether the tile was clearly dragged out, and then most of the way back.
func (d *drag) isTakenBack() bool {
	const backShare = 0.4
	return d.furthest >= d.threshold() && d.distance < d.threshold()*backShare
}

// push ends the drag with a slide, which goes on from where the tile was dragged to.
// If the game refuses it, the tile springs back.
func (d *drag) push(g Pusher, m *Motion, now time.Time) {
	slid := g.Push(d.cell)
	if slid {
		d.active = false
		return
	}
	d.cancel(m, now)
}

// cancel lets the tile spring back to its cell.
func (d *drag) cancel(m *Motion, now time.Time) {
	const springTime = 120 * time.Millisecond
	if d.active {
		d.active = false
		m.Follow(m.Board, now, springTime)
	}
}
