package leaderboard

import (
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const scoreRowHeight, scoreRowGap = 44.0, 4.0

func (s *Screen) View(p screen.Page) {
	beside, body := screen.ViewHeader(p, p.Say("scores.title"), 1120, s.Nav.Back)
	s.viewSizeTabs(p, body.CutTop(42, 8))
	if s.showDaily {
		s.viewDaily(p, body)
		return
	}
	filters := body.CutTop(40, theme.Gap).Split(2, 1, theme.Gap)
	order := int(s.listed.order)
	if s.listed.byDate {
		order = 2
	}
	p.Tabs(filters[0], "order", []string{p.Say("scores.by_moves"), p.Say("scores.by_time"), p.Say("scores.by_date")}, order, func(i int) {
		if s.wanted.byDate = i == 2; !s.wanted.byDate {
			s.Profile.Set(settings.RankBy.To([]string{"moves", "time"}[i]))
		}
	})
	player := p.Say("scores.everyone")
	if s.listed.player != nil {
		player = screen.PlayerName(p.Language, s.listed.player.Name())
	}
	p.Stepper(filters[1], "player", player, s.stepPlayer)

	if len(s.Rows) == 0 {
		size := s.listed.size
		p.Placeholder(p.Surface(body), icon.Leaderboard, p.Say("scores.none_title", p.Size(size)), p.Say("scores.none"), &widget.Button{
			ID: "play", Label: p.Say("home.play"), Icon: icon.Play, Look: widget.Primary, Press: func() { s.Nav.Play(screen.ChosenDeal(s.Profile, size)) },
		})
		return
	}
	if body.W >= 900 {
		s.viewStatistics(p, body.CutRight(theme.PanelWidth, theme.Gap))
	} else {
		p.IconButton(beside.CutRight(screen.HeaderHeight, 0), widget.Button{
			ID: "statistics", Label: p.Say("stats.title"), Icon: icon.Chart, On: s.showStats, Press: func() { s.showStats = !s.showStats },
		})
		if s.showStats {
			s.viewStatistics(p, body)
			return
		}
	}
	actions := body.CutBottom(theme.ButtonHeight, theme.Gap)
	s.viewTable(p, p.Surface(body))
	s.viewActions(p, actions)
}

// viewSizeTabs shows as many sizes as fit, with arrows to the rest, and then the daily puzzle.
func (s *Screen) viewSizeTabs(p screen.Page, r layout.Rect) {
	const leastTab = 76
	today := r.CutRight(max(150, r.W/4), theme.Gap)
	sizes, chosen := s.sizes, slices.Index(s.sizes, s.listed.size)
	choose := func(size game.Size) { s.wanted.size, s.showDaily = size, false }
	if float64(len(sizes))*leastTab > r.W {
		step := func(by int) func() { return func() { choose(s.sizes[(chosen+by+len(s.sizes))%len(s.sizes)]) } }
		p.IconButton(r.CutLeft(r.H, 6), widget.Button{ID: "sizes:less", Icon: icon.Less, Repeats: true, Press: step(-1)})
		p.IconButton(r.CutRight(r.H, 6), widget.Button{ID: "sizes:more", Icon: icon.More, Repeats: true, Press: step(1)})
		room := int(r.W / leastTab)
		first := min(len(sizes)-room, chosen/room*room)
		sizes = sizes[first : first+room]
	}
	marked, dailyTab := s.listed.size, -1
	if s.showDaily {
		marked, dailyTab = game.Size{}, 0
	}
	screen.ViewSizeChoice(p, r, sizes, marked, choose)
	p.Tabs(today, "today", []string{p.Say("scores.today")}, dailyTab, func(int) { s.showDaily = true })
}

// scoreColumns is where the cells of one row of the table go.
type scoreColumns struct{ rank, picture, name, stars, moves, time, par, date layout.Rect }

func columnsOf(r layout.Rect) scoreColumns {
	r = r.Inset(8, 0)
	unit := r.W / 100
	return scoreColumns{
		rank: r.CutLeft(7*unit, 0), picture: r.CutLeft(32, 10), date: r.CutRight(max(76, 14*unit), unit), par: r.CutRight(8*unit, 0),
		time: r.CutRight(13*unit, 0), moves: r.CutRight(max(44, 9*unit), 0), stars: r.CutRight(54, unit), name: r,
	}
}

func (s *Screen) viewTable(p screen.Page, r layout.Rect) {
	c := columnsOf(r.CutTop(22, 6))
	p.Label(c.name, p.Say("scores.player"), theme.Caption, p.Muted, widget.Left)
	for i, cell := range []layout.Rect{c.moves, c.time, c.par, c.date} {
		p.Label(cell, p.Say([]string{"common.moves", "common.time", "scores.par", "scores.date"}[i]), theme.Caption, p.Muted, widget.Right)
	}
	p.List(r, widget.List{
		ID: "scores", Scroller: &s.scroller, Count: len(s.Rows), Columns: 1, Height: scoreRowHeight, Gap: scoreRowGap,
		Item: func(i int, row layout.Rect) { s.viewRow(p, row, i) },
	})
	// The places that are still to be won.
	for i := len(s.Rows); float64(i+1)*(scoreRowHeight+scoreRowGap) <= r.H+scoreRowGap; i++ {
		p.Fill(layout.Rect{X: r.X, Y: r.Y + float64(i)*(scoreRowHeight+scoreRowGap), W: r.W, H: scoreRowHeight}, theme.Radius, theme.Fade(p.Raised, 0.3))
	}
}

func (s *Screen) viewRow(p screen.Page, r layout.Rect, i int) {
	e, id, c := s.Rows[i], "row:"+strconv.Itoa(i), columnsOf(r)
	p.Card(widget.Control{ID: id, Rect: r, Group: "rows", Press: func() { s.selected = *e }}, *e == s.selected)
	if *e == s.selected {
		p.Primary = id
	}
	name := screen.PlayerName(p.Language, e.Name)
	if e.Assisted {
		name = p.Say("scores.assisted", name)
	} else if e.Practice {
		name = p.Say("scores.practice", name)
	}
	p.Label(c.rank, screen.RankLabel(s.ranks[e]), theme.Strong, p.Muted, widget.Centre)
	screen.ViewThumbnail(p, s.Gallery, c.picture.Fit(1), e.Picture)
	p.Label(c.name, name, theme.Strong, p.Text, widget.Left)
	p.Rating(c.stars.Middle(c.stars.W, 18), s.Profile.StarsOf(e), widget.Right)
	p.Label(c.moves, strconv.Itoa(e.Moves), theme.Type{Size: 16, Weight: theme.Bold}, p.Text, widget.Right)
	p.Label(c.time, scores.Stopwatch(e.Time), theme.Body, p.Text, widget.Right)
	p.Label(c.par, e.Par.String(), theme.Small, p.Muted, widget.Right)
	if !e.Date.IsZero() {
		p.Label(c.date, e.Date.Local().Format(time.DateOnly), theme.Small, p.Muted, widget.Right)
	}
}

func (s *Screen) viewActions(p screen.Page, r layout.Rect) {
	watch := widget.Button{ID: "watch", Label: p.Say("scores.watch"), Icon: icon.Replay}
	again := widget.Button{ID: "again", Label: p.Say("replay.play_deal"), Icon: icon.Play}
	race := widget.Button{ID: "race", Label: p.Say("race.title"), Icon: icon.Race}
	if s.selected.Replay != "" {
		watch.Press, again.Press, race.Press = s.Watch, s.playSameDeal, s.race
	}
	p.IconButton(r.CutRight(r.H, theme.Gap), widget.Button{ID: "remove", Label: p.Say("common.remove"), Icon: icon.Remove, Press: func() { s.askToRemoveScore(p.Language) }})
	p.Buttons(r, 3, theme.Gap, watch, again, race)
}
