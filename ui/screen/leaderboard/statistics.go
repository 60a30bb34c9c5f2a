package leaderboard

import (
	"slices"
	"strconv"

	"slidepuzzle/scores"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

func (s *Screen) viewStatistics(p screen.Page, r layout.Rect) {
	r = p.Surface(r)
	line := func(label, moves, seconds string, style theme.Type) {
		row := r.CutTop(29, 0)
		p.Label(row.CutRight(76, 0), seconds, style, p.Text, widget.Right)
		p.Label(row.CutRight(62, 0), moves, style, p.Text, widget.Right)
		p.Label(row, label, theme.Small, p.Muted, widget.Left)
	}
	m, t := s.stats.Moves, s.stats.Seconds
	line(p.Count("games", s.stats.Games), p.Say("common.moves"), p.Say("common.time"), theme.Caption)
	line(p.Say("stats.best"), movesFigure(m.Best, 0), p.Seconds(t.Best), theme.Strong)
	line(p.Say("stats.mean"), movesFigure(m.Mean, 1), p.Seconds(t.Mean), theme.Body)
	line(p.Say("stats.average_of", "5"), movesFigure(m.AverageOf5, 1), p.Seconds(t.AverageOf5), theme.Body)
	line(p.Say("stats.average_of", "12"), movesFigure(m.AverageOf12, 1), p.Seconds(t.AverageOf12), theme.Body)
	line(p.Say("stats.speed"), "", movesFigure(s.stats.MovesPerSecond, 2), theme.Body)
	r.CutTop(0, theme.Gap)
	s.viewProgress(p, r)
}

func movesFigure(value float64, decimals int) string {
	if value == 0 {
		return "–"
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

// viewProgress charts the latest games by the measure that the table is ranked by.
func (s *Screen) viewProgress(p screen.Page, r layout.Rect) {
	const mostGames = 40
	games := s.ranked[max(0, len(s.ranked)-mostGames):]
	if len(games) < 2 {
		p.Paragraph(r.Middle(r.W, 44), p.Say("stats.no_chart"), theme.Small, p.Muted, widget.Centre)
		return
	}
	values, figure := make([]float64, len(games)), func(v float64) string { return movesFigure(v, 0) }
	for i, e := range games {
		values[i] = float64(e.Moves)
		if s.listed.order == scores.ByTime {
			values[i], figure = e.Time.Seconds(), p.Seconds
		}
	}
	low, high := slices.Min(values), slices.Max(values)
	p.Label(r.CutTop(24, 6), p.Say("stats.chart", strconv.Itoa(len(games))), theme.Caption, p.Muted, widget.Left)
	axis := r.CutLeft(p.Ruler.Width(figure(high), theme.Small), 8)
	p.Label(axis.CutTop(20, 0), figure(high), theme.Small, p.Muted, widget.Right)
	p.Label(axis.CutBottom(20, 0), figure(low), theme.Small, p.Muted, widget.Right)
	plot := r.Inset(4, 10)
	p.Fill(layout.Rect{X: r.X, Y: plot.Y, W: r.W, H: 1}, 0, p.Hovered)
	p.Fill(layout.Rect{X: r.X, Y: plot.Bottom(), W: r.W, H: 1}, 0, p.Hovered)
	var previous layout.Point
	for i, value := range values {
		at := layout.Point{X: plot.X + plot.W*float64(i)/float64(len(values)-1), Y: plot.Bottom() - plot.H*(value-low)/max(high-low, 0.001)}
		if i > 0 {
			p.Line(previous, at, 2, p.Link)
		}
		p.Fill(layout.Around(at, 6, 6), 3, p.Link)
		previous = at
	}
}
