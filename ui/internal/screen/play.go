package screen

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/controller"
	"slidepuzzle/ui/internal/core/gallery"
	"slidepuzzle/ui/internal/core/mode"
	"slidepuzzle/ui/internal/core/profile"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/host/sound"
	"slidepuzzle/ui/internal/kit/input"
)

// play is the screen of a game in progress. This file is what keys and buttons
// do; play_pointer.go is the hand on the board, and play_view.go the look.
type play struct {
	nav     *navigator
	profile *profile.Profile
	gallery *gallery.Gallery
	notices *notices
	keys    keymap
	now     func() time.Time
	sound   func(sound.Effect)

	game   *controller.Game
	art    *gallery.Art
	motion board.Motion
	grip   grip
	grid   board.Grid // as last shown

	peekHeld  bool
	peekUntil time.Time
	toldOfArt bool
}

func (s *play) update(m moment) (due time.Time) {
	s.game.SetAway(m.away)
	due = s.game.Tick()
	if s.art.Ready && !s.toldOfArt {
		s.toldOfArt = true
		if s.art.Err != nil {
			s.notices.tell(line("trouble.picture_gone"))
		} else {
			s.game.SetFrame(s.art.Frame)
		}
	}
	if s.game.Paused() {
		s.letGo()
		s.peekHeld = false
	}
	if tiles := s.game.Board(); tiles != s.motion.Board {
		s.motion.Follow(tiles, m.now, board.SlideTime(s.profile.Settings))
		s.grip, s.peekUntil = grip{}, time.Time{}
		s.sound(sound.Slide)
	}
	if s.game.Won() {
		s.sound(sound.Win)
		s.nav.showWin(s.game, s.art, s.motion)
	}
	return due
}

// cover readies the game for another screen on top, which would miss the release of a key or button.
func (s *play) cover() {
	s.game.SetAway(true)
	s.letGo()
	s.peekHeld = false
}

func (s *play) leave() { s.game.Leave() }

func (s *play) handle(e input.Event) bool {
	if e.Kind == input.PointerMove {
		s.hover(e)
		return true
	}
	action := s.keys.actionOf(e)
	move, slides := s.keys.moveOf(e)
	switch {
	case action == settings.Peek:
		s.peekHeld = e.Kind == input.KeyDown
	case e.Kind == input.KeyUp:
	case e.Repeat && action != settings.Undo:
		return e.Key != input.Tab
	case slides:
		s.slide(move)
	case e.Key == input.Escape && s.game.Solving():
		s.game.StopSolving()
	default:
		return s.do(action)
	}
	return true
}

func (s *play) slide(m game.Move) {
	if !s.game.Paused() && !s.game.Slide(m) {
		s.sound(sound.Refuse)
	}
}

// do carries out a key's or a button's action, and reports whether it is one of this screen's.
func (s *play) do(action settings.Action) bool {
	switch action {
	case settings.Undo:
		s.game.Undo()
	case settings.Hint:
		s.game.AskForHint()
	case settings.Peek:
		s.peekUntil = s.now().Add(1500 * time.Millisecond) // a click is too short to look in
	case settings.ShowNumbers:
		s.profile.Flip(settings.Numbers)
	case settings.Pause:
		s.game.SetPaused(!s.game.Paused())
	default:
		return redeal(s.nav, s.profile, action, s.game.Mode())
	}
	return true
}

// redeal carries out the two actions that start over from a game.
func redeal(nav *navigator, p *profile.Profile, action settings.Action, last mode.Mode) bool {
	switch action {
	case settings.SameDeal:
		nav.play(last)
	case settings.NewDeal:
		nav.play(last.Next(p))
	default:
		return false
	}
	return true
}

// takePicture starts a game with it. The one in play is kept.
func (s *play) takePicture(id string) {
	s.nav.playAtOnce(mode.Deal(s.profile.Settings, s.game.Board().Size(), id))
}

// holdPeek shows the picture for as long as a button is held, or a moment if it is clicked.
func (s *play) holdPeek(e input.Event) {
	s.peekHeld = e.Kind != input.PointerUp
	if e.Kind == input.PointerDown {
		s.do(settings.Peek)
	}
}

func (s *play) peeking() bool { return (s.peekHeld || s.now().Before(s.peekUntil)) && !s.game.Paused() }

func (s *play) toggleSolving() {
	if s.game.Solving() {
		s.game.StopSolving()
	} else {
		s.game.Solve()
	}
}
