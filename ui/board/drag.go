package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/layout"
)

// drag follows the pointer from a press on a tile that can slide until the release.
// Its distances are in points, along the way to the gap.
type drag struct {
	active   bool
	cell     int
	from     layout.Point
	way      layout.Point
	length   float64 // of a whole slide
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

// deliberate is the least distance that is a drag, and not the drift of an unsteady hand.
func (d *drag) deliberate() float64 {
	const mostDrift = 30
	return max(mostDrift, d.length/2)
}

// isInGap reports whether the tile has been dragged into the gap.
func (d *drag) isInGap() bool {
	return d.distance >= d.deliberate()
}

// isTakenBack reports whether the tile was clearly dragged out, and then most of the way back.
func (d *drag) isTakenBack() bool {
	const backShare = 0.4
	return d.furthest >= d.deliberate() && d.distance < d.deliberate()*backShare
}

// cancel lets the tile spring back to its cell.
func (d *drag) cancel(m *Motion, now time.Time) {
	const springTime = 120 * time.Millisecond
	if d.active {
		d.active = false
		m.Follow(m.Board, now, springTime)
	}
}
