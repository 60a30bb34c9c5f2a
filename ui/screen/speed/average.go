package speed

import (
	"slidepuzzle/game/player"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// average is one of a tally's figures.
type average struct {
	span   int
	end    int // how many solves there were when it was made
	result speed.Result
	best   bool // it is the best so far, and not the present one
}

func (a average) title(p screen.Page) string {
	switch {
	case a.best && a.span == 1:
		return p.Say("speed.title_best")
	case a.best:
		return p.Say("speed.title_best_average", p.Number(a.span))
	case a.span == 1:
		return p.Say("speed.title_latest")
	default:
		return p.Span(a.span)
	}
}

// averageDialog shows the solves in an average, and which of them it leaves out.
type averageDialog struct {
	parent  *Screen
	average average
	solves  []player.Timed // oldest first
}

func (d *averageDialog) View(p screen.Page) {
	var results []speed.Result
	for _, timed := range d.solves {
		results = append(results, timed.Result())
	}
	dropped := speed.Dropped(results)
	firstNumber := d.average.end - d.average.span + 1

	list := view.List("solve", p.Say("speed.solves"), len(d.solves), func(i int) view.Element {
		note := ""
		if dropped[i] {
			note = p.Say("speed.dropped")
		}
		return solveRow(p, firstNumber+i, d.solves[i], note, func() {
			d.parent.Nav.Back()
			d.parent.showSolve(d.solves[i].Solve)
		})
	})
	view.Dialog{
		Title: d.average.title(p),
		Body: view.Column(
			view.Text(p.Result(d.average.result)).Style(theme.Figure),
			view.Detail(p.Say("speed.how_averaged")),
			list.Gap(theme.Tight),
		),
		Buttons: []view.Element{view.Button("close", p.Say("common.close"), d.parent.Nav.Back).Primary()},
	}.Show(p.Page)
}
