package screen

import (
	"slices"

	"slidepuzzle/assets"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/icon"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// viewYoung is home for a player who cannot read: pictures to press, and one big button.
func (s *home) viewYoung(p page, r layout.Rect) {
	if p.Wide() {
		s.viewCover(p, r.CutLeft(r.W*0.5, p.gap()))
	} else if r.H > 700 {
		s.viewCover(p, r.CutTop(r.H-480, p.gap()))
	}
	p.Button(r.CutBottom(110, p.gap()), widget.Button{ID: "play", Icon: icon.Play, Look: widget.Primary, Press: func() { s.playYoung(s.picture()) }})
	ids := slices.Concat(assets.PictureIDs(), s.profile.Uncovered())
	for _, own := range s.gallery.Own() {
		ids = append(ids, own.ID)
	}
	viewCards(p, r, &s.scroller, len(ids), 150, 0, func(i int, cell layout.Rect) {
		state := p.Control(widget.Control{ID: "picture:" + ids[i], Rect: cell, Group: "pictures", Press: func() { s.playYoung(ids[i]) }})
		viewThumbnail(p, s.gallery, cell, ids[i])
		p.Choice(cell, theme.Radius, state, ids[i] == s.picture())
	})
}

// playYoung goes back to a picture's unfinished game, so that no shelf is needed.
func (s *home) playYoung(picture string) {
	s.profile.Set(settings.Picture.To(picture))
	for _, u := range s.games.Unfinished() {
		if u.Picture == picture {
			s.nav.resume(u.ID)
			return
		}
	}
	s.play()
}
