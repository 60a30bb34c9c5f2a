// Package journeymap is the Journey's screens: the map of levels, and the lessons.
package journeymap

import (
	"math"
	"slices"
	"strconv"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/journey"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/rating"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// journeyMap shows the Journey's chapters, and the levels that uncover one's picture.
type journeyMap struct {
	*screen.Env

	next    string // the level that the Journey has come to, whose chapter is shown first
	chapter journey.Chapter
	art     *gallery.Art
}

// New makes the map of the levels.
func New(env *screen.Env) *journeyMap {
	return &journeyMap{Env: env}
}

func (s *journeyMap) Picture() string { return s.chapter.Picture }

func (s *journeyMap) Title(l words.Language) string { return l.Say("journey.title") }

func (s *journeyMap) Update(screen.Moment) {
	if next, _ := s.Profile.Player().NextLevel(); next.ID != s.next {
		s.next, s.chapter = next.ID, journey.Chapters()[next.Chapter-1]
	}
	s.art = s.Gallery.Art(s.chapter.Picture, screen.NoFrame, screen.LevelGrid)
}

func (s *journeyMap) View(p screen.Page) {
	beside, body := screen.ViewHeader(p, s.Title(p.Language), 1120, s.Nav.Back)
	levels, chapters := journey.Levels(), journey.Chapters()
	_, earned := s.Profile.Player().Progress(levels)
	total := beside.CutRight(136, 8)
	p.Glass(total, theme.Radius, p.Raised)
	viewStarCount(p, total.Inset(12, 0), earned, rating.MostStars*len(levels), widget.Centre)
	p.Button(beside.CutRight(min(beside.W, 160), 0), widget.Button{ID: "idea", Label: p.Say("journey.idea"), Icon: icon.Review, Press: func() { s.Nav.ShowIdea(s.chapter, s.Nav.Back) }})

	switch {
	case p.Wide():
		s.viewLevels(p, body.CutLeft(min(body.H, body.W-300), p.Gap()))
		s.viewChapters(p, body.Split(1, len(chapters), 8))
	case body.H > body.W+260:
		s.viewLevels(p, body.CutTop(body.W, p.Gap()))
		s.viewChapters(p, body.CutTop(min(body.H, 360), 0).Split(2, len(chapters)/2, 8))
	default:
		p.Stepper(body.CutTop(theme.ButtonHeight, p.Gap()), "chapter", p.ChapterTitle(s.chapter), func(step int) {
			s.chapter = chapters[(s.chapter.Number-1+step+len(chapters))%len(chapters)]
		})
		s.viewLevels(p, body)
	}
}

func viewStarCount(p screen.Page, r layout.Rect, earned, most int, align widget.Align) {
	text := p.OutOf(earned, most)
	width := min(r.W, p.Ruler.Width(text, theme.Caption)+22)
	r.X, r.W = r.X+(r.W-width)*float64(align), width
	p.Icon(r.CutLeft(18, 4), icon.Star, p.Star)
	p.Label(r, text, theme.Caption, p.Link, widget.Left)
}

func (s *journeyMap) viewChapters(p screen.Page, rooms []layout.Rect) {
	for i, chapter := range journey.Chapters() {
		r := rooms[i]
		p.Tile(widget.Control{ID: "chapter:" + strconv.Itoa(chapter.Number), Rect: r, Press: func() { s.chapter = chapter }}, chapter.Number == s.chapter.Number)
		r = r.Inset(8, 8)
		solved, earned := s.Profile.Player().Progress(chapter.Levels)
		switch thumb := r.CutLeft(r.H, 12); solved {
		case 0:
			screen.ViewUnknownPicture(p, thumb)
		case len(chapter.Levels):
			screen.ViewThumbnail(p, s.Gallery, thumb, chapter.Picture)
		default:
			screen.ViewMosaic(p, thumb, s.Gallery.Thumbnail(chapter.Picture), chapter, s.Profile.Player())
		}
		if solved > 0 && r.W > 240 {
			viewStarCount(p, r.CutRight(84, 4).Inset(4, 0), earned, rating.MostStars*len(chapter.Levels), widget.Right)
		} else if solved > 0 {
			viewStarCount(p, r.CutBottom(r.H*0.45, 0), earned, rating.MostStars*len(chapter.Levels), widget.Left)
		}
		p.Label(r, p.ChapterTitle(chapter), theme.Type{Size: 18, Weight: theme.Medium}, p.Text, widget.Left)
	}
}

func (s *journeyMap) viewLevels(p screen.Page, room layout.Rect) {
	player, v := s.Profile.Player(), board.Fit(p.Page, room, screen.LevelGrid, s.art)
	v.Tray(p.Page)
	screen.ViewPieces(p, v.Grid, s.art.Image, s.chapter, player)
	next := slices.IndexFunc(s.chapter.Levels, func(l journey.Level) bool { return player.LevelStars(l.ID) == 0 })
	if onward, _ := player.NextLevel(); onward.Chapter == s.chapter.Number && next >= 0 {
		next = onward.Number - 1
	}
	p.Primary = "level:" + s.chapter.Levels[max(0, next)].ID
	for i, level := range s.chapter.Levels {
		r := v.Grid.CellRect(i).Inset(4, 4)
		state := p.Control(widget.Control{ID: "level:" + level.ID, Rect: r, Group: "levels", Tip: p.LevelTask(level), Press: func() { s.Nav.Play(mode.Level(level)) }})
		number, style := strconv.Itoa(level.Number), theme.Type{Size: math.Round(r.H * 0.24), Weight: theme.Bold}
		switch earned := player.LevelStars(level.ID); {
		case earned > 0:
			badge := layout.Around(layout.Point{X: r.Centre().X, Y: r.Bottom() - 22}, 88, 30)
			p.Fill(badge, badge.H, theme.Badge)
			p.OnDark(func() { p.Rating(badge.Inset(8, 4), earned, widget.Centre) })
		case i == next:
			face := p.BrightFace(r, theme.Radius, state).Middle(style.Size*2, r.H)
			p.Icon(face.CutRight(style.Size*1.2, 0), icon.Play, theme.OnAccent)
			p.Label(face, number, style, theme.OnAccent, widget.Centre)
		default:
			p.OnDark(func() { p.Glass(r, theme.Radius, p.Hovered) })
			p.Label(r, number, style, theme.White, widget.Centre)
			detail := p.Size(level.Board.Size())
			if level.Help == journey.Unaided {
				detail += " · " + p.Say("journey.test")
			}
			p.Label(r.Move(layout.Point{Y: style.Size * 0.95}), detail, theme.Small, theme.Dark.Muted, widget.Centre)
		}
		if state.Hovered && i != next {
			p.Outline(r, theme.Radius, 2, theme.Fade(theme.White, 0.8))
		}
		p.OnDark(func() { p.FocusRing(state, r.Inset(2, 2), theme.Radius) })
	}
}
