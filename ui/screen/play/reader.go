package play

import (
	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/screen"
)

type reader = screen.BoardReader

func (s *Screen) readAloud(_ settings.Action, e input.Event) bool {
	return s.reader.Read(s.Env, e, s.Game.Board(), s.Game.Grading().Goal)
}

func keysByEar(p screen.Page) string { return p.KeysByEar() }
