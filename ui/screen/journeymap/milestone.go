package journeymap

import (
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/sound"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Milestone gives an occasion the whole window: the first whole board of a
// size, and then the picture of a chapter that is complete.
type Milestone struct {
	*screen.Env

	remaining journey.Milestone // what is still to be celebrated, the present occasion included
	art       *gallery.Art
	motion    board.Motion
	shownAt   time.Time // zero until the picture has loaded
}

// NewMilestone celebrates a milestone, which must not be the zero one.
func NewMilestone(env *screen.Env, milestone journey.Milestone) *Milestone {
	s := &Milestone{Env: env, remaining: milestone}
	s.begin()
	return s
}

func (s *Milestone) isFirstWhole() bool { return s.remaining.FirstWhole != game.Size{} }

func (s *Milestone) begin() {
	picture := s.remaining.Picture
	size := s.remaining.FirstWhole
	if !s.isFirstWhole() {
		picture = journey.Chapters()[s.remaining.Chapter-1].Picture
		size = screen.MosaicGrid
	}

	s.art = s.Gallery.Art(picture, screen.NoFrame, size)
	s.motion = board.Still(game.Solved(size, size.LastCell()))
	s.shownAt = time.Time{}
}

func (s *Milestone) goOn() {
	if s.isFirstWhole() && s.remaining.Chapter > 0 {
		s.remaining.FirstWhole = game.Size{}
		s.begin()
		return
	}
	s.Nav.Back()
}

// Picture is part of screen.Pictured.
func (s *Milestone) Picture() string { return s.art.ID }

// Update starts the celebration once the picture can be seen.
func (s *Milestone) Update(m screen.Moment) {
	if !s.art.Ready || !s.shownAt.IsZero() {
		return
	}

	s.shownAt = m.Now
	s.Sound(sound.Win)
}

func (s *Milestone) caption(l words.Language) words.Caption {
	if s.isFirstWhole() {
		return l.FirstWholeMilestone(s.remaining.FirstWhole)
	}
	return l.ChapterMilestone(s.remaining.Chapter)
}

// View is part of screen.Screen.
func (s *Milestone) View(p screen.Page) {
	const leastPicture, buttonWidth = 200, 260
	caption := s.caption(p.Language)
	pictureTitle := s.Gallery.Title(p.Language, s.art.ID)
	picture := view.Canvas(s.drawPicture).Aspect(s.art.Aspect()).ShrinksTo(leastPicture).Named(pictureTitle)

	view.Show(p.Page, caption.Title, view.Column(
		view.Heading(caption.Title).Style(theme.Header).Centre(),
		view.Grow(picture),
		view.Text(caption.Text).Style(theme.Lead).Centre(),
		view.If(!s.isFirstWhole(), view.Detail(p.Say("journey.in_gallery")).Centre()),
		view.Width(buttonWidth, view.Button("go_on", p.Say("milestone.go_on"), s.goOn).Primary()),
	))
}

func (s *Milestone) drawPicture(p *widget.Page, room layout.Rect) {
	v := board.Fit(p, room, s.motion.Board.Size(), s.art)
	if s.shownAt.IsZero() {
		v.Tray(p)
		return
	}
	v.Finish(p, &s.motion, s.shownAt)
	v.Confetti(p, s.shownAt)
}
