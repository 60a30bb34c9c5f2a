package screen

import (
	"strconv"
	"strings"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewNote shows the one thing most worth saying now.
func (s *play) viewNote(p page, r layout.Rect, d mode.Description) {
	g := s.game
	stop := []widget.Button{{ID: "stop", Label: p.Say("play.stop"), Icon: icon.Stop, Key: "Esc", Press: func() {
		s.interrupt()
		g.StopSolving()
	}}}
	switch {
	case g.Solving():
		s.viewSolveSpeed(p, p.Surface(r), stop[0])
	case s.demo != nil && s.advice != nil:
		n := adviceNote(p, *s.advice)
		n.buttons = stop
		viewNote(p, r, n)
	case s.demo != nil:
		viewNote(p, r, note{icon: icon.Show, title: p.Say("play.watch"), text: p.Say("play.then_you"), buttons: stop})
	case s.advice != nil:
		n := adviceNote(p, *s.advice)
		n.buttons = []widget.Button{{ID: "show_step", Label: p.Say("play.show_step"), Icon: icon.Show, Press: s.showStep}}
		n.toggle = &toggle{"hints_on", p.Say("setting.keep_hints_on"), g.HintsStayOn(), func() { g.KeepHintsOn(!g.HintsStayOn()) }}
		viewNote(p, r, n)
	case s.ghost != nil:
		viewNote(p, r, s.ghost.note(p, g))
	case d.Chapter != nil:
		viewNote(p, r, note{title: d.Task, text: d.Idea, optional: true, buttons: []widget.Button{
			{ID: "idea", Label: p.Say("journey.idea"), Icon: icon.Review, Press: func() { s.nav.showIdea(*d.Chapter, s.nav.back) }},
		}})
	case g.Practice() != "" && g.Moves() == 0:
		viewNote(p, r, note{icon: icon.Star, title: p.Say("play.practice_title"), text: p.Say("practice." + string(g.Practice()))})
	case s.isBeginner():
		viewNote(p, r, note{icon: icon.Touch, title: p.Say("play.how_title"), text: strings.TrimSpace(p.Say("play.how") + " " + s.remarks(p))})
	default:
		s.viewProgress(p, r)
	}
}

// viewProgress says how far the game has come, and how it will count.
func (s *play) viewProgress(p page, r layout.Rect) {
	const headHeight = 46
	home, all := tilesHome(s.game.Board(), method.Goal{})
	inside, remarks := p.Surface(r), s.remarks(p)
	var figures []figure
	if r.H >= 190 {
		figures = s.figuresToBeat(p)
	}
	textHeight := p.HeightOf(remarks, theme.Small, inside.W)
	inside = inside.Middle(inside.W, headHeight+textHeight+76*float64(min(1, len(figures))))
	head := inside.CutTop(headHeight-18, 0)
	p.Label(head, p.Say("play.tiles_home"), theme.Strong, p.Text, widget.Left)
	p.Label(head, p.outOf(home, all), theme.Strong, p.Text, widget.Right)
	p.Bar(inside.CutTop(10, 8), float64(home)/float64(all))
	if figures != nil {
		viewFigures(p, inside.CutTop(76, 0).Inset(0, 11), figures...)
	}
	p.Paragraph(inside, remarks, theme.Small, p.Muted, widget.Left)
}

// tilesHome counts how many of a goal's tiles are home, and how many it has.
func tilesHome(b game.Board, goal method.Goal) (home, all int) {
	tiles := goal.Tiles(b)
	for _, tile := range tiles {
		if b.Tile(tile-1) == tile {
			home++
		}
	}
	return home, len(tiles)
}

func (s *play) figuresToBeat(p page) (figures []figure) {
	if s.profile.On(settings.HideMoves) {
		return nil
	}
	figures = append(figures, parFigure(p, s.game.Par()))
	if ranking := s.profile.Ranking(s.game.Board().Size(), scores.ByMoves); len(ranking) > 0 {
		figures = append(figures, figure{p.Say("play.record"), strconv.Itoa(ranking[0].Moves)})
	}
	return figures
}

// parFigure calls a length par only if it is proven.
func parFigure(p page, par scores.Par) figure {
	switch {
	case par.Moves == 0:
		return figure{p.Say("scores.par"), "–"}
	case par.Proven:
		return figure{p.Say("scores.par"), strconv.Itoa(par.Moves)}
	}
	return figure{p.Say("scores.best_known"), strconv.Itoa(par.Moves)}
}

func (s *play) remarks(p page) string {
	switch {
	case s.fooled:
		return p.Say("pictures.looks_finished")
	case numbering(s.profile) == board.LookAlikes && s.art.HasLookAlikes(s.game.Board()):
		return p.Say("play.look_alike")
	case s.game.Assisted():
		return p.Say("play.assisted")
	case s.game.Practice() != "":
		return p.Say("play.practice")
	}
	return ""
}

func (s *play) viewSolveSpeed(p page, r layout.Rect, stop widget.Button) {
	speed := settings.SolveSpeed.In(s.profile.Settings)
	r = r.Middle(r.W, 80)
	p.IconButton(r.CutRight(headerHeight, theme.Gap), stop)
	p.Label(r.CutTop(r.H/2, 0), p.Say("play.speed", strconv.Itoa(speed)), theme.Strong, p.Text, widget.Left)
	p.Slider(r, widget.Slider{ID: "speed", Value: speed, Min: 1, Max: settings.FastestSolve, Step: 1, Set: func(v int) {
		s.profile.Set(settings.SolveSpeed.To(v))
	}})
}
