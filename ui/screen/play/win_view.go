package play

import (
	"math"
	"slices"
	"strconv"
	"time"

	"slidepuzzle/game/rating"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// winRooms is where the parts of the win screen go.
type winRooms struct{ board, stars, heading, figures, table, next, tools layout.Rect }

func winLayout(p screen.Page, aspect float64) (r winRooms) {
	if p.Wide() {
		var panel layout.Rect
		r.board, panel = screen.BesideBoard(p, aspect)
		ample := screen.Spare(panel.H, 532, 672)
		r.stars, r.heading = panel.CutTop(54+34*ample, 0), panel.CutTop(76+12*ample, 2)
		r.figures, r.tools = panel.CutTop(50+8*ample, 8+4*ample), panel.CutBottom(66+10*ample, 8+6*ample)
		r.next, r.table = panel.CutBottom(50+14*ample, 8+6*ample), panel
		return r
	}
	all := p.Inside()
	all = all.Middle(all.W, all.W/aspect+520)
	r.next = all.CutBottom(72, theme.Gap)
	r.tools = r.next.CutRight(r.next.W*0.48, theme.Gap)
	r.next, r.table = r.next.Middle(r.next.W, 62), all.CutBottom(206, theme.Gap)
	side := all
	if all.H > 520 {
		side = all.CutBottom(200, theme.Gap)
		r.board = all
	} else {
		r.board = side.CutLeft(min(side.H, side.W-theme.PanelWidth), theme.Pad)
		side = side.Middle(side.W, 210)
	}
	r.stars, r.figures, r.heading = side.CutTop(64, 0), side.CutBottom(54, 2), side
	return r
}

func (s *Win) View(p screen.Page) {
	const celebration = 1300 * time.Millisecond
	rooms := winLayout(p, s.art.Aspect())
	// On a narrow page the results need some of the board's room, so they wait.
	waiting := !p.Wide() && !p.ReducedMotion && p.Progress(s.wonAt, celebration) < 1
	wordless := s.game.Display().Wordless
	if waiting || wordless {
		rooms.board = playLayout(p, s.art.Aspect()).board
	}
	v := board.Fit(p.Page, rooms.board, s.motion.Board.Size(), s.art)
	v.Goal = s.game.Grading().Goal
	v.Finish(p.Page, &s.motion, s.wonAt)
	switch {
	case wordless:
		s.viewWordless(p, playLayout(p, s.art.Aspect()))
	case waiting: // Enter need not wait
		p.Control(widget.Control{ID: "again", Press: s.playNext})
		p.Primary = "again"
	default:
		s.viewResults(p, rooms)
	}
	v.Confetti(p.Page, s.wonAt)
}

func (s *Win) viewWordless(p screen.Page, rooms playRooms) {
	stars, next := rooms.title, rooms.wordless(p).tools
	if p.Wide() {
		middle := rooms.wordless(p).reference
		stars, next = middle.CutTop(110, 30), middle
	}
	s.viewStars(p, stars)
	p.IconButton(rooms.pause, screen.ExitButton(p, s.Nav))
	p.IconButton(next, widget.Button{ID: "again", Label: p.Say("win.again"), Icon: icon.Play, Look: widget.Primary, Press: s.playNext})
}

// viewStars pops the stars up one after another, the middle one largest.
func (s *Win) viewStars(p screen.Page, r layout.Rect) {
	const interval, popTime = 220 * time.Millisecond, 320 * time.Millisecond
	for i, cell := range r.Middle(r.H*2.6, r.H).Split(rating.MostStars, 1, 0) {
		side := r.H * []float64{0.78, 1, 0.78}[i]
		centre := layout.Point{X: cell.Centre().X, Y: r.Bottom() - side/2}
		p.Icon(layout.Around(centre, side, side), icon.Star, theme.Fade(p.Muted, 0.3))
		if i >= s.game.Entry().Stars {
			continue
		}
		if !p.ReducedMotion {
			popped := p.Progress(s.wonAt.Add(board.Framed+time.Duration(i)*interval), popTime)
			// In steps, as an icon is drawn anew for each size.
			side *= math.Round(8*(widget.EaseOut(popped)+0.35*math.Sin(popped*math.Pi))) / 8
		}
		p.Icon(layout.Around(centre, side, side), icon.Star, p.Star)
	}
}

func (s *Win) viewResults(p screen.Page, rooms winRooms) {
	e, rules := s.game.Entry(), s.game.Display()
	s.viewStars(p, rooms.stars)
	p.Label(rooms.heading.CutTop(rooms.heading.H-38, 0), s.summary.Title, theme.Display, p.Text, widget.Centre)
	p.Paragraph(rooms.heading, s.summary.Verdict, theme.Strong, p.Link, widget.Centre)
	figures := []screen.Figure{{p.Say("common.moves"), strconv.Itoa(e.Moves)}}
	if rules.Figures == 0 {
		figures = append(figures, screen.Figure{p.Say("common.time"), scores.Stopwatch(e.Time)}, parFigure(p, e.Par))
	}
	screen.ViewFigures(p, rooms.figures, figures...)

	table := p.Surface(rooms.table).Inset(-8, -5)
	if s.summary.Footnote != "" {
		p.Label(table.CutBottom(22, 2), s.summary.Footnote, theme.Caption, p.Muted, widget.Centre)
	}
	if s.summary.Standing != nil {
		s.viewTopFive(p, table)
	}
	if chapter := s.summary.Chapter; chapter != nil {
		screen.ViewMosaic(p, table.Inset(6, 6).Fit(1), s.Gallery.Thumbnail(chapter.Picture), *chapter, s.Profile.Player())
	}

	p.Button(rooms.next, widget.Button{ID: "again", Label: s.summary.Next, Icon: icon.Forward, Look: widget.Primary, Press: s.playNext})
	p.Tools(rooms.tools,
		screen.ExitButton(p, s.Nav),
		widget.Button{ID: "same_deal", Label: p.Say("action.same_deal"), Icon: icon.Restart, Key: p.KeyLabel(settings.SameDeal), Press: func() { s.Nav.Restart(s.game.Mode()) }},
		widget.Button{ID: "review", Label: p.Say("replay.review"), Icon: icon.Review, Press: func() { s.Nav.ShowReplay(s.game.Record(), false) }},
		screen.SendButton(p, s.Nav, s.art.ID, s.art.Frame),
	)
}

// viewTopFive lists the best few, and this game last if it is not among them.
func (s *Win) viewTopFive(p screen.Page, r layout.Rect) {
	const most, leastHeight = 5, 28
	own, rank := s.game.Entry(), s.summary.Standing.Rank
	head := r.CutTop(28, 2)
	p.Label(head.Inset(8, 0), p.Size(own.Size), theme.Caption, p.Muted, widget.Left)
	screen.ViewLink(p, head.Inset(6, 0), widget.Button{ID: "scores", Label: p.Say("scores.title"), Press: func() { s.Nav.ShowLeaderboard(own.Size) }})
	ranking := s.Profile.Ranking(own.Size, s.Profile.Order())
	rows := r.Split(1, min(most, int(r.H/leastHeight)), 0)
	if rank == 0 || rank > len(rows) {
		at := min(len(ranking), len(rows)-1)
		s.viewRow(p, rows[at], rank, &own, true)
		rows = slices.Delete(rows, at, at+1)
	}
	for i, row := range rows {
		if i < len(ranking) {
			s.viewRow(p, row, i+1, ranking[i], i+1 == rank)
		} else { // a place that is still to be won
			p.Label(row.Inset(8, 0), strconv.Itoa(i+1), theme.Body, p.Muted, widget.Left)
			p.Fill(row.Inset(38, 0).Middle(row.W, 1), 0, p.Hovered)
		}
	}
}

func (s *Win) viewRow(p screen.Page, r layout.Rect, rank int, e *scores.Entry, own bool) {
	if own {
		p.Fill(r, 10, theme.Fade(theme.Accent, 0.2))
	}
	r = r.Inset(8, 0)
	p.Label(r.CutLeft(max(18, p.Ruler.Width(screen.RankLabel(rank), theme.Body)), 4), screen.RankLabel(rank), theme.Body, p.Muted, widget.Left)
	p.Label(r.CutRight(62, 4), scores.Stopwatch(e.Time), theme.Body, p.Muted, widget.Right)
	p.Label(r.CutRight(40, 4), strconv.Itoa(e.Moves), theme.Type{Size: 16, Weight: theme.Bold}, p.Text, widget.Right)
	if !own || s.name == nil {
		p.Label(r.Inset(8, 0), screen.PlayerName(p.Language, e.Name), theme.Strong, p.Text, widget.Left)
		return
	}
	p.Field(r.Middle(r.W, min(30, r.H-3)), widget.Field{
		ID: "name", Editor: s.name, Placeholder: p.Say("win.name"), Blur: s.saveName, Enter: func() { p.Router.Blur(p.Page) },
	})
}
