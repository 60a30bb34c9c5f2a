package speed

import (
	"strconv"
	"time"

	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// splits shows where the chosen solve's time went, and what can be done with it.
func (s *Screen) splits(p screen.Page) view.Element {
	a := s.chosen
	if a == nil {
		return view.Placeholder(icon.Chart, p.Say("speed.splits"), p.Say("speed.no_splits"), nil)
	}
	date := ""
	if !a.solve.Date.IsZero() {
		date = p.Date(a.solve.Date.Local())
	}
	heading := view.Column(
		view.Row(
			view.Grow(view.Heading(p.Result(a.solve.Result()))),
			view.Detail(date),
		),
		view.Row(
			view.Grow(view.Detail(p.Count("moves", a.solve.Moves))),
			view.Detail(p.Par(a.par)),
		),
	).Gap(0)

	return view.Column(
		heading,
		s.solveButtons(p, a),
		view.If(a.noReplay, view.Detail(p.Say("speed.no_replay"))),
		s.splitRows(p, a),
		timeline(p, a),
	)
}

func (s *Screen) solveButtons(p screen.Page, a *analysis) view.Element {
	hasReplay := a.replays != nil
	canRace := hasReplay && !a.solve.DNF && !a.solve.IsSeries() // a series is raced from each board's replay
	watch := func() { s.watch(0) }
	// One row of four would widen the panel, and so move the board between two solves.
	return view.Column(
		view.Even(
			view.Button("watch", p.Say("speed.watch"), watch).Enabled(hasReplay),
			view.Button("race", p.Say("replay.race"), s.race).Enabled(canRace),
		),
		view.Even(
			view.Button("copy", p.Say("speed.copy"), s.copyChosen).Enabled(hasReplay),
			view.Button("remove", p.Say("common.remove"), s.removeChosen),
		),
	)
}

// split is a part of a solve: a row or column of one board, or one board of a series.
type split struct {
	name string
	time time.Duration
}

func splitsOf(p screen.Page, a *analysis) []split {
	var splits []split
	if !a.solve.IsSeries() {
		for _, part := range a.splits {
			splits = append(splits, split{name: p.Stage(part.Stage), time: part.Time})
		}
		return splits
	}
	for i, size := range a.solve.Sizes() {
		if i < len(a.solve.Splits) {
			name := p.Say("speed.board_and_size", p.Number(i+1), p.Size(size))
			splits = append(splits, split{name: name, time: a.solve.Splits[i]})
		}
	}
	return splits
}

// splitRows sets each split against the player's usual one.
func (s *Screen) splitRows(p screen.Page, a *analysis) view.Element {
	splits := splitsOf(p, a)
	usual := s.Profile.Tally(s.event).UsualSplits(len(splits))
	var rows []view.Element
	for i, split := range splits {
		var difference view.Element
		if usual != nil && !a.solve.DNF {
			difference = differenceLabel(p, split.time-usual[i])
		}
		row := view.Row(
			view.Grow(view.Detail(split.name)),
			view.Text(p.Decimal(split.time.Seconds(), 3)).Style(theme.Caption),
			difference,
		)
		if a.solve.IsSeries() && i < len(a.replays) {
			watch := func() { s.watch(i) }
			card := view.Card("board:"+strconv.Itoa(i), p.Say("speed.watch"), watch, view.Grow(row))
			rows = append(rows, card.Padding(theme.Gap, theme.Tight))
		} else {
			rows = append(rows, row)
		}
	}
	return view.Column(rows...).Gap(theme.Tight)
}

func differenceLabel(p screen.Page, difference time.Duration) view.Element {
	seconds := p.Decimal(difference.Abs().Seconds(), 2)
	if difference < 0 {
		return view.Detail("−" + seconds).Accent()
	}
	return view.Detail("+" + seconds)
}

// timeline lays a solve's splits end to end, and marks its longest pauses under them.
func timeline(p screen.Page, a *analysis) view.Element {
	const (
		splitHeight = 9
		pauseHeight = 4
		between     = 2
	)
	if len(a.pauses) == 0 {
		return nil
	}
	bars := view.Canvas(func(p *widget.Page, r layout.Rect) {
		whole := a.replays[0].Elapsed
		splitRow := r.CutTop(splitHeight, between)
		var from time.Duration
		for i, split := range a.splits {
			p.Fill(partOfBar(splitRow, from, split.Time, whole), between, theme.Bright[i%len(theme.Bright)])
			from += split.Time
		}
		for _, pause := range a.pauses {
			p.Fill(partOfBar(r, pause.From, pause.Time, whole), between, p.Warning)
		}
	})
	longest := a.pauses[0]
	return view.Column(
		bars.Size(0, splitHeight+between+pauseHeight),
		view.Detail(p.Say("speed.longest_pause", p.Decimal(longest.Time.Seconds(), 3), p.Number(longest.Before+1))),
	).Gap(theme.Tight)
}

// partOfBar is the part of a bar that a length of time takes, where the bar stands for the whole.
func partOfBar(bar layout.Rect, from, length, whole time.Duration) layout.Rect {
	const (
		leastWidth = 2
		seam       = 1
	)
	scale := bar.W / float64(max(1, whole))
	bar.X += float64(from) * scale
	bar.W = max(leastWidth, float64(length)*scale-seam)
	return bar
}
