package screen

import (
	"errors"
	"slices"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// home is the first screen: choose a size and a picture, and play.
type home struct {
	nav      *navigator
	profile  *profile.Profile
	games    *controller.Controller
	gallery  *gallery.Gallery
	importer *importer
	notices  *notices

	art     *gallery.Art
	showing bool

	streak     int
	dailyDone  bool
	streakAsOf streakDate
}

type streakDate struct{ revision, day int }

func (s *home) update(m moment) (due time.Time) {
	if !s.showing {
		s.showing = true
		s.games.LookForUnfinished()
	}
	size := chosenSize(s.profile)
	s.art = s.gallery.Art(settings.Picture.In(s.profile.Settings), noFrame, size)
	if s.art.Err != nil {
		if !errors.Is(s.art.Err, gallery.ErrGone) {
			s.notices.tell(unusable(pictureTitle(m.language, s.gallery, s.art.ID), s.art.Err))
		}
		s.profile.Set(settings.Picture.To(settings.Picture.Default))
		s.art = s.gallery.Art(settings.Picture.Default, noFrame, size)
	}
	if asOf := (streakDate{s.profile.Revision(), m.now.YearDay()}); asOf != s.streakAsOf {
		s.streakAsOf = asOf
		s.streak, s.dailyDone = scores.Streak(s.profile.Entries(), m.now)
	}
	return due
}

func (s *home) cover() { s.showing = false }

func (s *home) view(p page) {
	const titleHeight, leastMenu, fullMenu = 88, 388, 464
	all := p.Bounds.Inset(margin(p), margin(p))
	var cover, title, menu layout.Rect
	align := widget.Left
	switch {
	case p.Wide():
		cover = all.Inset(8, 0).Middle(1080, 620)
		menu = cover.CutRight(410, 40).Middle(410, titleHeight+fullMenu)
		cover, title = cover.Middle(560, 560), menu.CutTop(titleHeight, 6)
	case all.H > titleHeight+fullMenu+200:
		menu = all.Middle(520, titleHeight+fullMenu+540)
		title, align = menu.CutTop(titleHeight, theme.Gap), widget.Centre
		cover = menu.CutTop(menu.H-fullMenu, theme.Pad)
	default:
		menu = all.Middle(540, all.H)
		title = menu.CutTop(max(titleHeight+16, min(170, menu.H-leastMenu-60)), 6)
		cover = title.CutLeft(title.H, theme.Pad+4)
		title = title.Middle(title.W, titleHeight)
	}
	s.viewCover(p, cover)
	p.Label(title.CutTop(54, 0), p.Say("home.title"), theme.Display, p.Text, align)
	p.Label(title.CutTop(26, 0), p.Say("home.tagline"), theme.Body, p.Muted, align)

	spare := min(1, max(0, (menu.H-leastMenu)/(fullMenu-leastMenu)))
	s.viewSizes(p, menu.CutTop(98+30*spare, 4+8*spare))
	s.viewPictures(p, menu.CutTop(132+12*spare, 12+12*spare))
	s.viewPlay(p, menu.CutTop(48+8*spare, 8+2*spare))
	daily := "home.daily"
	if s.dailyDone {
		daily = "home.daily_done"
	}
	p.Buttons(menu.CutTop(40+4*spare, 6+8*spare), 2, theme.Gap,
		widget.Button{ID: "daily", Label: p.Say(daily), Note: s.streakNote(p), Press: func() { s.playDaily(p.Now) }},
		widget.Button{ID: "learn", Label: p.Say("home.learn"), Press: func() { s.nav.play(mode.Lesson()) }},
	)
	p.Buttons(menu.CutTop(40, 0), 3, theme.Gap,
		widget.Button{ID: "scores", Label: p.Say("scores.title"), Look: widget.Quiet, Press: func() { s.nav.showLeaderboard(chosenSize(s.profile)) }},
		widget.Button{ID: "settings", Label: p.Say("settings.title"), Look: widget.Quiet, Press: s.nav.showSettings},
		widget.Button{ID: "help", Label: p.Say("help.title"), Look: widget.Quiet, Press: s.nav.showHelp},
	)
}

func (s *home) viewCover(p page, room layout.Rect) {
	size := chosenSize(s.profile)
	cover, _ := game.Solved(size, size.LastCell()).Slide(game.Right)
	v := board.Tray(p.Page, room, size, s.art, false)
	v.Plain = true
	v.Tiles(p.Page, &board.Motion{Board: cover})
	p.Control(widget.Control{ID: "cover", Rect: v.Grid.Area(), PointerOnly: true, Press: s.play})
}

// viewSection heads a part of the menu with a caption and a link, and returns the room below.
func viewSection(p page, r layout.Rect, caption string, link widget.Button) layout.Rect {
	head := r.CutTop(26, 4)
	link.Look = widget.Link
	p.Label(head, caption, theme.Caption, p.Muted, widget.Left)
	p.Button(head.CutRight(p.Ruler.Width(link.Label, theme.Caption)+14, 0).Move(layout.Point{X: 6}), link)
	return r
}

func (s *home) viewSizes(p page, r layout.Rect) {
	custom := widget.Button{ID: "custom", Label: p.Say("home.custom"), Press: s.nav.askForCustomGame}
	if !slices.Contains(mainSizes, chosenSize(s.profile)) {
		custom.Label, custom.On = p.Say("home.custom_size", p.Size(chosenSize(s.profile))), true
	}
	r = viewSection(p, r, p.Say("home.difficulty"), custom)
	for i, card := range r.Split(len(mainSizes), 1, theme.Gap) {
		size := mainSizes[i]
		choose := func() { s.profile.Set(settings.Size.To(size)) }
		p.Card(widget.Control{ID: size.String(), Rect: card, Press: choose}, size == chosenSize(s.profile))
		inside := card.Inset(6, card.H*0.09)
		p.Label(inside.CutTop(inside.H*0.43, 0), p.Size(size), theme.Title, p.Text, widget.Centre)
		p.Label(inside.CutTop(inside.H*0.52, 0), p.Say("level."+size.String()), theme.Body, p.Text, widget.Centre)
		p.Label(inside, p.bestLabel(s.profile, size, false), theme.Small, p.Muted, widget.Centre)
	}
}

func (s *home) viewPictures(p page, r layout.Rect) {
	r = viewSection(p, r, p.Say("home.picture"), widget.Button{ID: "pictures", Label: p.Say("home.all_pictures"), Press: s.nav.showPictures})
	open := r.CutBottom(r.H*0.38, theme.Gap)
	ids := gallery.BuiltIn()
	if !gallery.IsBuiltIn(s.art.ID) {
		ids = slices.Insert(ids, 0, s.art.ID)
	}
	for i, cell := range r.Split(len(ids), 1, 6) {
		choose := func() { s.profile.Set(settings.Picture.To(ids[i])) }
		p.Card(widget.Control{ID: "picture:" + ids[i], Rect: cell, Press: choose}, ids[i] == s.art.ID)
		inset := 1.0
		if ids[i] == s.art.ID {
			inset = 4.5
		}
		viewThumbnail(p, s.gallery, cell.Inset(inset, inset), ids[i])
	}
	p.Button(open, widget.Button{ID: "open", Label: p.Say("pictures.open"), Note: p.Say("home.drop"), Press: func() { s.importer.ask(p.Language) }})
}

func (s *home) viewPlay(p page, r layout.Rect) {
	play := widget.Button{ID: "play", Label: p.Say("home.play"), Look: widget.Primary, Press: s.play}
	if g := s.games.Unfinished(); g != nil {
		play.Label, play.Look = p.Say("home.new_game"), widget.Plain
		p.Button(r.CutLeft(r.W*0.64, theme.Gap), widget.Button{
			ID: "continue", Label: p.Say("home.continue"), Look: widget.Primary, Press: func() { s.nav.resume(g) },
			Note: p.Size(g.Board().Size()) + " · " + scores.Clock(g.Elapsed()),
		})
	}
	p.Button(r, play)
}

func (s *home) play() { s.nav.play(chosenDeal(s.profile, chosenSize(s.profile))) }

// playDaily goes back to today's puzzle if it has been begun.
func (s *home) playDaily(today time.Time) {
	if g, daily := s.games.Unfinished(), mode.Daily(today); g != nil && g.Setup().Daily == daily.Setup().Daily {
		s.nav.resume(g)
	} else {
		s.nav.play(daily)
	}
}

func (s *home) streakNote(p page) string {
	if s.streak == 0 {
		return ""
	}
	return p.Count("days", s.streak)
}
