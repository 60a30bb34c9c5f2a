package screen

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const scoreRowHeight, scoreRowGap = 40.0, 4.0

func (s *leaderboard) view(p page) {
	beside, body := viewHeader(p, p.Say("scores.title"), 1100, s.nav.back)
	s.viewSizeTabs(p, body.CutTop(40, 8))
	filters := body.CutTop(38, theme.Gap).Split(2, 1, theme.Pad)
	orders := []string{"moves", "time"}
	p.Tabs(filters[0], "order", []string{p.Say("scores.by_moves"), p.Say("scores.by_time")}, int(s.listed.order),
		func(i int) { s.profile.Set(settings.RankBy.To(orders[i])) })
	player := p.Say("scores.everyone")
	if s.listed.onePlayer {
		player = playerName(p.Language, s.listed.player)
	}
	p.Stepper(filters[1], "player", player, s.stepPlayer)

	if len(s.rows) == 0 {
		p.Label(body.Middle(body.W, 40), p.Say("scores.none", p.Size(s.listed.size)), theme.Body, p.Muted, widget.Centre)
		p.Primary = "back"
		return
	}
	if body.W >= 900 {
		s.viewStatistics(p, body.CutRight(theme.PanelWidth, theme.Margin))
	} else {
		toggle := widget.Button{ID: "statistics", Label: p.Say("stats.title"), On: s.showStats, Press: func() { s.showStats = !s.showStats }}
		p.Button(beside.CutRight(130, 0), toggle)
		if s.showStats {
			s.viewStatistics(p, body)
			return
		}
	}
	actions := body.CutBottom(theme.ButtonHeight, theme.Pad)
	s.viewTable(p, body)
	s.viewActions(p, actions)
}

// viewSizeTabs shows as many sizes as fit, with arrows to the rest.
func (s *leaderboard) viewSizeTabs(p page, r layout.Rect) {
	const leastTab = 84
	sizes, chosen := s.sizes, slices.Index(s.sizes, s.listed.size)
	if float64(len(sizes))*leastTab > r.W {
		step := func(by int) func() {
			return func() { s.wanted.size = s.sizes[(chosen+by+len(s.sizes))%len(s.sizes)] }
		}
		p.Arrow(r.CutLeft(r.H, 6), "sizes:less", layout.Point{X: -1}, step(-1))
		p.Arrow(r.CutRight(r.H, 6), "sizes:more", layout.Point{X: 1}, step(1))
		room := int(r.W / leastTab)
		first := min(len(sizes)-room, chosen/room*room)
		sizes = sizes[first : first+room]
	}
	viewSizeChoice(p, r, sizes, s.listed.size, func(size game.Size) { s.wanted.size = size })
}

// scoreCells is the text of one row of the table.
type scoreCells struct{ rank, name, moves, time, par, picture, date string }

func viewCells(p page, r layout.Rect, c scoreCells, heading bool) {
	style, strong, ink := theme.Body, theme.Strong, p.Text
	if heading {
		style, strong, ink = theme.Caption, theme.Caption, p.Muted
	}
	r = r.Inset(8, 0)
	unit := r.W / 100
	p.Label(r.CutLeft(8*unit, unit), c.rank, strong, p.Muted, widget.Centre)
	p.Label(r.CutRight(16*unit, unit), c.date, theme.Small, p.Muted, widget.Right)
	p.Label(r.CutRight(16*unit, 3*unit), c.picture, theme.Small, p.Muted, widget.Left)
	p.Label(r.CutRight(8*unit, 0), c.par, theme.Small, p.Muted, widget.Right)
	p.Label(r.CutRight(13*unit, 0), c.time, style, ink, widget.Right)
	p.Label(r.CutRight(9*unit, 0), c.moves, strong, ink, widget.Right)
	p.Label(r, c.name, style, ink, widget.Left)
}

func (s *leaderboard) viewTable(p page, r layout.Rect) {
	viewCells(p, r.CutTop(22, 6), scoreCells{
		"#", p.Say("scores.player"), p.Say("common.moves"), p.Say("common.time"), p.Say("scores.par"), p.Say("home.picture"), p.Say("scores.date"),
	}, true)
	p.List(r, widget.List{
		ID: "scores", Scroller: &s.scroller, Count: len(s.rows), Columns: 1, Height: scoreRowHeight, Gap: scoreRowGap,
		Item: func(i int, row layout.Rect) {
			e, id := s.rows[i], "row:"+strconv.Itoa(i)
			p.Card(widget.Control{ID: id, Rect: row, Group: "rows", Press: func() { s.selected = *e }}, *e == s.selected)
			viewCells(p, row, s.cellsOf(p, i, e), false)
			if *e == s.selected {
				p.Primary = id
			}
		},
	})
}

func (s *leaderboard) cellsOf(p page, row int, e *scores.Entry) scoreCells {
	c := scoreCells{rank: strconv.Itoa(row + 1), name: playerName(p.Language, e.Name), moves: strconv.Itoa(e.Moves), time: scores.Stopwatch(e.Time), par: e.Par.String()}
	if e.Picture != "" {
		c.picture = pictureTitle(p.Language, s.gallery, e.Picture)
	}
	if !e.Date.IsZero() {
		c.date = e.Date.Local().Format(time.DateOnly)
	}
	switch {
	case e.Assisted:
		c.rank, c.name = rankLabel(0), p.Say("scores.assisted", c.name)
	case e.Practice:
		c.rank, c.name = rankLabel(0), p.Say("scores.practice", c.name)
	}
	if e == s.latest {
		c.rank = "► " + c.rank
	}
	return c
}

func (s *leaderboard) viewActions(p page, r layout.Rect) {
	watch := widget.Button{ID: "watch", Label: p.Say("scores.watch")}
	again := widget.Button{ID: "again", Label: p.Say("replay.play_deal")}
	if s.selected.Replay != "" {
		watch.Press, again.Press = s.watch, s.playSameDeal
	}
	p.Buttons(r, 3, theme.Gap, watch, again, widget.Button{ID: "remove", Label: p.Say("common.remove"), Press: func() { s.askToRemoveScore(p.Language) }})
}
