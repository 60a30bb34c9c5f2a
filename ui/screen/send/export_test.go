package send

import "slidepuzzle/game"

// Idle reports whether the picture has been read, and nothing is being saved.
func (s *Screen) Idle() bool { return s.art.Ready && !s.busy }

// Previewed is the deal on the screen.
func (s *Screen) Previewed() game.Board { return s.deal.Board }
