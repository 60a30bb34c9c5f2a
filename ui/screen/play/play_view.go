package play

import (
	"cmp"
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/method"
	"slidepuzzle/game/mode"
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

// playRooms is where the parts of the play screen go. Those that do not fit are empty.
type playRooms struct{ board, title, pause, reference, figures, stars, note, tools layout.Rect }

func playLayout(p screen.Page, aspect float64) (r playRooms) {
	if p.Wide() {
		var panel layout.Rect
		r.board, panel = screen.BesideBoard(p, aspect)
		ample := screen.Spare(panel.H, 532, 672)
		r.title = panel.CutTop(50+4*ample, 6+6*ample)
		r.pause = r.title.CutRight(screen.HeaderHeight, 6).Fit(1)
		r.figures = panel.CutTop(96+64*ample, 6+8*ample)
		r.reference = r.figures.CutLeft(r.figures.H, 20)
		r.stars, r.tools = panel.CutTop(28, 6+8*ample), panel.CutBottom(76+18*ample, 8+8*ample)
		r.note = panel
		return r
	}
	all := p.Inside()
	ample := screen.Spare(all.H-all.W/aspect, 150, 490)
	head, foot := 54+30*ample, 106+222*ample
	all = all.Middle(all.W, all.W/aspect+head+foot+2*p.Gap()+36)
	r.title = all.CutTop(head, p.Gap())
	r.reference, r.pause = r.title.CutLeft(head, 12), r.title.CutRight(screen.HeaderHeight, 6).Fit(1)
	r.figures = r.title.CutRight(170, 6)
	if r.note = all.CutBottom(foot, p.Gap()); foot < 220 {
		r.tools = r.note.CutRight(176, 6).Middle(176, 82)
	} else {
		r.tools = r.note.CutBottom(88, theme.Gap).Middle(340, 88)
	}
	if ample > 0.6 {
		r.stars = all.CutTop(28, 8)
	}
	r.board = all
	return r
}

func (s *Screen) View(p screen.Page) {
	rules, description := s.Game.Display(), s.Game.Mode().Describe(p.Language)
	rooms := playLayout(p, s.Art.Aspect())
	if rules.Wordless {
		rooms = rooms.wordless(p)
	}
	s.viewBoard(p, rooms.board)
	if s.ghost != nil && !s.Game.Paused() {
		s.ghost.viewBoard(p, rooms.reference, s.Art)
	} else {
		s.viewReference(p, rooms.reference)
	}
	if !rules.Wordless {
		s.viewTitle(p, rooms.title, description)
		s.viewFigures(p, rooms.figures)
		s.viewStars(p, rooms.stars)
		s.viewNote(p, rooms.note, description)
	}
	pause := s.button(p, settings.Pause, icon.Pause, true)
	if rules.Wordless {
		pause = screen.ExitButton(p, s.Nav)
	}
	p.IconButton(rooms.pause, pause)
	s.viewTools(p, rooms.tools)
	if s.Game.Paused() {
		s.viewPause(p, rooms.board, description)
	}
}

// wordless gives the picture the room of all that would need reading.
func (r playRooms) wordless(p screen.Page) playRooms {
	if p.Wide() {
		r.reference = layout.Rect{X: r.note.X, Y: r.reference.Y, W: r.note.W, H: r.note.Bottom() - r.reference.Y}.Fit(1)
	} else {
		r.tools = layout.Rect{X: r.board.X, Y: r.note.Y, W: r.board.W, H: r.tools.Bottom() - r.note.Y}.Middle(340, 88)
	}
	return r
}

func (s *Screen) viewBoard(p screen.Page, room layout.Rect) {
	tiles, rules := s.Motion.Board, s.Game.Display()
	v := board.Fit(p.Page, room, tiles.Size(), s.Art)
	if v.Numbers, v.Goal, v.Advice = screen.Numbering(s.Profile), s.Game.Grading().Goal, s.advice; rules.Numbered {
		v.Numbers = board.AllTiles
	} else if s.advice != nil {
		v.Numbers = board.Unfinished // hints name tiles by number
	} else if v.Numbers == board.Bare && s.fooled {
		v.Numbers = board.LookAlikes
	}
	if rules.Wordless {
		v.Numbers, v.Advice = board.LookAlikes, nil
	}
	if v.Tray(p.Page); s.Game.Paused() {
		return
	}
	state := p.Control(widget.Control{ID: screen.BoardID, Rect: v.Grid.Area(), PointerOnly: true, Pointer: s.touchBoard})
	switch {
	case s.Peeking():
		v.Whole(p.Page)
		if p.Now.Before(s.peekUntil) {
			p.ChangesAt(s.peekUntil)
		}
		return
	case s.Motion.Scattering(p.Now):
		v.Goal, v.Advice = method.Goal{}, nil
		v.Tiles(p.Page, &s.Motion)
		s.hand.Show(p.Page, v, state.Hovered)
		return
	}
	v.Tiles(p.Page, &s.Motion)
	s.hand.Show(p.Page, v, state.Hovered && s.Demo == nil)
	v.Places(p.Page, tiles)
	switch {
	case v.Advice != nil:
		v.Hint(p.Page, &s.Motion)
	case s.advice != nil:
		v.Arrow(p.Page, &s.Motion, s.advice.Move)
	case s.IsBeginner() && !s.hand.Holding():
		for _, m := range game.AllMoves() {
			v.Arrow(p.Page, &s.Motion, m)
		}
	}
}

// IsBeginner reports whether arrows should say, without a word, how to play:
// until the first move, in a player's first few games or levels.
func (s *Screen) IsBeginner() bool {
	const gamesToLearn = 3
	if s.Game.Moves() > 0 || s.Game.Display().Solution != nil || !s.Profile.Loaded() {
		return false
	}
	levels, _ := s.Profile.Player().Progress(journey.Levels())
	return len(s.Profile.Own())+levels < gamesToLearn
}

func (s *Screen) viewTitle(p screen.Page, r layout.Rect, d mode.Description) {
	id := s.Art.ID
	if s.Art.Err != nil {
		id = gallery.Numbers
	}
	r = r.Middle(r.W, 50)
	p.Label(r.CutTop(30, 0), cmp.Or(d.Title, screen.PictureTitle(p.Language, s.Gallery, id)), theme.Type{Size: 22, Weight: theme.Bold}, p.Text, widget.Left)
	p.Label(r, d.Kind, theme.Type{Size: 15}, p.Muted, widget.Left)
}

func (s *Screen) viewReference(p screen.Page, r layout.Rect) {
	p.Control(widget.Control{ID: "reference", Rect: r, PointerOnly: true, Pointer: s.holdPeek})
	switch shown := r.Fit(s.Art.Aspect()); {
	case s.Game.Setup().Surprise:
		screen.ViewUnknownPicture(p, shown)
	case s.Art.Image != nil:
		p.Shadow(shown, theme.Radius, 14, theme.Fade(theme.Shade, 0.5))
		p.Picture(shown, min(theme.Radius, r.W/8), s.Art.Image)
	case s.Art.Ready:
		screen.ViewThumbnail(p, s.Gallery, r, gallery.Numbers)
	}
}

func (s *Screen) viewFigures(p screen.Page, r layout.Rect) {
	var figures []screen.Figure
	if !s.Profile.On(settings.HideMoves) {
		figures = append(figures, screen.Figure{p.Say("common.moves"), strconv.Itoa(s.Game.Moves())})
	}
	if !s.Profile.On(settings.HideClock) && s.Game.Display().Figures == mode.MovesAndTime {
		figures = append(figures, screen.Figure{p.Say("common.time"), scores.Clock(s.Game.Elapsed())})
	}
	if !p.Wide() {
		screen.ViewFigures(p, r.Middle(r.W, 56), figures...)
		return
	}
	for i, cell := range r.Split(1, 2, 0)[:len(figures)] {
		screen.ViewFigure(p, cell, figures[i], widget.Left)
	}
}

// viewStars shows the most stars that can still be had, and in how many moves.
func (s *Screen) viewStars(p screen.Page, r layout.Rect) {
	if r.Empty() || s.Profile.On(settings.HideMoves) {
		return
	}
	earned, limits := s.Game.Stars(), s.Game.Limits()
	text := p.Say("play.for_finishing")
	switch {
	case earned == rating.MostStars && !s.Game.ParKnown():
		text = "" // the limit is about to be found
	case earned == rating.MostStars:
		text = p.Say("play.within", p.Count("moves", limits.Three))
	case earned > 1:
		text = p.Say("play.within", p.Count("moves", limits.Two))
	}
	p.Rating(r.CutLeft(3*26, theme.Gap).Middle(3*26, 26), earned, widget.Left)
	p.Label(r, text, theme.Type{Size: 15}, p.Muted, widget.Left)
}

// button makes the button of an action.
func (s *Screen) button(p screen.Page, action settings.Action, symbol icon.Icon, enabled bool) widget.Button {
	b := widget.Button{ID: string(action), Label: p.Say("action." + string(action)), Icon: symbol, Key: p.KeyLabel(action)}
	if enabled {
		b.Press = func() { s.do(action) }
	}
	return b
}

func (s *Screen) viewTools(p screen.Page, r layout.Rect) {
	undo, hint, peek := s.button(p, settings.Undo, icon.Undo, s.Game.CanUndo()), s.button(p, settings.Hint, icon.Hint, true), s.button(p, settings.Peek, icon.Picture, true)
	undo.Repeats, peek.Repeats, peek.Pointer = true, true, s.holdPeek
	if s.Game.Setup().Surprise {
		peek.Press, peek.Pointer = nil, nil
	}
	if _, hint.On = s.Game.Hint(); hint.On {
		hint.Press = s.Game.HideHint
	}
	switch rules := s.Game.Display(); {
	case rules.Help == mode.NoHints:
		hint.Label, hint.Icon = p.Say("play.show_me"), icon.Show
	case rules.Wordless:
		for i, cell := range r.Split(3, 1, 12) {
			p.IconButton(cell, []widget.Button{undo, hint, peek}[i])
		}
		return
	}
	p.Tools(r, undo, hint, peek)
}
