package play

import (
	"strconv"

	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
)

// note is the one thing most worth saying now. It is urgent if it matters more than the figures.
func (s *sliding) note(p screen.Page) (note view.Element, isUrgent bool) {
	level, isLevel := s.Game.Level()
	coachLine := s.coachLine(p)
	switch {
	case s.Game.Solving():
		return s.solvingNote(p), true
	case s.explainingCost:
		return s.hintCostNote(p), true
	case s.demo != nil:
		return s.demoNote(p), true
	case s.advice != nil:
		return s.hintNote(p, coachLine), true
	case coachLine != nil:
		return card(p, coachLine), true
	case s.ghost != nil:
		return s.ghost.note(p, s.Game), false
	case isLevel:
		return s.levelNote(p, level), true
	case s.Game.Practice() != "" && s.Game.Moves() == 0:
		how := view.If(s.isBeginner(), view.Detail(p.Say("play.how")))
		return card(p, view.Heading(p.Say("play.practice_title")), view.Text(s.whyPractice(p)), how), true
	case s.isBeginner():
		return s.howToPlayNote(p), true
	default:
		return s.progressNote(p), s.lookedFinished
	}
}

// card is the panel of a note, with narrow margins where room is short.
func card(p screen.Page, parts ...view.Element) *view.Surface {
	const closeGap = 6
	panel := view.Panel(view.Column(parts...).Gap(closeGap))
	if isRoomy(p) {
		return panel.Padding(theme.Pad, theme.Gap)
	}
	return panel.Padding(theme.Gap, closeGap)
}

// adviceText has the move first, and then its reason.
func (s *sliding) adviceText(p screen.Page) view.Element {
	hint := p.Advice(*s.advice)
	move := view.Heading(hint.Move).Accent()
	if isRoomy(p) {
		move.Style(theme.Title)
	}
	return view.Column(
		move,
		view.Text(hint.Title).Style(theme.Strong),
		view.Text(hint.Why),
		view.Text(hint.How),
	).Gap(theme.Tight)
}

func (s *sliding) hintNote(p screen.Page, coachLine view.Element) view.Element {
	if coachLine != nil {
		return card(p, s.adviceText(p), view.Divider(), coachLine)
	}
	staysOn := s.Game.HintsStayOn()
	showStep := view.Button("show_step", p.Say("play.show_me"), s.showStep).Padding(theme.Gap, theme.Tight)
	return card(p,
		s.adviceText(p),
		view.Spacer(),
		view.Even(showStep.Icon(icon.Show), s.lessonButton(p, journey.LessonFor(*s.advice))),
		view.Toggle("hints_on", p.Say("play.keep_hints_on"), staysOn, func() { s.Game.KeepHintsOn(!staysOn) }),
	)
}

func (s *sliding) lessonButton(p screen.Page, lesson journey.Lesson) view.Element {
	button := labelled("lesson", p.Say("play.lesson"), icon.Review, func() { s.Nav.ShowLesson(lesson) })
	return button.Padding(theme.Gap, theme.Tight)
}

func (s *sliding) hintCostNote(p screen.Page) view.Element {
	decline := func() { s.explainingCost = false }
	return card(p,
		view.Text(p.Say("play.hint_cost")).Style(theme.Label),
		view.Spacer(),
		view.Button("take_hint", p.Say("play.take_hint"), s.askForHint).Icon(icon.Hint).Primary().StartFocus(true),
		view.Button("no_hint", p.Say("play.no_hint"), decline),
	).Lit(true)
}

func (s *sliding) howToPlayNote(p screen.Page) view.Element {
	title := p.Say("play.how_title")
	text := p.Say("play.how")
	if isRoomy(p) {
		return card(p, view.Grow(view.Placeholder(icon.Touch, title, text, nil)), s.remark(p))
	}
	return card(p, view.Heading(title), view.Text(text), s.remark(p))
}

func (s *sliding) stopButton(p screen.Page) view.Element {
	return view.Button("stop", p.Say("play.stop"), s.interrupt).Icon(icon.Stop).Shortcut("Esc")
}

func (s *sliding) demoNote(p screen.Page) view.Element {
	if s.advice != nil {
		return card(p, s.adviceText(p), view.Spacer(), s.stopButton(p))
	}
	return card(p, view.Heading(p.Say("play.watch")), view.Text(p.Say("play.then_you")), view.Spacer(), s.stopButton(p))
}

func (s *sliding) solvingNote(p screen.Page) view.Element {
	speed := settings.SolveSpeed.In(s.Profile.Settings)
	scale := view.Scale{Min: 1, Max: settings.FastestSolve, Step: 1, Now: speed}
	setSpeed := func(wanted int) { s.Profile.Set(settings.SolveSpeed.To(wanted)) }
	return card(p,
		s.stopButton(p),
		view.Text(p.Say("play.speed")).Style(theme.Strong),
		view.Slider("speed", p.Say("play.speed"), strconv.Itoa(speed), scale, setSpeed),
	)
}

func (s *sliding) levelNote(p screen.Page, level journey.Level) view.Element {
	description := s.Game.Mode().Describe(p.Language)
	lesson := level.LatestLesson()

	var reminder view.Element
	needed, hasReminder := level.Reminder(s.Game.Board())
	if hasReminder {
		lesson = needed
		reminder = view.Text(p.LessonRule(needed))
	}
	return card(p,
		view.Heading(description.Task),
		view.Text(description.Idea),
		reminder,
		view.Detail(description.Caution),
		view.Spacer(),
		s.lessonButton(p, lesson),
	)
}

// progressNote says how far the game has come, and how it will count.
func (s *sliding) progressNote(p screen.Page) view.Element {
	home, all := screen.TilesHome(s.Game.Board(), s.Game.Grading().Goal)
	name := view.Text(p.Say("play.tiles_home")).Style(theme.Strong)
	return card(p,
		view.Row(view.Grow(name), view.Text(p.OutOf(home, all)).Style(theme.Strong)),
		view.Progress(p.Say("play.tiles_home"), float64(home)/float64(all)),
		view.If(s.showsMoves(), s.par(p)),
		s.remark(p),
	)
}

func (s *sliding) par(p screen.Page) view.Element {
	par := s.Game.Par()
	meaning := p.Say("play.best_known_means")
	switch {
	case par.Moves == 0:
		return nil
	case !p.Wide():
		return view.Text(p.Par(par)).Style(theme.Strong)
	case par.Proven:
		meaning = p.Say("play.par_means")
	}
	return view.Padded(0, theme.Gap, view.Column(view.Text(p.Par(par)).Style(theme.Title), view.Detail(meaning)).Gap(0))
}

func (s *sliding) whyPractice(p screen.Page) string {
	return p.Say("practice." + string(s.Game.Practice()))
}

// remark explains whatever might puzzle the player about this game.
func (s *sliding) remark(p screen.Page) view.Element {
	switch {
	case s.lookedFinished:
		return view.Text(p.Say("play.looks_finished")).Warning()
	case s.Game.Assisted():
		return view.Detail(p.Say("play.assisted"))
	case s.Game.Practice() != "":
		return view.Detail(s.whyPractice(p))
	case s.numbering() == board.LookAlikes && s.Art.HasLookAlikes(s.Game.Board()):
		return view.Detail(p.Say("play.look_alike"))
	default:
		return nil
	}
}
