package play

import (
	"time"

	"slidepuzzle/ui/input"
)

// peek is a look at the whole picture, in the place of the board.
type peek struct {
	held  bool // by a key or the pointer
	until time.Time
}

// glance shows the picture for a moment, since a click is too short to look in.
func (k *peek) glance(now time.Time) {
	const glanceTime = 1500 * time.Millisecond
	k.until = now.Add(glanceTime)
}

// holdPeek shows the picture for as long as a button is held, and for a moment at least.
func (s *Screen) holdPeek(e input.Event) {
	s.peek.held = e.Kind != input.PointerUp
	if e.Kind == input.PointerDown {
		s.peek.glance(s.Now())
	}
}

func (s *Screen) endGlance() {
	s.peek.until = time.Time{}
}

func (s *Screen) isPeeking() bool {
	wanted := s.peek.held || s.Now().Before(s.peek.until)
	return wanted && !s.Game.Paused() && !s.Game.Setup().Surprise
}
