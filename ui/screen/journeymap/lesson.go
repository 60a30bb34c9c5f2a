package journeymap

import (
	"time"

	"slidepuzzle/assets"
	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/access"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
)

// The pace at which moves are shown.
const (
	moveTime    = 750 * time.Millisecond
	readingTime = 2200 * time.Millisecond // before the first move under a new title
)

// Lesson takes the player through a lesson, or through a level's solution, one step at a time.
type Lesson struct {
	*screen.Env

	lesson       journey.Lesson
	bookmark     journey.Bookmark
	introduction *Introduction // nil unless the lesson comes before a level

	art    *gallery.Art
	motion board.Motion
	hand   board.Hand
	reader screen.BoardReader

	nextShownMove time.Time // zero unless moves are being shown
	announced     announcement
}

// announcement is what was last said aloud, so that only what is new is said next.
type announcement struct {
	caption, prompt string
}

// NewLesson opens a lesson. A walkthrough starts to play, as the player has
// asked to be shown, unless it would outrun the voice that reads it aloud.
func NewLesson(env *screen.Env, lesson journey.Lesson) *Lesson {
	s := &Lesson{Env: env, lesson: lesson, bookmark: lesson.Begin()}
	s.hand = board.Hand{
		Game:    lessonTiles{screen: s},
		Motion:  &s.motion,
		Now:     env.Now,
		Refused: func(int) { s.refuse() },
	}
	s.layBoard()

	isReadAloud := env.Voice.On() || env.Voice.Yielding
	if lesson.IsWalkthrough() && !isReadAloud {
		s.nextShownMove = env.Now().Add(readingTime)
	}
	return s
}

// Introduction is the way on from a lesson that comes before a level.
type Introduction struct {
	IsLast  bool   // the level comes next, and not another lesson
	Finish  func() // goes on to whichever comes next
	SkipAll func() // goes straight to the level
}

// NewIntroduction opens a lesson that comes before a level.
func NewIntroduction(env *screen.Env, lesson journey.Lesson, introduction Introduction) *Lesson {
	s := NewLesson(env, lesson)
	s.introduction = &introduction
	return s
}

// Picture is part of screen.Pictured.
func (s *Lesson) Picture() string { return s.art.ID }

// layBoard puts the bookmark's board on the screen at once.
func (s *Lesson) layBoard() {
	b := s.bookmark.Board()
	s.art = s.Gallery.Art(s.lesson.Level.Picture(assets.PictureIDs()), screen.NoFrame, b.Size())
	s.hand.LetGo(s.Now())
	s.motion = board.Still(b)
}

// Update is part of screen.Updater.
func (s *Lesson) Update(m screen.Moment) {
	if m.Away {
		s.stopShowing()
	}
	if s.isShowing() && !m.Now.Before(s.nextShownMove) {
		s.showMove(m.Now)
	}
	m.WakeAt(s.nextShownMove)
	s.announce()
}

func (s *Lesson) isShowing() bool { return !s.nextShownMove.IsZero() }

func (s *Lesson) stopShowing() { s.nextShownMove = time.Time{} }

// showMove makes one move for the player. A lesson stops at the end of the step, and a walkthrough goes on.
func (s *Lesson) showMove(now time.Time) {
	stepBefore := s.bookmark.Index()
	s.advance()

	isNewStep := s.bookmark.Index() != stepBefore
	switch {
	case !s.bookmark.HasMove(), isNewStep && !s.lesson.IsWalkthrough():
		s.stopShowing()
	case isNewStep:
		s.nextShownMove = now.Add(readingTime)
	default:
		s.nextShownMove = now.Add(moveTime)
	}
}

// advance makes the move that the step waits for.
func (s *Lesson) advance() {
	advice, _ := s.bookmark.Advice()
	s.Announce(s.Language.Slides(s.bookmark.Board(), advice.Move))
	s.bookmark.Advance()
	s.announced.prompt = "" // the next move may have the same words

	slideTime := board.SlideTime(s.Profile.Settings)
	if s.Profile.On(settings.ReducedMotion) {
		slideTime = 0
	}
	cameHome := s.motion.Follow(s.bookmark.Board(), s.Now(), slideTime)
	if cameHome {
		s.Sound(sound.Home)
	} else {
		s.Sound(sound.Slide)
	}
}

// refuse answers a move that is not the lesson's, and has the right one said again.
func (s *Lesson) refuse() {
	s.Sound(sound.Refuse)
	s.announced.prompt = ""
}

// announce says whatever has changed on the page, for those who cannot see it.
func (s *Lesson) announce() {
	caption := s.Language.StepCaption(s.bookmark.Step(), s.bookmark.MovesMade())
	latest := announcement{caption: access.Sentences(caption.Title, caption.Text), prompt: s.prompt(s.Language)}

	switch {
	case s.announced == announcement{}:
		// A screen that has just opened is read out whole.
	case latest.caption != s.announced.caption:
		s.Announce(access.Sentences(latest.caption, latest.prompt))
	case latest.prompt != s.announced.prompt:
		s.Announce(latest.prompt)
	}
	s.announced = latest
}

// Handle slides tiles and reads the board by the player's keys. Enter goes on from a step with no move left.
func (s *Lesson) Handle(e input.Event) bool {
	m, isSlide := s.Keys.MoveOf(e)
	if e.Kind != input.KeyDown || e.Repeat {
		return isSlide // a held key makes no more moves, and must not move the focus either
	}

	switch {
	case isSlide:
		s.slide(m)
	case e.Key == input.Enter && !s.bookmark.HasMove():
		s.next()
	default:
		return s.reader.Read(s.Env, e, s.bookmark.Board(), s.lesson.Goal)
	}
	return true
}

func (s *Lesson) slide(m game.Move) {
	s.stopShowing()
	if s.bookmark.Expects(m, 1) {
		s.advance()
		return
	}

	cell, canSlide := s.bookmark.Board().Source(m)
	if canSlide {
		s.motion.Shake(s.bookmark.Board().Tile(cell), s.Now())
	}
	s.refuse()
}

func (s *Lesson) turnTo(index int) {
	s.stopShowing()
	s.bookmark.TurnTo(index)
	s.layBoard()
}

func (s *Lesson) back() {
	s.stopShowing()
	s.bookmark.Back()
	s.layBoard()
}

func (s *Lesson) next() {
	s.stopShowing()
	switch {
	case !s.bookmark.IsOnLastStep():
		s.turnTo(s.bookmark.Index() + 1)
	case s.introduction != nil:
		s.introduction.Finish()
	default:
		s.Nav.Back()
	}
}

// showMe plays the rest of the step's moves or, if they are all made, plays them again. From a step
// that is only for looking, it plays the next step, or at the lesson's end the one before.
func (s *Lesson) showMe() {
	switch {
	case s.bookmark.HasMove():
		s.nextShownMove = s.Now()
		return
	case len(s.bookmark.Step().Advice) > 0 || s.bookmark.IsOnLastStep():
		s.back()
	default:
		s.next()
	}
	s.nextShownMove = s.Now().Add(moveTime)
}

// lessonTiles lets the pointer push only the tiles that the lesson asks for.
type lessonTiles struct{ screen *Lesson }

// CanPush is part of board.Pusher.
func (t lessonTiles) CanPush(cell int) (game.Move, int) {
	bookmark := &t.screen.bookmark
	m, count := bookmark.Board().Push(cell)
	if !bookmark.Expects(m, count) {
		return m, 0
	}
	return m, count
}

// Push is part of board.Pusher.
func (t lessonTiles) Push(cell int) bool {
	t.screen.stopShowing()
	_, count := t.CanPush(cell)
	for range count {
		t.screen.advance()
	}
	return count > 0
}
