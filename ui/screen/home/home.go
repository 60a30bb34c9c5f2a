// Package home is the first screen, where a picture and a size are chosen.
package home

import (
	"errors"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// home is the first screen: choose a picture and a size, and play. Its look is
// in home_view.go and home_cards.go, and for a young player in home_young.go.
type home struct {
	*screen.Env

	art      *gallery.Art
	covered  bool
	scroller widget.Scroller

	asOf      homeDate
	bestStars map[game.Size]int
	streak    int
	dailies   map[string]bool // see player.Daily
}

// New makes the home screen.
func New(env *screen.Env) *home {
	return &home{Env: env}
}

// homeDate is all that the player's record may change with.
type homeDate struct{ revision, day int }

func (s *home) Picture() string { return settings.Picture.In(s.Profile.Settings) }

func (s *home) Cover() { s.covered = true }

func (s *home) Update(m screen.Moment) {
	if s.covered {
		s.covered = false
		s.Games.LookAtShelf()
	}
	s.art = s.Gallery.Art(s.Picture(), screen.NoFrame, s.size())
	if s.art.Err != nil {
		if !errors.Is(s.art.Err, gallery.ErrGone) {
			s.Notices.Tell(screen.Unusable(screen.PictureTitle(m.Language, s.Gallery, s.art.ID), s.art.Err))
		}
		s.Profile.Set(settings.Picture.To(settings.Picture.Default))
		s.art = s.Gallery.Art(s.Picture(), screen.NoFrame, s.size())
	}
	if asOf := (homeDate{s.Profile.Revision(), m.Now.YearDay()}); asOf != s.asOf {
		s.asOf, s.bestStars = asOf, map[game.Size]int{}
		s.streak, s.dailies = s.Profile.Daily(m.Now)
		for _, e := range s.Profile.Own() {
			s.bestStars[e.Size] = max(s.bestStars[e.Size], s.Profile.StarsOf(e))
		}
		if s.Profile.Player().Young() {
			s.Gallery.Refresh()
		}
	}
}

func (s *home) size() game.Size {
	if s.Profile.Player().Young() {
		size := mode.YoungSize(s.Profile)
		return size
	}
	return screen.ChosenSize(s.Profile)
}

func (s *home) Play() { s.Nav.Play(screen.ChosenDeal(s.Profile, s.size())) }

// playCover goes back to the latest game if that is the one on the cover.
func (s *home) playCover() {
	if games := s.Games.Unfinished(); len(games) > 0 && games[0].Picture == s.Picture() && games[0].Board.Size() == s.size() {
		s.Nav.Resume(games[0].ID)
	} else {
		s.Play()
	}
}
