package home

import (
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewYoung is home for a player who cannot read: pictures to press, and one big button.
func (s *home) viewYoung(p screen.Page, r layout.Rect) {
	if p.Wide() {
		s.viewCover(p, r.CutLeft(r.W*0.5, p.Gap()))
	} else if r.H > 700 {
		s.viewCover(p, r.CutTop(r.H-480, p.Gap()))
	}
	p.Button(r.CutBottom(110, p.Gap()), widget.Button{ID: "play", Icon: icon.Play, Look: widget.Primary, Press: func() { s.playYoung(s.Picture()) }})
	ids := slices.Concat(assets.PictureIDs(), s.Profile.Uncovered())
	for _, own := range s.Gallery.Own() {
		ids = append(ids, own.ID)
	}
	screen.ViewCards(p, r, &s.scroller, len(ids), 150, 0, func(i int, cell layout.Rect) {
		state := p.Control(widget.Control{ID: "picture:" + ids[i], Rect: cell, Group: "pictures", Press: func() { s.playYoung(ids[i]) }})
		screen.ViewThumbnail(p, s.Gallery, cell, ids[i])
		p.Choice(cell, theme.Radius, state, ids[i] == s.Picture())
	})
}

// playYoung goes back to a picture's unfinished game, so that no shelf is needed.
func (s *home) playYoung(picture string) {
	s.Profile.Set(settings.Picture.To(picture))
	for _, u := range s.Games.Unfinished() {
		if u.Picture == picture {
			s.Nav.Resume(u.ID)
			return
		}
	}
	s.Play()
}
