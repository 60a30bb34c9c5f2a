package leaderboard

import (
	"strconv"

	"slidepuzzle/scores"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

const (
	thumbnailSide = 34.0
	firstFigure   = 2 // the column after the rank and the player
	notKnown      = "–"
)

// table leaves out the stars and the date where that keeps each game on one line.
func (s *Screen) table(p screen.Page) view.Element {
	isWide := p.Wide()

	columns := []view.TableColumn{
		{Title: p.Say("scores.rank"), Align: widget.Centre},
		{Title: p.Say("scores.player"), Grow: true},
		{Title: p.Say("common.moves"), Align: widget.Right},
		{Title: p.Say("scores.over_par"), Align: widget.Right},
		{Title: p.Say("common.time"), Align: widget.Right},
	}
	if isWide {
		columns = append(columns,
			view.TableColumn{Title: p.Say("scores.stars"), Align: widget.Centre},
			view.TableColumn{Title: p.Say("scores.date"), Align: widget.Right},
		)
	}

	row := func(index int) view.TableRow {
		e := s.rows[index]
		cells := s.mainCells(p, e)
		if isWide {
			cells = append(cells, view.Centred(p.Stars(s.Profile.StarsOf(e), theme.Body)), dateCell(p, e))
			spaceOut(cells[firstFigure:])
		}
		return view.TableRow{
			ID:       "row:" + strconv.Itoa(index),
			Name:     s.nameOn(p, e),
			Cells:    cells,
			Selected: index == s.selected,
			Press:    func() { s.selected = index },
		}
	}
	return view.Table("scores", p.Say("scores.title"), columns, len(s.rows), row).Reveal(s.selected)
}

// spaceOut gives cells some of a wide window's spare room.
func spaceOut(cells []view.Element) {
	const leastWidth = 84.0
	for i, cell := range cells {
		cells[i] = view.AtLeast(leastWidth, 0, cell)
	}
}

func (s *Screen) mainCells(p screen.Page, e *scores.Entry) []view.Element {
	rank := notKnown
	if e.Ranked() {
		rank = p.Number(s.ranks[e])
	}

	// The figure that the games are ranked by stands out.
	figure := func(text string, order scores.Order) *view.Label {
		if order == s.listed.order {
			return view.Text(text).Style(theme.Type{Size: theme.Strong.Size, Weight: theme.Bold}).Right()
		}
		return view.Text(text).Right()
	}
	overPar := figure(overParText(p, e), scores.ByPar)
	if e.Perfect() {
		overPar = overPar.Accent()
	}

	return []view.Element{
		view.Text(rank).Style(theme.Strong).Muted().Centre(),
		s.playerCell(p, e),
		figure(p.Number(e.Moves), scores.ByMoves),
		overPar,
		figure(timeText(p, e), scores.ByTime),
	}
}

func (s *Screen) playerCell(p screen.Page, e *scores.Entry) view.Element {
	name := view.Text(s.nameOn(p, e)).Style(theme.Strong).MaxLines(1)
	return view.Row(
		s.Thumbnail(e.Picture).Size(thumbnailSide, thumbnailSide),
		view.Grow(view.Column(name, view.Detail(whyNotRanked(p, e))).Gap(0)),
	).NoStack()
}

// nameOn also names the results that the first player won before they had a name.
func (s *Screen) nameOn(p screen.Page, e *scores.Entry) string {
	if winner := s.Profile.WithID(e.Player); winner != nil {
		return screen.PlayerName(p.Language, winner.Name())
	}
	return screen.PlayerName(p.Language, e.Name)
}

func whyNotRanked(p screen.Page, e *scores.Entry) string {
	switch {
	case e.Assisted:
		return p.Say("scores.assisted")
	case e.Practice:
		return p.Say("scores.practice")
	default:
		return ""
	}
}

func overParText(p screen.Page, e *scores.Entry) string {
	over, known := e.OverPar()
	switch {
	case e.Perfect():
		return p.Say("scores.perfect")
	case known:
		return "+" + p.Number(over)
	default:
		return notKnown
	}
}

func timeText(p screen.Page, e *scores.Entry) string {
	return p.WithDecimalSign(scores.Stopwatch(e.Time))
}

func dateCell(p screen.Page, e *scores.Entry) view.Element {
	if e.Date.IsZero() {
		return view.Detail(notKnown).Right()
	}
	return view.Detail(p.Date(e.Date.Local())).Right()
}
