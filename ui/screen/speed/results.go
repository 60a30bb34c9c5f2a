package speed

import (
	"slices"
	"strconv"

	"slidepuzzle/game/player"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// averages is the present and the best figure of each span. Each opens to show its solves.
func (s *Screen) averages(p screen.Page) view.Element {
	tally := s.Profile.Tally(s.event)
	titles := averageRow(
		view.Spacer(),
		view.Detail(p.Say("speed.current")).Centre(),
		view.Detail(p.Say("speed.best")).Centre(),
	)
	rows := []view.Element{titles}
	for i, span := range speed.Spans {
		current := average{span: span, end: tally.Count, result: tally.Current[i]}
		best := average{span: span, end: tally.BestEnd[i], result: tally.Best[i], best: true}
		name := view.Detail(p.Say("speed.single"))
		if span > 1 {
			name = view.Detail(p.Say("speed.short_average", p.Number(span)))
		}
		rows = append(rows, averageRow(name, s.averageButton(p, current), s.averageButton(p, best)))
		if tally.Count < span {
			break // one row shows what the next few solves will bring
		}
	}
	return view.Panel(view.Column(rows...).Gap(0)).Padding(theme.Gap, theme.Gap)
}

func averageRow(name, current, best view.Element) view.Element {
	return view.Even(view.Middle(name), current, best).Gap(0)
}

func (s *Screen) averageButton(p screen.Page, a average) view.Element {
	figure := view.Text(p.Result(a.result)).Style(theme.Strong).Centre()
	if a.result == 0 {
		return view.AtLeast(0, theme.MinTarget, figure.Muted())
	}
	id := "current:" + strconv.Itoa(a.span)
	if a.best {
		id = "best:" + strconv.Itoa(a.span)
	}
	open := func() { s.openAverage(a) }
	return view.Card(id, a.title(p), open, view.Grow(figure.Accent())).Look(view.Bare).Padding(0, 0)
}

// openAverage lists an average's solves. A single solve is simply chosen.
func (s *Screen) openAverage(a average) {
	s.listSolves()
	solves := s.solves[a.end-a.span : a.end]
	if a.span == 1 {
		s.showSolve(solves[0].Solve)
		return
	}
	s.Nav.Ask(&averageDialog{parent: s, average: a, solves: solves})
}

// solveList is every solve of the event, latest first.
func (s *Screen) solveList(p screen.Page) view.Element {
	count := len(s.solves)
	if count == 0 {
		return view.Placeholder(icon.Speed, "", p.Say("speed.no_solves"), nil)
	}
	chosenRow := -1
	if s.chosen != nil {
		chosenRow = count - 1 - s.indexOf(s.chosen.solve)
	}
	return view.List("solve", p.Count("solves", count), count, func(row int) view.Element {
		number := count - row
		timed := s.solves[number-1]
		press := func() { s.showSolve(timed.Solve) }
		return solveRow(p, number, timed, recordNote(p, timed), press).Chosen(row == chosenRow)
	}).Gap(theme.Tight).Reveal(chosenRow)
}

// recordNote says in words which best a solve set when it was made, if any.
func recordNote(p screen.Page, timed player.Timed) string {
	switch {
	case timed.Beaten == nil:
		return ""
	case slices.Contains(timed.Beaten, 1):
		return p.Say("speed.was_best")
	default:
		return p.Say("speed.was_best_average", p.Number(slices.Max(timed.Beaten)))
	}
}

func solveRow(p screen.Page, number int, timed player.Timed, note string, press func()) *view.Pressable {
	row := view.Row(
		view.Detail(p.Number(number)),
		view.Detail(note).Accent(),
		view.Grow(view.Text(p.Result(timed.Result())).Style(theme.Strong).Right()),
	)
	name := p.Say("speed.solve_number", p.Number(number))
	return view.Card("solve:"+strconv.Itoa(number), name, press, view.Grow(row)).Padding(theme.Gap, theme.Tight)
}
