package screen

import (
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/solver"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

const boardID = "board"

// playRooms is where the parts of the play screen go.
type playRooms struct {
	board, reference, figures, message, buttons layout.Rect
	buttonsPerRow                               int
}

func playLayout(p page, aspect float64) playRooms {
	if p.Wide() {
		board, panel := besideBoard(p, aspect)
		spare := panelSpare(panel)
		return playRooms{
			board: board, buttonsPerRow: 2,
			reference: panel.CutTop(76+40*spare, theme.Gap), figures: panel.CutTop(66+22*spare, theme.Gap),
			buttons: panel.CutBottom(212+40*spare, theme.Gap), message: panel,
		}
	}
	all := p.Bounds.Inset(margin(p), margin(p))
	spare := min(1, max(0, (all.H-all.W/aspect-180)/140))
	head, message, foot := 60+32*spare, 42+26*spare, 74+22*spare
	all = all.Middle(all.W, all.W/aspect+head+message+foot+3*theme.Gap)
	figures := all.CutTop(head, theme.Gap)
	return playRooms{
		reference: figures.CutLeft(figures.W*0.42, theme.Gap), figures: figures, buttonsPerRow: 5,
		buttons: all.CutBottom(foot, 4), message: all.CutBottom(message, 4), board: all,
	}
}

func (s *play) view(p page) {
	rooms, g := playLayout(p, s.art.Aspect()), s.game
	s.viewBoard(p, rooms.board)
	s.viewReference(p, rooms.reference)
	viewMovesAndTime(p, rooms.figures, strconv.Itoa(g.Moves()), p.Par(g.Par()), scores.Clock(g.Elapsed()))
	if g.Solving() {
		s.viewSolveSpeed(p, rooms.message)
	} else {
		heading, text := s.message(p)
		viewMessage(p, rooms.message, heading, text)
	}
	p.Buttons(rooms.buttons, rooms.buttonsPerRow, min(8, rooms.buttons.H/12), s.buttons(p, p.Wide())...)
}

func (s *play) viewBoard(p page, room layout.Rect) {
	tiles := s.game.Board()
	v := board.Tray(p.Page, room, tiles.Size(), s.art, s.profile.On(settings.Numbers) || s.game.Rules().Numbers)
	s.grid = v.Grid
	if s.game.Paused() {
		s.viewPaused(p, v.Grid.Area())
		return
	}
	state := p.Control(widget.Control{
		ID: boardID, Rect: v.Grid.Area(), PointerOnly: true, Pointer: func(e input.Event) { s.touchBoard(v.Grid, e) },
	})
	if s.peeking() {
		v.Whole(p.Page, tiles.GapHome(), 1, 0)
		if p.Now.Before(s.peekUntil) {
			p.ChangesAt(s.peekUntil)
		}
		return
	}
	v.Tiles(p.Page, &s.motion)
	s.viewTouched(p, v, state.Hovered)
	if hint, ok := s.game.Hint(); ok {
		if tile, sign := signFor(hint.Step); sign != "" && tiles.Tile(hint.Step.Target) != tile {
			v.Sign(p.Page, hint.Step.Target, p.Say(sign, strconv.Itoa(tile)), "●")
		}
		v.Advice(p.Page, &s.motion, hint.Move)
	} else if s.needsShowing() && !s.grip.dragged {
		for _, m := range game.AllMoves() {
			if cell, ok := tiles.Source(m); ok {
				v.Arrow(p.Page, v.Grid.CellRect(cell), m)
			}
		}
	}
}

// needsShowing reports whether arrows should say, without a word, how to play:
// until the first move, in a player's first few games.
func (s *play) needsShowing() bool {
	const gamesToLearn = 3
	return s.game.Moves() == 0 && s.profile.Revision() > 0 && len(s.profile.Entries()) < gamesToLearn
}

// signFor returns the tile that a step brings to its target, and the key of what to write there.
func signFor(step solver.Step) (tile int, key string) {
	switch step.Goal {
	case solver.Place, solver.TurnIn:
		return step.Tile, "step.here"
	case solver.ParkFirst:
		return step.Tile, "step.park_here"
	case solver.ParkSecond, solver.Untangle:
		return step.Partner, "step.park_here"
	default:
		return 0, ""
	}
}

// viewTouched lights the tiles that a click would slide, and dims a refused
// one for those who have turned its shake off.
func (s *play) viewTouched(p page, v board.View, hovered bool) {
	at := p.Router.PointerAt()
	pushed, _ := v.Grid.CellAt(at)
	if s.grip.held {
		pushed, hovered = s.grip.cell, true
	}
	_, count := s.game.CanPush(pushed)
	for cell := range v.Grid.Size.Cells() {
		r := v.TileRect(p.Page, s.motion.Place(cell, p.Now, p.ReducedMotion))
		if _, slides := s.motion.PushedWith(pushed, cell); slides && hovered && count > 0 {
			p.Outline(r, v.Radius(), 2.5, theme.Fade(theme.White, 0.9))
			p.Hand = true
		}
		if p.ReducedMotion && s.motion.Board.Tile(cell) == s.motion.Shaken && p.Now.Before(s.motion.ShakenAt.Add(board.ShakeTime)) {
			p.Fill(r, v.Radius(), theme.Fade(theme.Shade, 0.6))
		}
	}
}

func (s *play) viewPaused(p page, area layout.Rect) {
	resume := func() { s.game.SetPaused(false) }
	p.Control(widget.Control{ID: "paused", Rect: area, PointerOnly: true, Press: resume})
	box := layout.Around(area.Centre(), 200, 116)
	p.Label(box.CutTop(54, theme.Gap), p.Say("play.paused"), theme.Figure, p.Text, widget.Centre)
	p.Button(box, widget.Button{ID: "resume", Label: p.Say("play.resume"), Look: widget.Primary, Press: resume})
}

func (s *play) viewReference(p page, r layout.Rect) {
	size, id := s.game.Board().Size(), s.art.ID
	thumb := r.CutLeft(r.H, theme.Pad-2)
	p.Control(widget.Control{ID: "reference", Rect: thumb, PointerOnly: true, Pointer: s.holdPeek})
	if s.art.Image != nil {
		p.Picture(thumb.Fit(s.art.Aspect()), theme.Radius-3, s.art.Image)
	} else if s.art.Ready {
		id = gallery.Numbers
		viewThumbnail(p, s.gallery, thumb, id)
	}
	kind := s.game.Mode().Describe(p.Language).Kind
	lines := r.Middle(r.W, 76).Split(1, 3, 0)
	p.Label(lines[0], pictureTitle(p.Language, s.gallery, id), theme.Heading, p.Text, widget.Left)
	p.Label(lines[1], kind, theme.Small, p.Muted, widget.Left)
	p.Label(lines[2], p.bestLabel(s.profile, size, true), theme.Small, p.Muted, widget.Left)
}

// message is the one thing most worth saying now.
func (s *play) message(p page) (heading, text string) {
	hint, hinted := s.game.Hint()
	lesson := s.game.Rules().Guided
	switch {
	case s.game.Paused():
	case lesson && s.game.Moves() == 0:
		return p.Say("home.learn"), s.game.Mode().Describe(p.Language).Task
	case lesson && hinted:
		return p.Say("home.learn"), p.Lesson(hint.Step)
	case hinted:
		return p.Say("action.hint"), p.Step(hint.Step)
	case s.art.HasLookAlikes():
		return p.Say("action.numbers"), p.Say("play.look_alike")
	case s.needsShowing():
		return p.Say("play.how_title"), p.Say("play.how")
	case s.game.Assisted():
		return p.Say("play.assisted_title"), p.Say("play.assisted")
	}
	return "", ""
}

func (s *play) viewSolveSpeed(p page, r layout.Rect) {
	speed := settings.SolveSpeed.In(s.profile.Settings)
	label := p.Say("play.speed", strconv.Itoa(speed))
	if r.H >= 84 {
		r.H = 84
		p.Fill(r, theme.Radius, p.Panel)
		r = r.Inset(theme.Pad, theme.Gap)
		p.Label(r.CutTop(24, 0), label, theme.Caption, p.Link, widget.Left)
	} else {
		p.Label(r.CutLeft(r.W*0.45, theme.Gap), label, theme.Strong, p.Text, widget.Centre)
	}
	p.Slider(r, widget.Slider{ID: "speed", Value: speed, Min: 1, Max: settings.FastestSolve, Step: 1, Set: func(v int) {
		s.profile.Set(settings.SolveSpeed.To(v))
	}})
}

func (s *play) buttons(p page, withKeys bool) []widget.Button {
	playing, lesson := !s.game.Paused(), s.game.Rules().Guided
	button := func(action settings.Action, enabled bool) widget.Button {
		b := widget.Button{ID: string(action), Label: p.Say("action." + string(action)), Repeats: action == settings.Undo || action == settings.Peek}
		if enabled {
			b.Press = func() { s.do(action) }
		}
		if withKeys {
			b.Note = p.keyLabel(action)
		}
		return b
	}
	peek, numbers := button(settings.Peek, playing), button(settings.ShowNumbers, s.art.Image != nil && !lesson)
	pause := button(settings.Pause, true)
	solve := widget.Button{ID: "solve", Label: p.Say("play.solve"), On: s.game.Solving()}
	menu := widget.Button{ID: "menu", Label: p.Say("common.menu"), Press: s.nav.home}
	share := shareButton(p, s.nav, s.game.Setup().Board)
	numbers.On = numbers.Press != nil && s.profile.On(settings.Numbers)
	if playing {
		peek.Pointer, solve.Press = s.holdPeek, s.toggleSolving
	} else {
		pause.Label = p.Say("play.resume")
	}
	if s.game.Solving() {
		solve.Label = p.Say("play.stop")
	}
	if withKeys {
		menu.Note, solve.Note, share.Note = "Esc", widget.NoNote, widget.NoNote
	}
	return []widget.Button{
		button(settings.Hint, playing && !lesson), solve, button(settings.Undo, s.game.CanUndo()), peek, numbers, pause,
		button(settings.SameDeal, true), button(settings.NewDeal, true), share, menu,
	}
}
