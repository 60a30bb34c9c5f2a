package play

import (
	"strconv"

	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

func (s *sliding) drawTiles(p screen.Page, v board.View) {
	v.Numbers = s.numbering()
	scattering := s.Motion.Scattering(p.Now)
	if !scattering {
		v.Goal = s.Game.Grading().Goal
	}
	if !scattering && !s.Game.Display().Wordless {
		v.Advice = s.advice
	}

	s.drawFaces(p.Page, v, &s.Motion)
	s.hand.Description = p.KeysByEar()
	s.hand.Offer(p.Page, v, p.Language)
	p.Primary = board.ID
	if !scattering {
		s.drawMarks(p, v)
	}
}

// drawFaces draws the tiles of the player's board, or of the ghost's.
func (s *sliding) drawFaces(p *widget.Page, v board.View, m *board.Motion) {
	if !s.Game.Display().Flat {
		v.Tiles(p, m)
		return
	}
	v.Fringe = s.Profile.On(settings.SpeedFringe)
	v.FlatTiles(p, m)
}

func (s *sliding) drawMarks(p screen.Page, v board.View) {
	v.Places(p.Page, s.Motion.Board)
	switch {
	case v.Advice != nil:
		v.Hint(p.Page, &s.Motion)
	case s.advice != nil:
		v.Arrow(p.Page, &s.Motion, s.advice.Move)
	case s.isBeginner() && !s.hand.Holding():
		for _, move := range game.AllMoves() {
			v.Arrow(p.Page, &s.Motion, move)
		}
	}
}

func (s *sliding) drawWhole(p screen.Page, v board.View) {
	v.Whole(p.Page)
}

func (s *sliding) numbering() board.Numbering {
	chosen := screen.Numbering(s.Profile)
	switch {
	case s.Game.Display().Wordless:
		return board.LookAlikes
	case s.Game.Display().Numbered:
		return board.AllTiles
	case s.advice != nil: // hints name tiles by number
		return board.Unfinished
	case chosen == board.Bare && s.lookedFinished:
		return board.LookAlikes
	default:
		return chosen
	}
}

// isBeginner reports whether arrows should say, without a word, how to play:
// until the first move, in a player's first few games. A level teaches by itself.
func (s *sliding) isBeginner() bool {
	const gamesToLearn = 3
	if s.Game.Moves() > 0 || !s.Game.CanSolve() || !s.Profile.Loaded() {
		return false
	}
	levels, _ := s.Profile.Player().Progress(journey.Levels())
	return len(s.Profile.Own())+levels < gamesToLearn
}

func hasFiguresInHead(p screen.Page) bool {
	return !p.Wide() && p.TextScale() == 1
}

func (s *sliding) headFigures(p screen.Page) view.Element {
	return view.If(hasFiguresInHead(p), view.Padded(theme.Gap, 0, s.figuresInLine(p)))
}

// body puts the note first where room is short, so that a hint's move is always in view.
func (s *sliding) body(p screen.Page) view.Element {
	const pictureSide = 144
	picture := s.reference(p)
	if s.ghost != nil {
		picture = view.Canvas(s.drawGhost)
	}
	picture.Size(pictureSide, pictureSide).Aspect(0)

	// Peek shows the picture, but nothing else shows the ghost.
	below := view.If(p.Wide() || hasRoomUnderBoard(p, s.Art) || s.ghost != nil, picture)

	note, isUrgent := s.note(p)
	figuresInLine := view.If(!hasFiguresInHead(p), s.figuresInLine(p))
	switch {
	case isRoomy(p):
		figures := view.Column(s.figures(p)...).Gap(theme.Tight)
		stars := view.If(s.advice == nil, s.stars(p)) // a long hint needs their room
		return view.Column(view.Row(picture, figures).Gap(theme.Section), stars, view.Grow(note))
	case isUrgent:
		return view.Column(note, figuresInLine, s.stars(p), below)
	default:
		return view.Column(figuresInLine, s.stars(p), note, below)
	}
}

// drawGhost draws the ghost's board, which is hidden whenever the player's is.
func (s *sliding) drawGhost(p *widget.Page, room layout.Rect) {
	v := board.Fit(p, room, s.Motion.Board.Size(), s.Art)
	v.Numbers = board.NoTiles
	v.Tray(p)
	if !s.Game.Paused() {
		s.drawFaces(p, v, &s.ghost.motion)
	}
}

func (s *sliding) showsMoves() bool {
	return !s.Profile.On(settings.HideMoves)
}

func (s *sliding) showsTime() bool {
	return s.Game.Display().Figures == mode.MovesAndTime && !s.Profile.On(settings.HideClock)
}

func (s *sliding) figures(p screen.Page) []view.Element {
	return []view.Element{
		view.If(s.showsMoves(), view.Figure(p.Say("common.moves"), strconv.Itoa(s.Game.Moves()), widget.Left)),
		view.If(s.showsTime(), view.Figure(p.Say("common.time"), scores.Clock(s.Game.Elapsed()), widget.Left)),
	}
}

func (s *sliding) figuresInLine(p screen.Page) view.Element {
	moves := view.Text(p.Count("moves", s.Game.Moves())).Style(theme.Heading)
	clock := view.Text(scores.Clock(s.Game.Elapsed())).Style(theme.Heading)
	return view.Row(view.Grow(view.If(s.showsMoves(), moves)), view.If(s.showsTime(), clock)).Gap(theme.Section)
}

// stars shows the most stars that can still be had, and in how many moves.
func (s *sliding) stars(p screen.Page) view.Element {
	if !s.showsMoves() {
		return nil
	}
	earned := s.Game.Stars()
	limits := s.Game.Limits()

	var terms string
	switch {
	case earned == rating.MostStars && !s.Game.ParKnown(): // the limit is about to be found
	case earned == rating.MostStars:
		terms = p.Count("within_moves", limits.Three)
	case earned == rating.TwoStars:
		terms = p.Count("within_moves", limits.Two)
	default:
		terms = p.Say("play.for_finishing")
	}
	return view.Row(p.Stars(earned, theme.Lead), view.Grow(view.Detail(terms))).NoStack()
}

func (s *sliding) tools(p screen.Page) []*view.Pressable {
	undo := s.actionButton(p, settings.Undo, icon.Undo, s.toolKind()).Repeats().Enabled(s.Game.CanUndo())
	return []*view.Pressable{undo, s.hintTool(p)}
}

func (s *sliding) hintTool(p screen.Page) *view.Pressable {
	if !s.Game.Display().Help.GivesHints() {
		return s.namedActionButton(p, settings.Hint, p.Say("play.show_me"), icon.Show, s.toolKind())
	}
	_, showing := s.Game.Hint()
	if showing {
		return s.toolKind()(string(settings.Hint), p.Say("action.hint"), icon.Hint, s.Game.HideHint).On(true)
	}
	return s.actionButton(p, settings.Hint, icon.Hint, s.toolKind())
}

func (s *sliding) menuButtons(p screen.Page) []view.Element {
	copyDeal := labelled("copy", p.Say("play.copy_deal"), icon.Copy, s.CopyToClipboard)
	return []view.Element{s.solutionButton(p), copyDeal.Shortcut(screen.Shortcut("C"))}
}

func (s *sliding) solutionButton(p screen.Page) view.Element {
	if s.Game.CanSolve() {
		return labelled("solve", p.Say("play.solve"), icon.Solve, s.showSolution)
	}
	return labelled("solve", p.Say("play.show_me"), icon.Show, s.showSolution)
}
