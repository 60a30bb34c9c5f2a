package screen

import (
	"errors"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
	"slidepuzzle/game/session"
	"slidepuzzle/game/settings"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/ui/board"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/widget"
)

const longestName = 32

// win celebrates a solved board and shows how it went. Its look is in win_view.go.
type win struct {
	nav     *navigator
	profile *player.Profile
	gallery *gallery.Gallery
	notices *notices
	keys    keymap
	now     func() time.Time

	game   *session.Game
	art    *gallery.Art
	motion board.Motion
	wonAt  time.Time
	name   *widget.Editor // nil if the player has one

	summary mode.Summary
	asOf    summaryDate

	solved      solvedPictures
	nextPicture string // empty if the next game keeps this one
}

// summaryDate is all that a summary may change with.
type summaryDate struct {
	revision int
	entry    scores.Entry
	language words.Language
}

func (s *win) picture() string { return s.art.ID }

func (s *win) update(m moment) {
	if asOf := (summaryDate{s.profile.Revision(), s.game.Entry(), m.language}); asOf != s.asOf {
		s.asOf, s.summary = asOf, s.game.Summary(m.language)
	}
	if s.summary.WithPicture != nil && s.nextPicture == "" {
		s.solved.update(s.profile)
		s.nextPicture = s.gallery.Next(s.art.ID, s.solved.has)
	}
	if s.nextPicture != "" {
		s.summary.Next = m.language.Say("pictures.next")
		s.gallery.Art(s.nextPicture, noFrame, s.game.Board().Size()) // so that it is ready when asked for
	}
}

func (s *win) saveName() {
	if s.name == nil {
		return
	}
	if err := s.game.Sign(s.name.Text()); errors.Is(err, player.ErrNameTaken) {
		s.notices.answer(line("win.name_taken"))
		s.name = widget.NewEditor(s.profile.Player().Name(), longestName)
	}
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
	if !e.Repeat && redeal(s.nav, s.profile, s.keys.actionOf(e), s.game.Mode()) {
		return true
	}
	// Nor may a late peek press "Play again".
	return e.Key == input.Space
}

func (s *win) playNext() {
	if s.nextPicture == "" {
		s.nav.play(s.game.Mode().Next(s.profile))
		return
	}
	next := s.summary.WithPicture(s.nextPicture)
	if !next.Rules().Veiled { // home shows the chosen picture
		s.profile.Set(settings.Picture.To(s.nextPicture))
	}
	s.nav.play(next)
}
