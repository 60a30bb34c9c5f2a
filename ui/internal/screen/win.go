package screen

import (
	"strings"
	"time"

	"slidepuzzle/scores"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/widget"
)

const longestName = 32

// win celebrates a solved board and shows where it ranks.
type win struct {
	*App
	game   *controller.Game
	art    *gallery.Art
	motion motion
	wonAt  time.Time
	name   *widget.Editor
	// asksName starts the focus in the name's field. A player on the keys is not
	// asked, as their last moves would be typed there and Enter should deal again.
	asksName bool

	standing profile.Standing
	stats    scores.Stats // of this player on this size
	streak   int
	revision int // of the scores, when standing was worked out
}

func newWin(from *play) *win {
	return &win{
		App: from.App, game: from.game, art: from.art, motion: from.motion, wonAt: from.now(), revision: -1,
		name: widget.NewEditor(from.game.Entry().Name, longestName), asksName: from.game.Entry().Name == "" && !from.byKeys,
	}
}

func (s *win) update() {
	if s.revision == s.profile.Revision() {
		return
	}
	own, entries := s.game.Entry(), s.profile.Entries()
	s.revision, s.standing = s.profile.Revision(), s.profile.StandingOf(own, s.order())
	s.stats = scores.Summarize(scores.Select(entries, func(e *scores.Entry) bool {
		return e.Size == own.Size && e.Name == own.Name && e.Ranked()
	}))
	s.streak, _ = scores.Streak(entries, s.now())
}

func (s *win) saveName() {
	s.asksName = false
	s.game.Rename(strings.TrimSpace(s.name.Text()))
}

func (s *win) leave() {
	s.saveName()
	s.game.Leave()
}

func (s *win) handle(e input.Event) bool {
	if e.Kind != input.KeyDown {
		return false
	}
	// A quick player's last arrows arrive after the win, and must not move the focus.
	if _, isArrow := e.Arrow(); isArrow && s.now().Sub(s.wonAt) < time.Second {
		return true
	}
	// Nor may a late peek, or a name typed before its field is clicked, press "Play again".
	if e.Key == input.Space {
		return true
	}
	return !e.Repeat && s.redeal(s.actionOf(e), s.game.Setup())
}

func (s *win) verdict() string {
	if s.game.Setup().Lesson {
		return s.Say("lesson.done")
	}
	return s.Verdict(s.game.Entry(), s.standing)
}

// footnote is the daily streak, or else the averages that a speed solver plays for.
func (s *win) footnote() string {
	times := s.stats.Seconds
	switch {
	case s.game.Entry().Daily != "" && s.streak > 0:
		return s.Say("win.streak", s.Count("days", s.streak))
	case !s.game.Entry().Ranked() || times.AverageOf5 == 0:
		return ""
	}
	return s.Say("win.averages", timeFigure(times.AverageOf5), timeFigure(times.AverageOf12))
}

func (s *win) playAgain() { s.redeal(settings.NewDeal, s.game.Setup()) }
