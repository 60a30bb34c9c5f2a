package screen

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/internal/board"
	"slidepuzzle/ui/internal/core/settings"
	"slidepuzzle/ui/internal/host/sound"
	"slidepuzzle/ui/internal/kit/input"
	"slidepuzzle/ui/internal/kit/layout"
)

// grip is the pointer's hold on a tile that can slide.
type grip struct {
	held    bool
	cell    int
	from    layout.Point
	since   time.Time
	dragged bool
}

// Shares of a cell, and times, that tell a click from a drag.
const (
	dragStarts  = 0.06
	dragCommits = 0.4
	clickTime   = 300 * time.Millisecond
	flickTime   = 90 * time.Millisecond
)

// touchBoard takes a press on the board and all that follows until the release.
func (s *play) touchBoard(grid board.Grid, e input.Event) {
	switch {
	case e.Kind == input.PointerDown:
		s.takeHold(grid, e.At)
	case !s.grip.held:
	case e.Kind == input.PointerMove:
		s.drag(grid, e.At)
	default:
		s.drag(grid, e.At)
		s.release(grid, e.At)
	}
}

func (s *play) takeHold(grid board.Grid, at layout.Point) {
	s.letGo()
	cell, onBoard := grid.CellAt(at)
	if s.peeking() {
		s.peekUntil = time.Time{}
		return
	}
	if !onBoard || s.game.Board().Tile(cell) == game.Gap {
		return
	}
	if _, count := s.game.CanPush(cell); count == 0 {
		s.motion.Shake(cell, s.now())
		s.sound(sound.Refuse)
		return
	}
	s.game.StopSolving()
	s.grip = grip{held: true, cell: cell, from: at, since: s.now()}
}

func (s *play) drag(grid board.Grid, at layout.Point) {
	move, _ := s.game.CanPush(s.grip.cell)
	way := board.Direction(move)
	pull := at.Sub(s.grip.from).Dot(way) / math.Abs(grid.Cell.Dot(way))
	s.grip.dragged = s.grip.dragged || pull > dragStarts
	if s.grip.dragged {
		s.motion.Pulled, s.motion.Pull = s.grip.cell, min(1, max(0, pull))
	}
}

// release slides the tile after a click, a flick or a drag that went far
// enough. A quick player's pointer is often gone before the button is up, so a
// short press counts wherever it ends.
func (s *play) release(grid board.Grid, at layout.Point) {
	heldFor := s.now().Sub(s.grip.since)
	slides := heldFor < clickTime || grid.CellRect(s.grip.cell).Contains(at)
	if s.grip.dragged {
		slides = s.motion.Pull >= dragCommits || heldFor < flickTime
	}
	if !slides || !s.game.Push(s.grip.cell) {
		s.letGo()
	}
}

// letGo lets a held tile spring back.
func (s *play) letGo() {
	if s.grip.held {
		s.grip = grip{}
		s.motion.Follow(s.motion.Board, s.now(), board.SlideTime(s.profile.Settings))
	}
}

// hover slides tiles as the pointer passes over them, if the player has asked for that.
func (s *play) hover(e input.Event) {
	if !s.profile.On(settings.Hover) || s.grip.held || s.peeking() || s.game.Solving() {
		return
	}
	if cell, ok := s.grid.CellAt(e.At); ok {
		s.game.Push(cell)
	}
}
