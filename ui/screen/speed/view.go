package speed

import (
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores/speed"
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

// The kinds of event, in the order of their buttons.
const (
	single = iota
	relay
	marathon
)

const (
	shortestMarathon = 2
	marathonStep     = 5
)

// View is part of [screen.Screen].
func (s *Screen) View(p screen.Page) {
	const roomyWidth, roomyHeight = 1000, 680 // at the usual size of text
	p.Primary = board.ID
	if p.Bounds.W >= roomyWidth*p.TextScale() && p.Bounds.H >= roomyHeight*p.TextScale() {
		s.showAllPanels(p)
	} else {
		s.showOnePanel(p)
	}
}

func (s *Screen) showAllPanels(p screen.Page) {
	const sideWidth, leastBoard = 260, 300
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
	v := board.Fit(p.Page, room, size, s.Gallery.Art(gallery.Numbers, screen.NoFrame, size))
	v.Fringe = s.Profile.On(settings.SpeedFringe)
	v.Tray(p.Page)
	v.FlatTiles(p.Page, &s.motion)
	s.hand.Offer(p.Page, v, p.Language)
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

// eventControls choose the size, the kind of event, and the length of a marathon.
func (s *Screen) eventControls(p screen.Page) []view.Element {
	choose := func(event speed.Event) {
		s.chooseEvent(event)
		if !s.browsing {
			p.Router.Blur(p.Page) // or the control just clicked would take the arrows from the board
		}
	}
	kinds := view.Options(p.Say("speed.single"), p.Say("speed.relay"), p.Say("speed.marathon"))
	controls := []view.Element{
		view.Stepper("size", p.Say("shared.size"), p.Size(s.event.Size), func(step int) {
			choose(withSizeStepped(s.event, step))
		}),
		view.Choice("event", p.Say("speed.event"), kinds, kindOf(s.event), func(kind int) {
			choose(eventOfKind(kind, s.event.Size))
		}),
	}
	if s.event.Marathon > 0 {
		boards := view.Stepper("boards", p.Say("speed.boards"), p.Number(s.event.Marathon), func(step int) {
			choose(withLengthStepped(s.event, step))
		})
		controls = append(controls, boards)
	}
	return controls
}

func kindOf(event speed.Event) int {
	switch {
	case event.Relay:
		return relay
	case event.Marathon > 0:
		return marathon
	default:
		return single
	}
}

func eventOfKind(kind int, size game.Size) speed.Event {
	event := speed.Event{Size: size, Relay: kind == relay}
	if kind == marathon {
		event.Marathon = marathonStep
	}
	return event
}

func withSizeStepped(event speed.Event, step int) speed.Event {
	side := event.Size.Cols + step
	event.Size = game.Square(min(game.MaxSide, max(game.MinSide, side)))
	return event
}

// withLengthStepped goes to the next multiple of marathonStep.
func withLengthStepped(event speed.Event, step int) speed.Event {
	length := (event.Marathon/marathonStep + step) * marathonStep
	event.Marathon = min(speed.LongestMarathon, max(shortestMarathon, length))
	return event
}
