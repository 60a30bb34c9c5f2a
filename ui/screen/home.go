package screen

import (
	"errors"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/widget"
)

// home is the first screen: choose a picture and a size, and play. Its look is
// in home_view.go and home_cards.go, and for a young player in home_young.go.
type home struct {
	nav      *navigator
	profile  *player.Profile
	games    *session.Controller
	gallery  *gallery.Gallery
	importer *importer
	notices  *notices

	art      *gallery.Art
	covered  bool
	scroller widget.Scroller

	asOf      homeDate
	bestStars map[game.Size]int
	streak    int
	dailies   map[string]bool // see player.Daily
}

// homeDate is all that the player's record may change with.
type homeDate struct{ revision, day int }

func (s *home) picture() string { return settings.Picture.In(s.profile.Settings) }

func (s *home) cover() { s.covered = true }

func (s *home) update(m moment) {
	if s.covered {
		s.covered = false
		s.games.LookAtShelf()
	}
	s.art = s.gallery.Art(s.picture(), noFrame, s.size())
	if s.art.Err != nil {
		if !errors.Is(s.art.Err, gallery.ErrGone) {
			s.notices.tell(unusable(pictureTitle(m.language, s.gallery, s.art.ID), s.art.Err))
		}
		s.profile.Set(settings.Picture.To(settings.Picture.Default))
		s.art = s.gallery.Art(s.picture(), noFrame, s.size())
	}
	if asOf := (homeDate{s.profile.Revision(), m.now.YearDay()}); asOf != s.asOf {
		s.asOf, s.bestStars = asOf, map[game.Size]int{}
		s.streak, s.dailies = s.profile.Daily(m.now)
		for _, e := range s.profile.Own() {
			s.bestStars[e.Size] = max(s.bestStars[e.Size], s.profile.StarsOf(e))
		}
		if s.profile.Player().Young() {
			s.gallery.Refresh()
		}
	}
}

func (s *home) size() game.Size {
	if s.profile.Player().Young() {
		size, _ := mode.YoungDeal(s.profile.Settings)
		return size
	}
	return chosenSize(s.profile)
}

func (s *home) play() { s.nav.play(chosenDeal(s.profile, s.size())) }

// playCover goes back to the latest game if that is the one on the cover.
func (s *home) playCover() {
	if games := s.games.Unfinished(); len(games) > 0 && games[0].Picture == s.picture() && games[0].Board.Size() == s.size() {
		s.nav.resume(games[0].ID)
	} else {
		s.play()
	}
}
