package screen

import (
	"errors"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/layout"
	"slidepuzzle/ui/internal/kit/theme"
	"slidepuzzle/ui/internal/kit/widget"
)

// home is the first screen: choose a size and a picture, and play.
type home struct {
	*App
	noKeys
	art *gallery.Art

	streak     int
	dailyDone  bool
	streakAsOf streakDate
}

type streakDate struct{ revision, day int }

func (s *home) update() {
	size := s.chosenSize()
	s.art = s.gallery.Art(settings.Picture.In(s.profile.Settings), noFrame, size)
	if s.art.Err != nil {
		if !errors.Is(s.art.Err, gallery.ErrGone) {
			s.notify(s.Say("trouble.picture", s.pictureTitle(s.art.ID), s.Explain(s.art.Err)))
		}
		s.profile.Set(settings.Picture.To(settings.Picture.Default))
		s.art = s.gallery.Art(settings.Picture.Default, noFrame, size)
	}
	if asOf := (streakDate{s.profile.Revision(), s.now().YearDay()}); asOf != s.streakAsOf {
		s.streakAsOf = asOf
		s.streak, s.dailyDone = scores.Streak(s.profile.Entries(), s.now())
	}
}

func (s *home) view(p *widget.Page) {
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
	p.Label(title.CutTop(54, 0), s.Say("home.title"), theme.Display, p.Text, align)
	p.Label(title.CutTop(26, 0), s.Say("home.tagline"), theme.Body, p.Muted, align)

	spare := min(1, max(0, (menu.H-leastMenu)/(fullMenu-leastMenu)))
	s.viewSizes(p, menu.CutTop(98+30*spare, 4+8*spare))
	s.viewPictures(p, menu.CutTop(132+12*spare, 12+12*spare))
	s.viewPlay(p, menu.CutTop(48+8*spare, 8+2*spare))
	daily := "home.daily"
	if s.dailyDone {
		daily = "home.daily_done"
	}
	p.Buttons(menu.CutTop(40+4*spare, 6+8*spare), 2, theme.Gap,
		widget.Button{ID: "daily", Label: s.Say(daily), Note: s.streakNote(), Press: s.playDaily},
		widget.Button{ID: "learn", Label: s.Say("home.learn"), Press: s.startLesson},
	)
	p.Buttons(menu.CutTop(40, 0), 3, theme.Gap,
		widget.Button{ID: "scores", Label: s.Say("scores.title"), Look: widget.Quiet, Press: func() { s.open(newLeaderboard(s.App, s.chosenSize())) }},
		widget.Button{ID: "settings", Label: s.Say("settings.title"), Look: widget.Quiet, Press: func() { s.open(newOptions(s.App)) }},
		widget.Button{ID: "help", Label: s.Say("help.title"), Look: widget.Quiet, Press: func() { s.open(&help{App: s.App}) }},
	)
}

func (s *home) viewCover(p *widget.Page, room layout.Rect) {
	size := s.chosenSize()
	cover, _ := game.Solved(size, size.LastCell()).Slide(game.Right)
	v := viewTray(p, room, size, s.art, false)
	v.plain = true
	v.viewTiles(p, &motion{board: cover})
	p.Control(widget.Control{ID: "cover", Rect: v.grid.Area(), PointerOnly: true, Press: s.play})
}

// viewSection heads a part of the menu with a caption and a link, and returns the room below.
func viewSection(p *widget.Page, r layout.Rect, caption string, link widget.Button) layout.Rect {
	head := r.CutTop(26, 4)
	link.Look = widget.Link
	p.Label(head, caption, theme.Caption, p.Muted, widget.Left)
	p.Button(head.CutRight(p.Ruler.Width(link.Label, theme.Caption)+14, 0).Move(layout.Point{X: 6}), link)
	return r
}

func (s *home) viewSizes(p *widget.Page, r layout.Rect) {
	custom := widget.Button{ID: "custom", Label: s.Say("home.custom"), Press: func() { s.ask(newCustom(s.App)) }}
	if !slices.Contains(mainSizes, s.chosenSize()) {
		custom.Label, custom.On = s.Say("home.custom_size", s.Size(s.chosenSize())), true
	}
	r = viewSection(p, r, s.Say("home.difficulty"), custom)
	for i, card := range r.Split(len(mainSizes), 1, theme.Gap) {
		size := mainSizes[i]
		choose := func() { s.profile.Set(settings.Size.To(size)) }
		p.Card(widget.Control{ID: size.String(), Rect: card, Press: choose}, size == s.chosenSize())
		inside := card.Inset(6, card.H*0.09)
		p.Label(inside.CutTop(inside.H*0.43, 0), s.Size(size), theme.Title, p.Text, widget.Centre)
		p.Label(inside.CutTop(inside.H*0.52, 0), s.Say("level."+size.String()), theme.Body, p.Text, widget.Centre)
		p.Label(inside, s.bestLabel(size, false), theme.Small, p.Muted, widget.Centre)
	}
}

func (s *home) viewPictures(p *widget.Page, r layout.Rect) {
	r = viewSection(p, r, s.Say("home.picture"), widget.Button{ID: "pictures", Label: s.Say("home.all_pictures"), Press: func() { s.open(newPictures(s.App)) }})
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
		s.viewThumbnail(p, cell.Inset(inset, inset), ids[i])
	}
	p.Button(open, widget.Button{ID: "open", Label: s.Say("pictures.open"), Note: s.Say("home.drop"), Press: s.askForPicture})
}

func (s *home) viewPlay(p *widget.Page, r layout.Rect) {
	play := widget.Button{ID: "play", Label: s.Say("home.play"), Look: widget.Primary, Press: s.play}
	if s.unfinished != nil {
		play.Label, play.Look = s.Say("home.new_game"), widget.Plain
		p.Button(r.CutLeft(r.W*0.64, theme.Gap), widget.Button{
			ID: "continue", Label: s.Say("home.continue"), Look: widget.Primary, Press: func() { s.showGame(s.unfinished) },
			Note: s.Size(s.unfinished.Board().Size()) + " · " + scores.Clock(s.unfinished.Elapsed()),
		})
	}
	p.Button(r, play)
}

func (s *home) play() { s.start(s.deal(s.chosenSize())) }

// playDaily goes back to today's puzzle if it has been begun.
func (s *home) playDaily() {
	if daily := controller.Daily(s.now()); s.unfinished != nil && s.unfinished.Setup().Daily == daily.Daily {
		s.showGame(s.unfinished)
	} else {
		s.start(daily)
	}
}

func (s *home) streakNote() string {
	if s.streak == 0 {
		return ""
	}
	return s.Count("days", s.streak)
}
