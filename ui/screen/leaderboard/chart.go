package leaderboard

import (
	"cmp"
	"slices"

	"slidepuzzle/scores"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	mostGamesCharted = 40
	chartHeight      = 84.0
	dotSide          = 7.0
)

// point is one game on the chart.
type point struct {
	value float64
	label string
}

// chart shows how the latest ranked games went, by the figure that they are ranked by.
// It is part of the list of all games.
func (s *Screen) chart(p screen.Page) view.Element {
	if !s.listed.allGames {
		return nil
	}

	var points []point
	for _, e := range s.ranked[max(0, len(s.ranked)-mostGamesCharted):] {
		if next, known := pointOf(p, e, s.listed.order); known {
			points = append(points, next)
		}
	}
	if len(points) < 2 {
		return nil
	}

	byValue := func(a, b point) int { return cmp.Compare(a.value, b.value) }
	lowest, highest := slices.MinFunc(points, byValue), slices.MaxFunc(points, byValue)
	plot := view.Canvas(func(p *widget.Page, r layout.Rect) {
		drawLine(p, r.Inset(dotSide, dotSide), points, lowest.value, highest.value)
	})
	spoken := p.Say("scores.chart_aloud", points[0].label, points[len(points)-1].label)

	axis := view.Column(view.Detail(highest.label).Right(), view.Spacer(), view.Detail(lowest.label).Right())
	return view.Column(
		view.Detail(p.Say("scores.chart")),
		view.Row(axis, view.Grow(plot.Size(0, chartHeight).Named(spoken))).Stretch().NoStack(),
	)
}

func pointOf(p screen.Page, e *scores.Entry, order scores.Order) (_ point, known bool) {
	switch order {
	case scores.ByTime:
		return point{value: e.Time.Seconds(), label: timeText(p, e)}, true
	case scores.ByPar:
		over, known := e.OverPar()
		return point{value: float64(over), label: overParText(p, e)}, known
	case scores.ByMoves:
		return point{value: float64(e.Moves), label: p.Number(e.Moves)}, true
	}
	return point{}, false
}

func drawLine(p *widget.Page, r layout.Rect, points []point, lowest, highest float64) {
	for _, y := range []float64{r.Y, r.Bottom()} {
		p.Fill(layout.Rect{X: r.X, Y: y, W: r.W, H: theme.Hairline}, 0, p.Hovered)
	}

	var previous layout.Point
	for i, next := range points {
		height := 0.5 // if all the games are alike
		if highest > lowest {
			height = (next.value - lowest) / (highest - lowest)
		}
		at := layout.Point{X: r.X + r.W*float64(i)/float64(len(points)-1), Y: r.Bottom() - r.H*height}

		if i > 0 {
			p.Line(previous, at, theme.Border, p.Link)
		}
		p.Fill(layout.Around(at, dotSide, dotSide), dotSide/2, p.Link)
		previous = at
	}
}
