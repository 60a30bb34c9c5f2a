package speed

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
	"time"

	"slidepuzzle/game/method"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewTableRow writes a name, and two figures at the right.
func viewTableRow(p screen.Page, r layout.Rect, name, first, second string, style theme.Type, ink color.NRGBA) {
	width := min(90, r.W*0.27)
	p.Label(r.CutRight(width, 0), second, style, ink, widget.Right)
	p.Label(r.CutRight(width, 0), first, style, p.Text, widget.Right)
	p.Label(r, name, theme.Small, p.Muted, widget.Left)
}

func (s *Screen) viewAverages(p screen.Page, r layout.Rect) {
	tally := s.Profile.Tally(s.event)
	rows := r.CutTop(min(r.H, 300), 0).Split(1, 1+len(speed.Spans), 0)
	viewTableRow(p, rows[0], p.Count("solves", tally.Count), p.Say("speed.current"), p.Say("stats.best"), theme.Caption, p.Text)
	for i, span := range speed.Spans {
		viewTableRow(p, rows[1+i], p.Span(span), p.Result(tally.Current[i]), p.Result(tally.Best[i]), theme.Strong, p.Link)
	}
}

func (s *Screen) viewSitting(p screen.Page, r layout.Rect) {
	p.Label(r.CutTop(24, 6), p.Say("speed.sitting"), theme.Caption, p.Text, widget.Left)
	if len(s.sitting) == 0 {
		p.Placeholder(r, icon.Speed, "", p.Say("speed.no_solves"), nil)
		return
	}
	p.List(r.Inset(-4, 0), widget.List{
		ID: "sitting", Scroller: &s.scroller, Count: len(s.sitting), Columns: 1, Height: 32, Gap: 4,
		Item: func(i int, row layout.Rect) {
			number := len(s.sitting) - i
			timed, ink := s.sitting[number-1], p.Text
			chosen := s.chosen != nil && s.chosen.solve.Replay == timed.Replay
			p.Card(widget.Control{ID: "solve:" + strconv.Itoa(number), Rect: row, Press: func() {
				s.analyse(&timed.Solve)
				s.Panel = 2
			}}, chosen)
			row = row.Inset(theme.Gap, 0)
			p.Label(row.CutLeft(30, 0), strconv.Itoa(number), theme.Small, p.Muted, widget.Left)
			if timed.Beaten != nil {
				ink = p.Link
				p.Icon(row.CutLeft(16, 0), icon.Star, p.Star)
			}
			p.Label(row, p.Result(timed.Solve.Result()), theme.Strong, ink, widget.Right)
		},
	})
}

// viewAnalysis sets the chosen solve's splits against the player's usual ones.
func (s *Screen) viewAnalysis(p screen.Page, r layout.Rect) {
	a := s.chosen
	if a == nil {
		p.Placeholder(r, icon.Chart, p.Say("speed.splits"), p.Say("speed.no_splits"), nil)
		return
	}
	head := r.CutTop(38, 4)
	p.IconButton(head.CutRight(head.H, 6), widget.Button{ID: "watch", Label: p.Say("speed.watch"), Icon: icon.Replay, Press: func() { s.watch(0) }})
	p.IconButton(head.CutRight(head.H, 6), s.CopyButton(p.Say("copy.solution"), s))
	p.Label(head.CutTop(20, 0), p.Result(a.solve.Result()), theme.Type{Size: 17, Weight: theme.Bold}, p.Text, widget.Left)
	p.Label(head, strings.TrimSuffix(p.Count("moves", a.solve.Moves)+" · "+p.Par(a.par), " · "), theme.Small, p.Muted, widget.Left)
	if len(a.pauses) > 0 {
		longest := a.pauses[0]
		p.Label(r.CutBottom(18, 2), p.Say("speed.longest_pause", scores.Seconds(longest.Time), strconv.Itoa(longest.Before+1)), theme.Type{Size: 13}, p.Muted, widget.Left)
		viewTimeline(p, r.CutBottom(16, 4), a)
	}
	names, times := s.splitsOf(p, a)
	usual := s.Profile.Tally(s.event).UsualSplits(len(times))
	p.List(r, widget.List{
		ID: "splits", Scroller: &s.splits, Count: len(times), Columns: 1, Height: min(30, max(20, r.H/float64(max(1, len(times))))),
		Item: func(i int, row layout.Rect) {
			if a.solve.IsSeries() {
				p.FocusRing(p.Control(widget.Control{ID: "board:" + strconv.Itoa(i), Rect: row, Group: "boards", Tip: p.Say("speed.watch"), Press: func() { s.watch(i) }}), row, 4)
			}
			difference, ink := "", p.Muted
			if usual != nil && !a.solve.DNF {
				if difference = fmt.Sprintf("%+.2f", (times[i] - usual[i]).Seconds()); times[i] < usual[i] {
					ink = p.Link
				}
			}
			p.Label(row.CutRight(46, 2), difference, theme.Small, ink, widget.Right)
			p.Label(row.CutRight(54, 0), scores.Seconds(times[i]), theme.Caption, p.Text, widget.Right)
			p.Label(row, names[i], theme.Small, p.Muted, widget.Left)
		},
	})
}

func (s *Screen) splitsOf(p screen.Page, a *analysis) (names []string, times []time.Duration) {
	if a.solve.IsSeries() {
		for i, size := range a.solve.Sizes()[:len(a.solve.Splits)] {
			names = append(names, strconv.Itoa(i+1)+".  "+p.Size(size))
		}
		return names, a.solve.Splits
	}
	for _, split := range a.splits {
		name := p.Stage(split.Stage)
		if split.Part.Shape == method.LastSquare {
			name = p.Say("speed.last")
		}
		names, times = append(names, name), append(times, split.Time)
	}
	return names, times
}

// viewTimeline lays a solve's splits end to end, and marks its longest pauses under them.
func viewTimeline(p screen.Page, r layout.Rect, a *analysis) {
	span := func(from, length time.Duration, y, height float64) layout.Rect {
		scale := r.W / float64(max(1, a.replay.Elapsed))
		return layout.Rect{X: r.X + float64(from)*scale, Y: y, W: max(2, float64(length)*scale-1), H: height}
	}
	var from time.Duration
	for i, split := range a.splits {
		p.Fill(span(from, split.Time, r.Y, 9), 2, theme.Bright[i%len(theme.Bright)])
		from += split.Time
	}
	for _, pause := range a.pauses {
		p.Fill(span(pause.From, pause.Time, r.Y+11, 4), 2, p.Warning)
	}
}
