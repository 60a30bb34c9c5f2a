package play

import (
	"strconv"
	"strings"

	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewNote shows the one thing most worth saying now.
func (s *Screen) viewNote(p screen.Page, r layout.Rect, d mode.Description) {
	g := s.Game
	stop := []widget.Button{{ID: "stop", Label: p.Say("play.stop"), Icon: icon.Stop, Key: "Esc", Press: func() {
		s.interrupt()
		g.StopSolving()
	}}}
	switch {
	case g.Solving():
		s.viewSolveSpeed(p, p.Surface(r), stop[0])
	case s.Demo != nil && s.advice != nil:
		n := screen.AdviceNote(p, *s.advice)
		n.Buttons = stop
		screen.ViewNote(p, r, n)
	case s.Demo != nil:
		screen.ViewNote(p, r, screen.Note{Icon: icon.Show, Title: p.Say("play.watch"), Text: p.Say("play.then_you"), Buttons: stop})
	case s.advice != nil:
		n := screen.AdviceNote(p, *s.advice)
		n.Buttons = []widget.Button{{ID: "show_step", Label: p.Say("play.show_step"), Icon: icon.Show, Press: s.showStep}}
		n.Toggle = &screen.Toggle{"hints_on", p.Say("setting.keep_hints_on"), g.HintsStayOn(), func() { g.KeepHintsOn(!g.HintsStayOn()) }}
		screen.ViewNote(p, r, n)
	case s.ghost != nil:
		screen.ViewNote(p, r, s.ghost.note(p, g))
	case d.Chapter != nil:
		screen.ViewNote(p, r, screen.Note{Title: d.Task, Text: d.Idea, Optional: true, Buttons: []widget.Button{
			{ID: "idea", Label: p.Say("journey.idea"), Icon: icon.Review, Press: func() { s.Nav.ShowIdea(*d.Chapter, s.Nav.Back) }},
		}})
	case g.Practice() != "" && g.Moves() == 0:
		screen.ViewNote(p, r, screen.Note{Icon: icon.Star, Title: p.Say("play.practice_title"), Text: p.Say("practice." + string(g.Practice()))})
	case s.IsBeginner():
		screen.ViewNote(p, r, screen.Note{Icon: icon.Touch, Title: p.Say("play.how_title"), Text: strings.TrimSpace(p.Say("play.how") + " " + s.remarks(p))})
	default:
		s.viewProgress(p, r)
	}
}

// viewProgress says how far the game has come, and how it will count.
func (s *Screen) viewProgress(p screen.Page, r layout.Rect) {
	const headHeight = 46
	home, all := screen.TilesHome(s.Game.Board(), method.Goal{})
	inside, remarks := p.Surface(r), s.remarks(p)
	var figures []screen.Figure
	if r.H >= 190 {
		figures = s.figuresToBeat(p)
	}
	textHeight := p.HeightOf(remarks, theme.Small, inside.W)
	inside = inside.Middle(inside.W, headHeight+textHeight+76*float64(min(1, len(figures))))
	head := inside.CutTop(headHeight-18, 0)
	p.Label(head, p.Say("play.tiles_home"), theme.Strong, p.Text, widget.Left)
	p.Label(head, p.OutOf(home, all), theme.Strong, p.Text, widget.Right)
	p.Bar(inside.CutTop(10, 8), float64(home)/float64(all))
	if figures != nil {
		screen.ViewFigures(p, inside.CutTop(76, 0).Inset(0, 11), figures...)
	}
	p.Paragraph(inside, remarks, theme.Small, p.Muted, widget.Left)
}

func (s *Screen) figuresToBeat(p screen.Page) (figures []screen.Figure) {
	if s.Profile.On(settings.HideMoves) {
		return nil
	}
	figures = append(figures, parFigure(p, s.Game.Par()))
	if ranking := s.Profile.Ranking(s.Game.Board().Size(), scores.ByMoves); len(ranking) > 0 {
		figures = append(figures, screen.Figure{p.Say("play.record"), strconv.Itoa(ranking[0].Moves)})
	}
	return figures
}

// parFigure calls a length par only if it is proven.
func parFigure(p screen.Page, par scores.Par) screen.Figure {
	switch {
	case par.Moves == 0:
		return screen.Figure{p.Say("scores.par"), "–"}
	case par.Proven:
		return screen.Figure{p.Say("scores.par"), strconv.Itoa(par.Moves)}
	}
	return screen.Figure{p.Say("scores.best_known"), strconv.Itoa(par.Moves)}
}

func (s *Screen) remarks(p screen.Page) string {
	switch {
	case s.fooled:
		return p.Say("pictures.looks_finished")
	case screen.Numbering(s.Profile) == board.LookAlikes && s.Art.HasLookAlikes(s.Game.Board()):
		return p.Say("play.look_alike")
	case s.Game.Assisted():
		return p.Say("play.assisted")
	case s.Game.Practice() != "":
		return p.Say("play.practice")
	}
	return ""
}

func (s *Screen) viewSolveSpeed(p screen.Page, r layout.Rect, stop widget.Button) {
	speed := settings.SolveSpeed.In(s.Profile.Settings)
	r = r.Middle(r.W, 80)
	p.IconButton(r.CutRight(screen.HeaderHeight, theme.Gap), stop)
	p.Label(r.CutTop(r.H/2, 0), p.Say("play.speed", strconv.Itoa(speed)), theme.Strong, p.Text, widget.Left)
	p.Slider(r, widget.Slider{ID: "speed", Value: speed, Min: 1, Max: settings.FastestSolve, Step: 1, Set: func(v int) {
		s.Profile.Set(settings.SolveSpeed.To(v))
	}})
}
