package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Pusher is a game whose tiles can be pushed.
type Pusher interface {
	CanPush(cell int) (m game.Move, count int)
	Push(cell int) bool
}

// Hand is the pointer on a board: it clicks, flicks and drags tiles.
type Hand struct {
	Game   Pusher
	Motion *Motion

	grid    Grid         // as last shown
	passed  layout.Point // where the pointer last hovered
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
	springTime  = 120 * time.Millisecond
)

// Touch takes a press on the board and all that follows until the release. It
// reports whether the press was on a tile that cannot slide.
func (h *Hand) Touch(e input.Event, now time.Time) (refused bool) {
	switch {
	case e.Kind == input.PointerDown:
		return h.takeHold(e.At, now)
	case !h.held:
	case e.Kind == input.PointerMove:
		h.drag(e.At)
	default:
		h.drag(e.At)
		h.release(e.At, now)
	}
	return false
}

func (h *Hand) takeHold(at layout.Point, now time.Time) (refused bool) {
	h.LetGo(now)
	cell, onBoard := h.grid.CellAt(at)
	if !onBoard || h.Motion.Board.Tile(cell) == game.Gap {
		return false
	}
	if _, count := h.Game.CanPush(cell); count == 0 {
		h.Motion.shake(cell, now)
		return true
	}
	h.held, h.dragged, h.cell, h.from, h.since = true, false, cell, at, now
	return false
}

func (h *Hand) drag(at layout.Point) {
	move, _ := h.Game.CanPush(h.cell)
	way := Direction(move)
	pull := at.Sub(h.from).Dot(way) / math.Abs(h.grid.Cell.Dot(way))
	h.dragged = h.dragged || pull > dragStarts
	if h.dragged {
		h.Motion.pulled, h.Motion.pull = h.cell, min(1, max(0, pull))
	}
}

// release slides the tile after a click, a flick or a drag that went far
// enough. A quick player's pointer is often gone before the button is up, so a
// short press counts wherever it ends.
func (h *Hand) release(at layout.Point, now time.Time) {
	heldFor := now.Sub(h.since)
	slides := heldFor < clickTime || h.grid.CellRect(h.cell).Contains(at)
	if h.dragged {
		slides = h.Motion.pull >= dragCommits || heldFor < flickTime
	}
	if slides && h.Game.Push(h.cell) {
		h.held = false
	}
	h.LetGo(now)
}

// LetGo lets a held tile spring back.
func (h *Hand) LetGo(now time.Time) {
	if h.held {
		h.held = false
		h.Motion.Follow(h.Motion.Board, now, springTime)
	}
}

// Holding reports whether the pointer has hold of a tile.
func (h *Hand) Holding() bool { return h.held }

// Hover slides each tile that the pointer has come over on its way to a point,
// however fast it went.
func (h *Hand) Hover(at layout.Point) {
	const samplesPerCell = 4
	if !h.grid.Area().Contains(h.passed) {
		h.passed = at
	}
	way := at.Sub(h.passed)
	samples := 1 + int(samplesPerCell*max(math.Abs(way.X), math.Abs(way.Y))/max(1, min(h.grid.Cell.X, h.grid.Cell.Y)))
	for i := range samples {
		if cell, ok := h.grid.CellAt(h.passed.Add(way.Mul(float64(i+1) / float64(samples)))); ok && !h.held {
			h.Game.Push(cell)
		}
	}
	h.passed = at
}

// PassOver notes where the pointer is, and slides nothing.
func (h *Hand) PassOver(at layout.Point) { h.passed = at }

// IsOverGap reports whether a point is in the empty cell.
func (h *Hand) IsOverGap(at layout.Point) bool {
	cell, onBoard := h.grid.CellAt(at)
	return onBoard && cell == h.Motion.Board.GapCell()
}

// Show tells the hand where the board is, and outlines the tiles that a click
// would slide. It dims a refused tile for those who have turned its shake off.
func (h *Hand) Show(p *widget.Page, v View, hovered bool) {
	h.grid = v.Grid
	m := h.Motion
	pushed, _ := v.Grid.CellAt(p.Router.PointerAt())
	if h.held {
		pushed, hovered = h.cell, true
	}
	_, count := h.Game.CanPush(pushed)
	for cell := range v.Grid.Size.Cells() {
		r := v.TileRect(p, m.Place(cell, p.Now, p.ReducedMotion))
		if _, slides := m.pushedWith(pushed, cell); slides && hovered && count > 0 && !m.Scattering(p.Now) {
			p.Outline(r, v.radius(), 2.5, theme.Fade(theme.White, 0.9))
			p.Hand = true
		}
		if p.ReducedMotion && m.Board.Tile(cell) == m.shaken && p.Now.Before(m.shakenAt.Add(shakeTime)) {
			p.Fill(r, v.radius(), theme.Fade(theme.Shade, 0.6))
		}
	}
}
