package journey

import "slices"

// point is a cell as the simulated learner sees it. It may lie off the board.
type point struct{ x, y int }

var (
	up    = point{y: -1}
	down  = point{y: 1}
	left  = point{x: -1}
	right = point{x: 1}
)

func (p point) plus(q point) point { return point{x: p.x + q.x, y: p.y + q.y} }

func (p point) stepsTo(q point) int { return max(p.x-q.x, q.x-p.x) + max(p.y-q.y, q.y-p.y) }

// ring lists the cells round the edge of a rectangle, clockwise.
func ring(topLeft point, width, height int) []point {
	var cells []point
	p := topLeft
	walk := func(direction point, steps int) {
		for range steps {
			cells = append(cells, p)
			p = p.plus(direction)
		}
	}

	walk(right, width-1)
	walk(down, height-1)
	walk(left, width-1)
	walk(up, height-1)
	return cells
}

func reversed(cells []point) []point {
	cells = slices.Clone(cells)
	slices.Reverse(cells)
	return cells
}

// arc lists the cells of a ring after from, up to and including to.
func arc(cells []point, from, to point) []point {
	var way []point
	i := slices.Index(cells, from)
	for len(way) == 0 || cells[i] != to {
		i = (i + 1) % len(cells)
		way = append(way, cells[i])
	}
	return way
}
