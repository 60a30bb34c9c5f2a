package screen

import (
	"strconv"
	"time"

	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// winRooms is where the parts of the win screen go.
type winRooms struct{ board, heading, figures, table, buttons layout.Rect }

func winLayout(p page, aspect float64) winRooms {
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

func (s *win) view(p page) {
	const celebration = 1300 * time.Millisecond
	size, rooms := s.motion.Board.Size(), winLayout(p, s.art.Aspect())
	// On a narrow page the results need some of the board's room, so they wait.
	waiting := !p.Wide() && !p.ReducedMotion && p.Progress(s.wonAt, celebration) < 1
	if waiting {
		rooms.board = playLayout(p, s.art.Aspect()).board
	}
	v := board.Tray(p.Page, rooms.board, size, s.art, s.profile.On(settings.Numbers))
	v.Finish(p.Page, &s.motion, s.wonAt)
	if !waiting {
		s.viewResults(p, rooms)
	} else { // Enter need not wait
		p.Control(widget.Control{ID: "again", Press: s.playAgain})
		p.Primary = "again"
	}
	viewConfetti(p, v.Grid.Area(), s.wonAt.Add(board.CloseStart))
}

func (s *win) viewResults(p page, rooms winRooms) {
	e := s.game.Entry()
	p.Label(rooms.heading.CutTop(rooms.heading.H*0.6, 0), p.Say("win.title"), theme.Display, p.Text, widget.Left)
	p.Label(rooms.heading, s.summary.Verdict, theme.Strong, p.Link, widget.Left)
	viewMovesAndTime(p, rooms.figures, strconv.Itoa(e.Moves), p.Par(e.Par), scores.Stopwatch(e.Time))
	if s.summary.Standing == nil {
		viewMessage(p, rooms.table, s.summary.Heading, s.summary.Text)
	} else {
		s.viewTopFive(p, rooms.table)
	}
	s.viewButtons(p, rooms.buttons)
}

// viewTopFive lists the best five, and this game below them if it is not among them.
func (s *win) viewTopFive(p page, r layout.Rect) {
	own, rank := s.game.Entry(), s.summary.Standing.Rank
	ranking := s.profile.Ranking(own.Size, s.profile.Order())
	top := ranking[:min(5, len(ranking))]
	rows, below := len(top), rank == 0 || rank > len(top)
	if below {
		rows++
	}
	footnote, trimmings := s.summary.Footnote, 40.0
	if footnote != "" {
		trimmings += 22
	}
	rowHeight := min(40, (r.H-trimmings)/float64(rows))
	r.H = trimmings + float64(rows)*rowHeight
	p.Fill(r, theme.Radius, p.Panel)
	inside := r.Inset(6, 6)
	head := inside.CutTop(28, 0).Inset(8, 0)
	p.Label(head, p.Size(own.Size), theme.Caption, p.Muted, widget.Left)
	p.Label(head, p.Comparison(own), theme.Caption, p.Muted, widget.Right)
	for i, e := range top {
		s.viewRow(p, inside.CutTop(rowHeight, 0), i+1, e, i+1 == rank)
	}
	if below {
		s.viewRow(p, inside.CutTop(rowHeight, 0), rank, &own, true)
	}
	p.Label(inside.Inset(8, 0).Move(layout.Point{Y: 2}), footnote, theme.Caption, p.Link, widget.Centre)
}

func (s *win) viewRow(p page, r layout.Rect, rank int, e *scores.Entry, own bool) {
	if own {
		p.Fill(r, 8, p.Raised)
		p.Outline(r, 8, 1.5, p.Link)
	}
	r = r.Inset(8, 0)
	p.Label(r.CutLeft(max(18, p.Ruler.Width(rankLabel(rank), theme.Strong)), 6), rankLabel(rank), theme.Strong, p.Muted, widget.Centre)
	p.Label(r.CutRight(62, 4), scores.Stopwatch(e.Time), theme.Body, p.Muted, widget.Right)
	p.Label(r.CutRight(42, 4), strconv.Itoa(e.Moves), theme.Strong, p.Text, widget.Right)
	if !own {
		p.Label(r.Inset(8, 0), playerName(p.Language, e.Name), theme.Body, p.Text, widget.Left)
		return
	}
	p.Field(r.Middle(r.W, min(28, r.H-3)), widget.Field{
		ID: "name", Editor: s.name, Placeholder: p.Say("win.name"), Blur: s.saveName, Enter: func() { p.Router.Blur(p.Page) },
	})
}

func rankLabel(rank int) string {
	if rank == 0 {
		return "–"
	}
	return strconv.Itoa(rank)
}

func (s *win) viewButtons(p page, r layout.Rect) {
	record := s.game.Record()
	again := widget.Button{ID: "again", Label: s.summary.Next, Look: widget.Primary, Press: s.playAgain}
	others := []widget.Button{{ID: "replay", Label: p.Say("replay.title"), Press: func() { s.nav.showReplay(record, false) }}}
	if solver.CanProve(record.Start.Size()) {
		others = append(others, widget.Button{ID: "review", Label: p.Say("replay.review"), Press: func() { s.nav.showReplay(record, true) }})
	}
	others = append(others,
		widget.Button{ID: "same_deal", Label: p.Say("action.same_deal"), Press: func() { s.nav.play(s.game.Mode()) }},
		widget.Button{ID: "scores", Label: p.Say("scores.title"), Press: func() { s.nav.showLeaderboard(record.Start.Size()) }},
		widget.Button{ID: "menu", Label: p.Say("common.menu"), Press: s.nav.home},
	)
	perRow := len(others)
	if p.Wide() {
		perRow -= 2
	}
	p.Button(r.CutTop(max(46, r.H/3), 8), again)
	p.Buttons(r, perRow, 8, others...)
}
