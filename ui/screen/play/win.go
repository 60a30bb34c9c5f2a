package play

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
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/widget"
)

// Win celebrates a solved board and shows how it went. Its look is in win_view.go.
type Win struct {
	*screen.Env

	game   *session.Game
	art    *gallery.Art
	motion board.Motion
	wonAt  time.Time
	name   *widget.Editor // nil if the player has one

	summary mode.Summary
	asOf    summaryDate

	solved      screen.SolvedPictures
	nextPicture string // empty if the next game keeps this one
}

// newWin takes over a won game from the play screen.
func newWin(env *screen.Env, g *session.Game, art *gallery.Art, motion board.Motion) *Win {
	s := &Win{Env: env, game: g, art: art, motion: motion, wonAt: env.Now()}
	if env.Profile.Player().Name() == "" {
		s.name = widget.NewEditor("", screen.LongestName)
	}
	if !gallery.IsBuiltIn(art.ID) {
		env.Gallery.Refresh() // for the picture that comes next
	}
	return s
}

// summaryDate is all that a summary may change with.
type summaryDate struct {
	revision int
	entry    scores.Entry
	language words.Language
}

func (s *Win) Picture() string { return s.art.ID }

func (s *Win) Update(m screen.Moment) {
	if asOf := (summaryDate{s.Profile.Revision(), s.game.Entry(), m.Language}); asOf != s.asOf {
		s.asOf, s.summary = asOf, s.game.Summary(m.Language)
	}
	if s.summary.WithPicture != nil && s.nextPicture == "" {
		s.solved.Update(s.Profile)
		s.nextPicture = s.Gallery.Next(s.art.ID, s.solved.Has)
	}
	if s.nextPicture != "" {
		s.summary.Next = m.Language.Say("pictures.next")
		s.Gallery.Art(s.nextPicture, screen.NoFrame, s.game.Board().Size()) // so that it is ready when asked for
	}
}

func (s *Win) saveName() {
	if s.name == nil {
		return
	}
	if err := s.game.Sign(s.name.Text()); errors.Is(err, player.ErrNameTaken) {
		s.Notices.Answer(screen.Line("win.name_taken"))
		s.name = widget.NewEditor(s.Profile.Player().Name(), screen.LongestName)
	}
}

func (s *Win) Leave() {
	s.saveName()
	s.game.Leave()
}

func (s *Win) Handle(e input.Event) bool {
	if e.Kind != input.KeyDown {
		return false
	}
	// A quick player's last arrows arrive after the win, and must not move the focus.
	if _, isArrow := e.Arrow(); isArrow && s.Now().Sub(s.wonAt) < time.Second {
		return true
	}
	if !e.Repeat && redeal(s.Nav, s.Profile, s.Keys.ActionOf(e), s.game.Mode()) {
		return true
	}
	// Nor may a late peek press "Play again".
	return e.Key == input.Space
}

func (s *Win) playNext() {
	if s.nextPicture == "" {
		s.Nav.Play(s.game.Mode().Next(s.Profile))
		return
	}
	next := s.summary.WithPicture(s.nextPicture)
	if !next.Setup().Surprise { // home shows the chosen picture
		s.Profile.Set(settings.Picture.To(s.nextPicture))
	}
	s.Nav.Play(next)
}

func (s *Win) CopyToClipboard() { s.CopySolution(s.game.Record().Start, s.game.Record().Steps) }
