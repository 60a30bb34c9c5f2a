// Package journeymap is the Journey's screens: the map of levels, the lessons and the milestones.
package journeymap

import (
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/view"
	"slidepuzzle/ui/widget"
)

// Map shows the Journey's chapters, and the levels that uncover one's picture.
type Map struct {
	*screen.Env

	reached journey.Level   // the player's next level
	chapter journey.Chapter // the one that is shown
	art     *gallery.Art
	mosaic  screen.Mosaic
}

// New makes the map of the levels.
func New(env *screen.Env) *Map { return &Map{Env: env} }

// Picture is part of screen.Pictured.
func (s *Map) Picture() string { return s.chapter.Picture }

// Title is part of screen.GameChooser.
func (s *Map) Title(l words.Language) string { return l.Say("journey.title") }

// Update turns to the chapter of the next level, whenever that changes.
func (s *Map) Update(screen.Moment) {
	reached, _ := s.Profile.Player().NextLevel()
	if reached != s.reached {
		s.reached = reached
		s.chapter = journey.ChapterOf(reached)
	}
	s.art = s.Gallery.Art(s.chapter.Picture, screen.NoFrame, screen.MosaicGrid)
}

// View is part of screen.Screen.
func (s *Map) View(p screen.Page) {
	frame := view.Screen{Title: s.Title(p.Language), Back: s.BackButton()}
	if !p.Cramped() {
		frame.Actions = []view.Element{s.allStars(p)}
	}
	if hasRoomForChapters(p) {
		const listWidth = 340
		levels := view.Column(view.Grow(s.levels(p)), s.lessons(p))
		frame.Subtitle = p.Say("journey.about")
		frame.Body = view.Row(view.Grow(levels), view.Width(listWidth, s.chapterList(p))).Stretch().Gap(theme.Section)
	} else {
		frame.Body = view.Column(s.chapterStepper(p), view.Grow(s.levels(p)), s.lessons(p))
	}
	frame.Show(p.Page)
}

func hasRoomForChapters(p screen.Page) bool {
	const leastWidth, leastHeight = 800, 620
	return p.Bounds.W >= leastWidth*p.TextScale() && p.Bounds.H >= leastHeight*p.TextScale()
}

func (s *Map) chapterList(p screen.Page) view.Element {
	var cards []view.Element
	for _, chapter := range journey.Chapters() {
		cards = append(cards, view.Grow(s.chapterCard(p, chapter)))
	}
	return view.Column(cards...).Gap(theme.RingRoom)
}

func (s *Map) chapterCard(p screen.Page, chapter journey.Chapter) view.Element {
	const thumbnailSide, padding = 51, 6
	number := strconv.Itoa(chapter.Number)
	titles := view.Column(
		view.Detail(p.Say("journey.chapter", number)),
		view.Text(p.ChapterTitle(chapter)).Style(theme.Label),
	).Gap(0)

	solved, _ := s.Profile.Player().Progress(chapter.Levels)
	content := view.Row(
		s.mosaic.Thumbnail(s.Env, chapter).Size(thumbnailSide, thumbnailSide),
		view.Grow(titles),
		view.If(solved > 0, view.Padded(theme.Tight, 0, s.starCount(p, chapter.Levels))),
	).NoStack()

	choose := func() { s.chapter = chapter }
	return view.Card("chapter:"+number, p.ChapterTitle(chapter), choose, view.Grow(content)).
		Padding(padding, padding).
		Chosen(chapter.Number == s.chapter.Number)
}

func (s *Map) chapterStepper(p screen.Page) view.Element {
	chapters := journey.Chapters()
	return view.Stepper("chapter", p.Say("journey.chapters"), p.ChapterTitle(s.chapter), func(step int) {
		index := s.chapter.Number - 1 + step
		s.chapter = chapters[(index+len(chapters))%len(chapters)]
	})
}

// allStars counts the stars of the whole Journey.
func (s *Map) allStars(p screen.Page) view.Element {
	levels := journey.Levels()
	_, earned := s.Profile.Player().Progress(levels)
	count := p.Say("journey.stars", strconv.Itoa(earned), strconv.Itoa(rating.MostStars*len(levels)))
	return view.Row(view.AccentIcon(icon.Star, theme.Strong), view.Text(count).Style(theme.Strong).Accent()).NoStack()
}

func (s *Map) starCount(p screen.Page, levels []journey.Level) view.Element {
	_, earned := s.Profile.Player().Progress(levels)
	count := view.Text(p.OutOf(earned, rating.MostStars*len(levels))).Style(theme.Caption).Accent()
	return view.Row(view.AccentIcon(icon.Star, theme.Caption), count).Gap(theme.Tight).NoStack()
}

// lessons has a button for each of the chapter's lessons, to take it again.
func (s *Map) lessons(p screen.Page) view.Element {
	var buttons []view.Element
	for _, lesson := range s.chapter.Lessons() {
		open := func() { s.Nav.ShowLesson(lesson) }
		label := p.Say("lesson.named", p.LessonTitle(lesson))
		buttons = append(buttons, view.Button("lesson:"+lesson.ID, label, open))
	}
	return view.Flow(widget.Centre, buttons...)
}

func (s *Map) play(level journey.Level) { s.Nav.Play(mode.Level(level)) }
