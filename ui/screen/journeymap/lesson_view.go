package journeymap

import (
	"strconv"

	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// View is part of screen.Screen.
func (s *Lesson) View(p screen.Page) {
	title := p.LessonTitle(s.lesson)
	view.Stage{
		Title:  p.Say("lesson.named", title),
		Aspect: s.art.Aspect(),
		Board:  func(_ *widget.Page, room layout.Rect) { s.drawBoard(p, room) },
		Back:   view.BackButton(p.Say("lesson.close"), s.Nav.Back),
		Head:   view.Titled(title, p.LessonAbout(s.lesson)),
		Body:   s.body(p),
		Tools:  s.tools(p),
	}.Show(p.Page)
}

func (s *Lesson) drawBoard(p screen.Page, room layout.Rect) {
	v := board.Fit(p.Page, room, s.motion.Board.Size(), s.art)
	v.Numbers = board.AllTiles
	v.LargeNumbers = s.Profile.On(settings.LargeNumbers)

	lookAt := s.bookmark.Step().LookAt
	advice, hasMove := s.bookmark.Advice()
	switch {
	case hasMove:
		v.Advice = &advice
	case len(lookAt) > 0:
		v.Lit = lookAt
	default:
		v.Goal = s.lesson.Goal
	}

	v.Tray(p.Page)
	v.Tiles(p.Page, &s.motion)
	v.Hint(p.Page, &s.motion)
	s.hand.Description = p.KeysByEar()
	s.hand.Offer(p.Page, v, p.Language)
	p.Primary = board.ID
}

// prompt says what to do now.
func (s *Lesson) prompt(l words.Language) string {
	advice, hasMove := s.bookmark.Advice()
	switch {
	case hasMove && s.isShowing():
		return l.Advice(advice).Move
	case hasMove:
		return l.YourTurn(advice)
	case s.bookmark.IsOnLastStep():
		return l.Say("lesson.well_done")
	}
	return l.Say("lesson.read_on")
}

func (s *Lesson) body(p screen.Page) view.Element {
	return view.Column(s.steps(p), s.skipButton(p)).Gap(theme.Pad)
}

// steps lists the steps where there is room. Elsewhere it has only the present one, below the prompt.
func (s *Lesson) steps(p screen.Page) view.Element {
	const roomyHeight, mostListed = 700, 5
	prompt := view.Text(s.prompt(p.Language)).Style(theme.Heading).Accent()

	isRoomy := p.Wide() && p.Bounds.H >= roomyHeight*p.TextScale()
	if !isRoomy {
		return view.Column(prompt, s.presentStep(p))
	}
	if len(s.lesson.Steps) > mostListed {
		count := p.Say("lesson.step", strconv.Itoa(s.bookmark.Index()+1), strconv.Itoa(len(s.lesson.Steps)))
		return view.Column(view.Detail(count), s.presentStep(p), prompt).Gap(theme.Pad)
	}

	var rows []view.Element
	for i := range s.lesson.Steps {
		if i == s.bookmark.Index() {
			rows = append(rows, s.presentStep(p))
		} else {
			rows = append(rows, s.otherStep(p, i))
		}
	}
	return view.Column(view.Column(rows...), prompt).Gap(theme.Pad)
}

func (s *Lesson) presentStep(p screen.Page) view.Element {
	caption := p.StepCaption(s.bookmark.Step(), s.bookmark.MovesMade())
	title := view.Text(caption.Title).Style(theme.Label)
	text := view.Text(caption.Text)
	if p.Cramped() {
		return view.Column(title, text).Gap(0)
	}

	number := view.Disc(strconv.Itoa(s.bookmark.Index()+1), theme.Accent)
	heading := view.Row(number, view.Grow(title.Style(theme.Heading))).NoStack()
	return view.Panel(heading, text.Style(theme.Lead)).Lit(true)
}

// otherStep is a button that turns to a step.
func (s *Lesson) otherStep(p screen.Page, index int) view.Element {
	const markWidth = 32
	var mark view.Element = view.Text(strconv.Itoa(index + 1)).Style(theme.Strong).Muted().Centre()
	if index < s.bookmark.Index() {
		mark = view.AccentIcon(icon.Check, theme.Strong)
	}

	title := p.StepCaption(s.lesson.Steps[index], 0).Title
	row := view.Row(view.Width(markWidth, mark), view.Grow(view.Text(title).Style(theme.Lead).Muted())).NoStack()
	turnTo := func() { s.turnTo(index) }
	return view.Card("step:"+strconv.Itoa(index), title, turnTo, row).Look(view.Glass).Padding(theme.Pad, theme.Gap)
}

func (s *Lesson) hasLessonsToFollow() bool { return s.introduction != nil && !s.introduction.IsLast }

// skipButton spares a player who knows the method a run of lessons. It is nil if no other lesson follows.
func (s *Lesson) skipButton(p screen.Page) view.Element {
	if !s.hasLessonsToFollow() {
		return nil
	}
	return view.Button("skip_lessons", p.Say("lesson.skip"), s.introduction.SkipAll)
}

func (s *Lesson) tools(p screen.Page) view.Element {
	back := view.Tool("previous", p.Say("lesson.back"), icon.Previous, s.back).Enabled(!s.bookmark.IsAtStart())

	show := view.Tool("show_me", p.Say("lesson.show_me"), icon.Show, s.showMe)
	if s.isShowing() {
		show = view.Tool("show_me", p.Say("lesson.pause"), icon.Pause, s.stopShowing)
	}
	return view.Even(back.Repeats(), show, s.nextButton(p))
}

// nextButton is bright once the step has no move left to make.
func (s *Lesson) nextButton(p screen.Page) view.Element {
	var next *view.Pressable
	switch {
	case !s.bookmark.IsOnLastStep():
		next = view.Tool("next", p.Say("lesson.next"), icon.Skip, s.next).Repeats()
	case s.hasLessonsToFollow():
		next = view.Tool("next", p.Say("lesson.next"), icon.Skip, s.next)
	case s.introduction != nil:
		next = view.Tool("next", p.Say("lesson.play"), icon.Play, s.next)
	default:
		next = view.Tool("next", p.Say("lesson.done"), icon.Check, s.next)
	}

	if !s.bookmark.HasMove() {
		next = next.Look(view.Bright)
	}
	return next
}
