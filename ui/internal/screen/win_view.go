package screen

import (
	"strconv"
	"time"

	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// winRooms is where the parts of the win screen go.
type winRooms struct{ board, heading, figures, table, buttons layout.Rect }

func winLayout(p *widget.Page, aspect float64) winRooms {
	if p.Wide() {
		board, panel := besideBoard(p, aspect)
		spare := panelSpare(panel)
		return winRooms{
			board: board, heading: panel.CutTop(78+18*spare, 6), figures: panel.CutTop(66+22*spare, theme.Gap),
			buttons: panel.CutBottom(136+20*spare, theme.Gap), table: panel,
		}
	}
	all := p.Bounds.Inset(margin(p), margin(p))
	all = all.Middle(all.W, all.W/aspect+490)
	rooms := winRooms{buttons: all.CutBottom(92, theme.Gap), table: all.CutBottom(214, theme.Gap)}
	if all.H > 480 {
		rooms.figures = all.CutBottom(78, theme.Gap)
		rooms.heading, rooms.board = rooms.figures.CutLeft(all.W*0.46, theme.Gap), all
		return rooms
	}
	rooms.board = all.CutLeft(min(all.H, all.W-theme.PanelWidth), theme.Pad)
	side := all.Middle(all.W, 180)
	rooms.figures, rooms.heading = side.CutBottom(78, theme.Gap), side
	return rooms
}

func (s *win) view(p *widget.Page) {
	const celebration = 1300 * time.Millisecond
	size, rooms := s.motion.board.Size(), winLayout(p, s.art.Aspect())
	// On a narrow page the results need some of the board's room, so they wait.
	waiting := !p.Wide() && !p.Calm && p.Progress(s.wonAt, celebration) < 1
	if waiting {
		rooms.board = playLayout(p, s.art.Aspect()).board
	}
	v := viewTray(p, rooms.board, size, s.art, s.on(settings.Numbers))
	v.viewFinish(p, &s.motion, s.wonAt)
	if !waiting {
		s.viewResults(p, rooms)
	} else if !s.asksName { // Enter need not wait, but must not take the focus from the name
		p.Control(widget.Control{ID: "again", Press: s.playAgain})
		p.Primary = "again"
	}
	viewConfetti(p, v.grid.Area(), s.wonAt.Add(closeStart))
}

func (s *win) viewResults(p *widget.Page, rooms winRooms) {
	e := s.game.Entry()
	p.Label(rooms.heading.CutTop(rooms.heading.H*0.6, 0), s.Say("win.title"), theme.Display, p.Text, widget.Left)
	p.Label(rooms.heading, s.verdict(), theme.Strong, p.Link, widget.Left)
	s.viewMovesAndTime(p, rooms.figures, strconv.Itoa(e.Moves), s.Par(e.Par), scores.Stopwatch(e.Time))
	if s.game.Setup().Lesson {
		viewMessage(p, rooms.table, s.Say("lesson.method"), s.Say("lesson.summary"))
	} else {
		s.viewTopFive(p, rooms.table)
	}
	s.viewButtons(p, rooms.buttons)
}

// viewTopFive lists the best five, and this game below them if it is not among them.
func (s *win) viewTopFive(p *widget.Page, r layout.Rect) {
	own, rank := s.game.Entry(), s.standing.Rank
	ranking := s.profile.Ranking(own.Size, s.order())
	top := ranking[:min(5, len(ranking))]
	rows, below := len(top), rank == 0 || rank > len(top)
	if below {
		rows++
	}
	footnote, trimmings := s.footnote(), 40.0
	if footnote != "" {
		trimmings += 22
	}
	rowHeight := min(40, (r.H-trimmings)/float64(rows))
	r.H = trimmings + float64(rows)*rowHeight
	p.Fill(r, theme.Radius, p.Panel)
	inside := r.Inset(6, 6)
	head := inside.CutTop(28, 0).Inset(8, 0)
	p.Label(head, s.Size(own.Size), theme.Caption, p.Muted, widget.Left)
	p.Label(head, s.Comparison(own), theme.Caption, p.Muted, widget.Right)
	for i, e := range top {
		s.viewRow(p, inside.CutTop(rowHeight, 0), i+1, e, i+1 == rank)
	}
	if below {
		s.viewRow(p, inside.CutTop(rowHeight, 0), rank, &own, true)
	}
	p.Label(inside.Inset(8, 0).Move(layout.Point{Y: 2}), footnote, theme.Caption, p.Link, widget.Centre)
}

func (s *win) viewRow(p *widget.Page, r layout.Rect, rank int, e *scores.Entry, own bool) {
	if own {
		p.Fill(r, 8, p.Raised)
		p.Outline(r, 8, 1.5, p.Link)
	}
	r = r.Inset(8, 0)
	p.Label(r.CutLeft(max(18, p.Ruler.Width(rankLabel(rank), theme.Strong)), 6), rankLabel(rank), theme.Strong, p.Muted, widget.Centre)
	p.Label(r.CutRight(62, 4), scores.Stopwatch(e.Time), theme.Body, p.Muted, widget.Right)
	p.Label(r.CutRight(42, 4), strconv.Itoa(e.Moves), theme.Strong, p.Text, widget.Right)
	if !own {
		p.Label(r.Inset(8, 0), s.playerName(e.Name), theme.Body, p.Text, widget.Left)
		return
	}
	if s.asksName {
		p.Primary = "name"
	}
	p.Field(r.Middle(r.W, min(28, r.H-3)), widget.Field{
		ID: "name", Editor: s.name, Placeholder: s.Say("win.name"), Blur: s.saveName, Enter: func() { s.router.Blur(s.page) },
	})
}

func rankLabel(rank int) string {
	if rank == 0 {
		return "–"
	}
	return strconv.Itoa(rank)
}

func (s *win) viewButtons(p *widget.Page, r layout.Rect) {
	record := s.game.Record()
	again := widget.Button{ID: "again", Label: s.Say("win.again"), Look: widget.Primary, Press: s.playAgain}
	others := []widget.Button{{ID: "replay", Label: s.Say("replay.title"), Press: func() { s.open(newReplay(s.App, record, false)) }}}
	if solver.CanProve(record.Start.Size()) {
		others = append(others, widget.Button{ID: "review", Label: s.Say("replay.review"), Press: func() { s.open(newReplay(s.App, record, true)) }})
	}
	others = append(others,
		widget.Button{ID: "same_deal", Label: s.Say("action.same_deal"), Press: func() { s.redeal(settings.SameDeal, s.game.Setup()) }},
		widget.Button{ID: "scores", Label: s.Say("scores.title"), Press: func() { s.open(newLeaderboard(s.App, record.Start.Size())) }},
		widget.Button{ID: "menu", Label: s.Say("common.menu"), Press: s.goHome},
	)
	if s.game.Setup().Lesson {
		again.Label = s.Say("lesson.play")
	}
	perRow := len(others)
	if p.Wide() {
		perRow -= 2
	}
	p.Button(r.CutTop(max(46, r.H/3), 8), again)
	p.Buttons(r, perRow, 8, others...)
}
