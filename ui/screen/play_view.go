package screen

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
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

const boardID = "board"

// playRooms is where the parts of the play screen go. Those that do not fit are empty.
type playRooms struct{ board, title, pause, reference, figures, stars, note, tools layout.Rect }

func playLayout(p page, aspect float64) (r playRooms) {
	if p.Wide() {
		var panel layout.Rect
		r.board, panel = besideBoard(p, aspect)
		ample := spare(panel.H, 532, 672)
		r.title = panel.CutTop(50+4*ample, 6+6*ample)
		r.pause = r.title.CutRight(headerHeight, 6).Fit(1)
		r.figures = panel.CutTop(96+64*ample, 6+8*ample)
		r.reference = r.figures.CutLeft(r.figures.H, 20)
		r.stars, r.tools = panel.CutTop(28, 6+8*ample), panel.CutBottom(76+18*ample, 8+8*ample)
		r.note = panel
		return r
	}
	all := p.inside()
	ample := spare(all.H-all.W/aspect, 150, 490)
	head, foot := 54+30*ample, 106+222*ample
	all = all.Middle(all.W, all.W/aspect+head+foot+2*p.gap()+36)
	r.title = all.CutTop(head, p.gap())
	r.reference, r.pause = r.title.CutLeft(head, 12), r.title.CutRight(headerHeight, 6).Fit(1)
	r.figures = r.title.CutRight(170, 6)
	if r.note = all.CutBottom(foot, p.gap()); foot < 220 {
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

func (s *play) view(p page) {
	rules, description := s.game.Rules(), s.game.Mode().Describe(p.Language)
	rooms := playLayout(p, s.art.Aspect())
	if rules.Wordless {
		rooms = rooms.wordless(p)
	}
	s.viewBoard(p, rooms.board)
	if s.ghost != nil && !s.game.Paused() {
		s.ghost.viewBoard(p, rooms.reference, s.art)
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
		pause = s.nav.exitButton(p)
	}
	p.IconButton(rooms.pause, pause)
	s.viewTools(p, rooms.tools)
	if s.game.Paused() {
		s.viewPause(p, rooms.board, description)
	}
}

// wordless gives the picture the room of all that would need reading.
func (r playRooms) wordless(p page) playRooms {
	if p.Wide() {
		r.reference = layout.Rect{X: r.note.X, Y: r.reference.Y, W: r.note.W, H: r.note.Bottom() - r.reference.Y}.Fit(1)
	} else {
		r.tools = layout.Rect{X: r.board.X, Y: r.note.Y, W: r.board.W, H: r.tools.Bottom() - r.note.Y}.Middle(340, 88)
	}
	return r
}

func (s *play) viewBoard(p page, room layout.Rect) {
	tiles, rules := s.motion.Board, s.game.Rules()
	v := board.Fit(p.Page, room, tiles.Size(), s.art)
	if v.Numbers, v.Goal, v.Advice = numbering(s.profile), rules.Goal, s.advice; rules.Numbers {
		v.Numbers = board.AllTiles
	} else if s.advice != nil {
		v.Numbers = board.Unfinished // hints name tiles by number
	} else if v.Numbers == board.Bare && s.fooled {
		v.Numbers = board.LookAlikes
	}
	if rules.Wordless {
		v.Numbers, v.Advice = board.LookAlikes, nil
	}
	if v.Tray(p.Page); s.game.Paused() {
		return
	}
	state := p.Control(widget.Control{ID: boardID, Rect: v.Grid.Area(), PointerOnly: true, Pointer: s.touchBoard})
	switch {
	case s.peeking():
		v.Whole(p.Page)
		if p.Now.Before(s.peekUntil) {
			p.ChangesAt(s.peekUntil)
		}
		return
	case s.motion.Scattering(p.Now):
		v.Goal, v.Advice = method.Goal{}, nil
		v.Tiles(p.Page, &s.motion)
		s.hand.Show(p.Page, v, state.Hovered)
		return
	}
	v.Tiles(p.Page, &s.motion)
	s.hand.Show(p.Page, v, state.Hovered && s.demo == nil)
	v.Places(p.Page, tiles)
	switch {
	case v.Advice != nil:
		v.Hint(p.Page, &s.motion)
	case s.advice != nil:
		v.Arrow(p.Page, &s.motion, s.advice.Move)
	case s.isBeginner() && !s.hand.Holding():
		for _, m := range game.AllMoves() {
			v.Arrow(p.Page, &s.motion, m)
		}
	}
}

// isBeginner reports whether arrows should say, without a word, how to play:
// until the first move, in a player's first few games or levels.
func (s *play) isBeginner() bool {
	const gamesToLearn = 3
	if s.game.Moves() > 0 || s.game.Rules().IsSetProblem() || !s.profile.Loaded() {
		return false
	}
	levels, _ := s.profile.Player().Progress(journey.Levels())
	return len(s.profile.Own())+levels < gamesToLearn
}

func (s *play) viewTitle(p page, r layout.Rect, d mode.Description) {
	id := s.art.ID
	if s.art.Err != nil {
		id = gallery.Numbers
	}
	r = r.Middle(r.W, 50)
	p.Label(r.CutTop(30, 0), cmp.Or(d.Title, pictureTitle(p.Language, s.gallery, id)), theme.Type{Size: 22, Weight: theme.Bold}, p.Text, widget.Left)
	p.Label(r, d.Kind, theme.Type{Size: 15}, p.Muted, widget.Left)
}

func (s *play) viewReference(p page, r layout.Rect) {
	p.Control(widget.Control{ID: "reference", Rect: r, PointerOnly: true, Pointer: s.holdPeek})
	switch shown := r.Fit(s.art.Aspect()); {
	case s.game.Rules().Veiled:
		viewUnknownPicture(p, shown)
	case s.art.Image != nil:
		p.Shadow(shown, theme.Radius, 14, theme.Fade(theme.Shade, 0.5))
		p.Picture(shown, min(theme.Radius, r.W/8), s.art.Image)
	case s.art.Ready:
		viewThumbnail(p, s.gallery, r, gallery.Numbers)
	}
}

func (s *play) viewFigures(p page, r layout.Rect) {
	var figures []figure
	if !s.profile.On(settings.HideMoves) {
		figures = append(figures, figure{p.Say("common.moves"), strconv.Itoa(s.game.Moves())})
	}
	if !s.profile.On(settings.HideClock) && !s.game.Rules().Untimed {
		figures = append(figures, figure{p.Say("common.time"), scores.Clock(s.game.Elapsed())})
	}
	if !p.Wide() {
		viewFigures(p, r.Middle(r.W, 56), figures...)
		return
	}
	for i, cell := range r.Split(1, 2, 0)[:len(figures)] {
		viewFigure(p, cell, figures[i], widget.Left)
	}
}

// viewStars shows the most stars that can still be had, and in how many moves.
func (s *play) viewStars(p page, r layout.Rect) {
	if r.Empty() || s.profile.On(settings.HideMoves) {
		return
	}
	earned, limits := s.game.Stars(), s.game.Limits()
	text := p.Say("play.for_finishing")
	switch {
	case earned == rating.MostStars && !s.game.ParKnown():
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
func (s *play) button(p page, action settings.Action, symbol icon.Icon, enabled bool) widget.Button {
	b := widget.Button{ID: string(action), Label: p.Say("action." + string(action)), Icon: symbol, Key: p.keyLabel(action)}
	if enabled {
		b.Press = func() { s.do(action) }
	}
	return b
}

func (s *play) viewTools(p page, r layout.Rect) {
	undo, hint, peek := s.button(p, settings.Undo, icon.Undo, s.game.CanUndo()), s.button(p, settings.Hint, icon.Hint, true), s.button(p, settings.Peek, icon.Picture, true)
	undo.Repeats, peek.Repeats, peek.Pointer = true, true, s.holdPeek
	if s.game.Rules().Veiled {
		peek.Press, peek.Pointer = nil, nil
	}
	if _, hint.On = s.game.Hint(); hint.On {
		hint.Press = s.game.HideHint
	}
	switch rules := s.game.Rules(); {
	case rules.Hints == mode.Withheld:
		hint.Label, hint.Icon = p.Say("play.show_me"), icon.Show
	case rules.Wordless:
		for i, cell := range r.Split(3, 1, 12) {
			p.IconButton(cell, []widget.Button{undo, hint, peek}[i])
		}
		return
	}
	p.Tools(r, undo, hint, peek)
}
