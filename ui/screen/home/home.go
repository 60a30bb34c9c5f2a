// Package home is the first screen, where a picture and a size are chosen,
// with its dialog for a custom game and its shelf of unfinished games.
package home

import (
	"errors"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/screen"
)

// Screen is the home screen.
type Screen struct {
	*screen.Env

	art       *gallery.Art // of the chosen picture
	covered   bool         // by another screen, since the last update
	unplugged string       // the ID of the chosen picture, while its drive is not there
	summary   summary
}

// summary is what home shows of the player's results. It is worked out again only when it may have changed.
type summary struct {
	revision int
	day      string

	bestStars map[game.Size]int
	streak    int
	dailies   map[string]bool // the days whose puzzle is solved; true if that was on the day
}

// New makes the home screen.
func New(env *screen.Env) *Screen {
	return &Screen{Env: env}
}

// Picture is the chosen picture, or the usual one while that is on a drive that is unplugged.
func (s *Screen) Picture() string {
	chosen := settings.Picture.In(s.Profile.Settings)
	if chosen == s.unplugged {
		return settings.Picture.Default
	}
	return chosen
}

// Cover is part of [screen.Coverable]. The shelf is read again when home is back in view.
func (s *Screen) Cover() {
	s.covered = true
}

// Update is part of [screen.Updater].
func (s *Screen) Update(m screen.Moment) {
	if s.covered {
		s.covered = false
		s.Games.LookAtShelf()
	}
	s.loadArt(m)
	s.summarise(m.Now)
}

// loadArt goes back to the usual picture if the chosen one cannot be shown. One
// that is only unplugged stays chosen, and shows again when its drive is back.
func (s *Screen) loadArt(m screen.Moment) {
	chosen := settings.Picture.In(s.Profile.Settings)
	art := s.Gallery.Art(chosen, screen.NoFrame, s.size())
	switch {
	case errors.Is(art.Err, gallery.ErrAway):
		if s.unplugged != chosen {
			s.unplugged = chosen
			s.Notices.Tell(screen.Line("home.away"))
		}
	case errors.Is(art.Err, gallery.ErrGone):
		s.choosePicture(settings.Picture.Default)
	case art.Err != nil:
		s.Notices.Tell(screen.Unusable(s.Gallery.Title(m.Language, chosen), art.Err))
		s.choosePicture(settings.Picture.Default)
	case art.Ready:
		s.unplugged = ""
	}
	s.art = s.Gallery.Art(s.Picture(), screen.NoFrame, s.size())
}

func (s *Screen) summarise(now time.Time) {
	revision := s.Profile.Revision()
	day := now.Format(time.DateOnly)
	if revision == s.summary.revision && day == s.summary.day {
		return
	}

	s.summary = summary{revision: revision, day: day, bestStars: map[game.Size]int{}}
	s.summary.streak, s.summary.dailies = s.Profile.Daily(now)
	for _, e := range s.Profile.Own() {
		s.summary.bestStars[e.Size] = max(s.summary.bestStars[e.Size], s.Profile.StarsOf(e))
	}
}

func (s *Screen) size() game.Size {
	if s.Profile.Player().Young() {
		return mode.YoungSize(s.Profile)
	}
	return screen.ChosenSize(s.Profile)
}

func (s *Screen) relaxed() bool {
	return settings.Style.In(s.Profile.Settings) == settings.Relaxed
}

func (s *Screen) choosePicture(id string) {
	s.unplugged = ""
	s.Profile.Set(settings.Picture.To(id))
}

// play deals the chosen picture at the chosen size, in the chosen style.
func (s *Screen) play() {
	s.Nav.Play(mode.Deal(s.Profile, s.size(), s.Picture()))
}
