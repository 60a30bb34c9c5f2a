package speed

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// panel is one of the three parts of the results.
type panel int

const (
	averagesPanel panel = iota
	solvesPanel
	splitsPanel
)

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	// The least window that holds every panel, at the usual size of text.
	const (
		roomyWidth  = 1000
		roomyHeight = 680
	)
	p.Primary = board.ID
	if p.Bounds.W >= roomyWidth*p.TextScale() && p.Bounds.H >= roomyHeight*p.TextScale() {
		s.showAllPanels(p)
	} else {
		s.showOnePanel(p)
	}
}

func (s *Screen) showAllPanels(p screen.Page) {
	const (
		sideWidth  = 260
		leastBoard = 300
	)
	tiles := view.Canvas(func(_ *widget.Page, room layout.Rect) {
		s.drawBoard(p, room)
	})
	left := view.Column(
		s.averages(p),
		view.Grow(view.Panel(view.Grow(view.Scroll("solves", s.solveList(p)))).Padding(theme.Gap, theme.Gap)),
	)
	middle := view.Column(
		view.Grow(view.AtLeast(leastBoard, leastBoard, tiles)),
		view.Detail(s.guidance(p)).Centre(),
	)
	right := view.Column(
		s.clock(p),
		view.Grow(view.Panel(view.Grow(view.Scroll("splits", s.splits(p))))),
	)
	view.Screen{
		Title:   p.Say("speed.title"),
		Back:    s.BackButton(),
		Actions: append(s.eventControls(p), s.dealButton(p), s.optionsMenu(p)),
		Body: view.Row(
			view.Width(sideWidth, left),
			view.Grow(middle),
			view.Width(sideWidth, right),
		).Stretch().Gap(theme.Pad),
	}.Show(p.Page)
}

func (s *Screen) showOnePanel(p screen.Page) {
	names := view.Options(p.Say("speed.averages"), p.Say("speed.solves"), p.Say("speed.splits"))
	tabs := view.Tabs("panel", p.Say("speed.results"), names, int(s.tab), func(index int) {
		s.tab = panel(index)
	})
	var results view.Element
	switch s.tab {
	case averagesPanel:
		results = s.averages(p)
	case solvesPanel:
		results = s.solveList(p)
	case splitsPanel:
		results = view.Panel(s.splits(p))
	}

	view.Stage{
		Title: p.Say("speed.title"),
		Board: func(_ *widget.Page, room layout.Rect) { s.drawBoard(p, room) },
		Back:  s.BackButton(),
		Head: view.Row(
			view.Grow(view.Heading(p.Say("speed.title"))),
			s.dealButton(p),
			s.optionsMenu(p),
		).NoStack(),
		Body: view.Column(
			s.clock(p),
			view.Detail(s.guidance(p)).Centre(),
			view.Column(s.eventControls(p)...),
			tabs,
			results,
		),
	}.Show(p.Page)
}

func (s *Screen) drawBoard(p screen.Page, room layout.Rect) {
	size := s.motion.Board.Size()
	puzzle := board.Fit(p.Page, room, size, s.Gallery.Art(gallery.Numbers, screen.NoFrame, size))
	puzzle.Fringe = s.Profile.On(settings.SpeedFringe)
	puzzle.Tray(p.Page)
	puzzle.FlatTiles(p.Page, &s.motion)
	s.hand.Offer(p.Page, puzzle, p.Language)
}

// guidance says what to do next.
func (s *Screen) guidance(p screen.Page) string {
	switch {
	case s.game.Won():
		return p.Say("speed.next")
	case s.hovers() && !s.hover.begun:
		return p.Say("speed.aim")
	case s.hovers():
		return p.Say("speed.suspend")
	case !s.game.Started():
		return p.Say("speed.first_move")
	default:
		return p.Say("speed.give_up")
	}
}

func (s *Screen) dealButton(p screen.Page) view.Element {
	return view.IconButton("deal", p.Say("speed.deal"), icon.Deal, s.dealNext).Shortcut(p.Say("common.space")).Repeats()
}

func (s *Screen) optionsMenu(p screen.Page) view.Element {
	return view.Menu(
		view.IconButton("options", p.Say("speed.options"), icon.Menu, nil),
		view.MenuItem{
			ID:     "hover",
			Label:  p.Say("speed.hover"),
			Icon:   icon.Touch,
			Chosen: s.hovers(),
			Press:  func() { s.Profile.Flip(settings.SpeedHover) },
		},
		view.MenuItem{
			ID:     "colours",
			Label:  p.Say("speed.fringe"),
			Icon:   icon.Look,
			Chosen: s.Profile.On(settings.SpeedFringe),
			Press:  func() { s.Profile.Flip(settings.SpeedFringe) },
		},
		view.MenuItem{ID: "same_deal", Label: p.Say("speed.same_deal"), Icon: icon.Restart, Press: s.dealAgain},
		view.MenuItem{ID: "copy_deal", Label: p.Say("speed.copy_deal"), Icon: icon.Copy, Press: s.copyDeal},
	)
}
