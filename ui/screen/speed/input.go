package speed

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
)

// restToStart is longer than the pointer takes to pass through the gap.
const restToStart = 120 * time.Millisecond

// hoverStart is the way in for a player who slides by hovering. The pointer must
// rest in the gap first, so that crossing the board to get there moves nothing.
type hoverStart struct {
	inGapSince time.Time // zero while the pointer is elsewhere
	begun      bool
}

func (h hoverStart) hasRested(now time.Time) bool {
	return !h.inGapSince.IsZero() && now.Sub(h.inGapSince) >= restToStart
}

// Handle is part of [screen.Handler].
func (s *Screen) Handle(e input.Event) bool {
	switch e.Kind {
	case input.PointerMove:
		s.followPointer(e)
		return true
	case input.KeyDown:
		return s.handleKey(e)
	default:
		return false
	}
}

func (s *Screen) handleKey(e input.Event) bool {
	_, isArrow := e.Arrow()
	if s.browsing && (isArrow || e.Key == input.Space) {
		return false // they work the controls
	}
	action := s.Keys.ActionOf(e)
	move, slides := s.Keys.MoveOf(e)
	switch {
	case e.Repeat:
		return e.Key != input.Tab // a held key never slides or deals twice
	case slides:
		s.slide(move)
	case action == settings.SayBoard:
		s.Announce(s.Language.BoardAloud(s.game.Board()))
	case action == settings.SayGap:
		s.Announce(s.Language.GapAloud(s.game.Board()))
	case action == settings.NewDeal || e.Key == input.Space:
		s.dealNext()
	case action == settings.SameDeal:
		s.dealAgain()
	case action == settings.Undo && s.game.CanUndo():
		s.game.Undo()
	default:
		return false
	}
	return true
}

func (s *Screen) slide(move game.Move) {
	before := s.game.Board()
	if s.game.Slide(move) {
		s.Announce(s.Language.Slides(before, move))
	}
}

func (s *Screen) hovers() bool {
	return s.Profile.On(settings.SpeedHover)
}

func (s *Screen) followPointer(e input.Event) {
	if !s.hovers() {
		return
	}
	inGap := s.hand.IsOverGap(e.At)
	mayBegin := s.hover.hasRested(s.Now()) || (inGap && s.game.Started())
	switch {
	case e.Ctrl || e.Dragging:
		s.hover = hoverStart{}
	case s.hover.begun || mayBegin:
		s.hover.begun = true
		s.hand.Hover(e.At)
		return
	case !inGap:
		s.hover = hoverStart{}
	case s.hover.inGapSince.IsZero():
		s.hover.inGapSince = s.Now()
	}
	s.hand.PassOver(e.At)
}
