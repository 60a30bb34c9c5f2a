package board

import (
	"math"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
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

// Hand is the pointer on a board whose tiles slide when they are pressed.
type Hand struct {
	Game   Pusher
	Motion *Motion
	Now    func() time.Time

	// Description is what a screen reader says of the board after its name.
	Description string
	// Begin, if set, is called at each press, which is dropped unless it returns true.
	Begin func() bool
	// Refused, if set, is called with a tile that was pressed and cannot slide.
	Refused func(tile int)

	grid      Grid         // as last shown
	hoveredAt layout.Point // where the pointer last was
	drag      drag
}

// Offer makes the board and each of its tiles a named control, and outlines the
// tiles that a click would slide. Call it after drawing the tiles. The board is
// one stop for the keyboard, as the arrows slide its tiles.
func (h *Hand) Offer(p *widget.Page, v View, l words.Language) {
	h.grid = v.Grid
	v.markRefused(p, h.Motion)

	control := boardControl(v, l)
	control.Description = h.Description
	state := p.Control(control)
	p.FocusRing(state, control.Rect, v.radius())

	hovered := false
	p.Within(ID, func() {
		for cell := range v.Grid.Size.Cells() {
			tile := tileControl(v, l, h.Motion.Board, cell)
			tile.PointerOnly = true
			tile.Pointer = h.touch
			tile.Press = func() { h.press(cell) }
			hovered = p.Control(tile).Hovered || hovered
		}
	})
	if hovered {
		p.Hand = false // the pointer is a hand only over a tile that can slide
	}
	h.outlineSliding(p, v, hovered)
}

// outlineSliding outlines the tiles that a click would slide.
func (h *Hand) outlineSliding(p *widget.Page, v View, hovered bool) {
	m := h.Motion
	pushed, _ := v.Grid.CellAt(p.Router.PointerAt())
	if h.drag.active {
		pushed = h.drag.cell
		hovered = true
	}
	_, count := h.Game.CanPush(pushed)
	if !hovered || count == 0 || m.Scattering(p.Now) {
		return
	}
	p.Hand = true
	for cell := range v.Grid.Size.Cells() {
		if m.slidesWith(pushed, cell) {
			v.outlineHovered(p, m, m.Board.Tile(cell))
		}
	}
}

func (v View) outlineHovered(p *widget.Page, m *Motion, number int) {
	const thickness, opacity = 2.5, 0.9
	r := v.rectOf(p, m, number)
	if p.Outlined { // every tile has a line, so this one must be far thicker
		p.Outline(r, v.radius(), 2*thickness, theme.White)
		return
	}
	p.Outline(r, v.radius(), thickness, theme.Fade(theme.White, opacity))
}

// markRefused stands in for the shake of a tile, for those who want less motion.
func (v View) markRefused(p *widget.Page, m *Motion) {
	const shadeOpacity = 0.6
	if !p.ReducedMotion || !m.isShaking(m.shakenTile, p.Now) {
		return
	}
	r := v.rectOf(p, m, m.shakenTile)
	p.Fill(r, v.radius(), theme.Fade(theme.Shade, shadeOpacity))
	drawCross(p, r.Middle(v.discSide(), v.discSide()))
}

// press is a screen reader's click.
func (h *Hand) press(cell int) {
	if !h.begin() {
		return
	}
	slid := h.Game.Push(cell)
	if !slid {
		h.refuse(cell)
	}
}

func (h *Hand) begin() bool {
	return h.Begin == nil || h.Begin()
}

func (h *Hand) refuse(cell int) {
	tile := h.Motion.Board.Tile(cell)
	if tile == game.Gap {
		return
	}
	h.Motion.Shake(tile, h.Now())
	if h.Refused != nil {
		h.Refused(tile)
	}
}

// touch takes a press on the board and all that follows until the release.
func (h *Hand) touch(e input.Event) {
	if e.Kind == input.PointerDown {
		h.takeHold(e.At)
		return
	}
	if !h.drag.active {
		return
	}
	h.drag.follow(e.At, h.Motion)
	if e.Kind == input.PointerUp {
		h.release()
	}
}

func (h *Hand) takeHold(at layout.Point) {
	h.LetGo(h.Now())
	cell, onBoard := h.grid.CellAt(at)
	if !onBoard || !h.begin() {
		return
	}
	move, count := h.Game.CanPush(cell)
	if count == 0 {
		h.refuse(cell)
		return
	}
	h.drag = startDrag(h.grid, cell, move, at)
}

// release slides the tile wherever the pointer has drifted to, unless the
// player has dragged it out and back to say that they have changed their mind.
func (h *Hand) release() {
	if h.drag.isTakenBack() {
		h.LetGo(h.Now())
		return
	}
	h.drag.push(h.Game, h.Motion, h.Now())
}

// LetGo lets a held tile spring back.
func (h *Hand) LetGo(now time.Time) {
	h.drag.cancel(h.Motion, now)
}

// Holding reports whether the pointer has hold of a tile.
func (h *Hand) Holding() bool {
	return h.drag.active
}

// Hover slides each tile that the pointer has come over on its way to a point,
// however fast it went.
func (h *Hand) Hover(at layout.Point) {
	const samplesPerCell = 4
	from := h.hoveredAt
	h.hoveredAt = at
	if h.drag.active {
		return
	}
	if !h.grid.Area().Contains(from) {
		from = at
	}

	way := at.Sub(from)
	cells := max(math.Abs(way.X), math.Abs(way.Y)) / max(1, min(h.grid.Cell.X, h.grid.Cell.Y))
	samples := 1 + int(samplesPerCell*cells)
	for i := 1; i <= samples; i++ {
		cell, onBoard := h.grid.CellAt(from.Add(way.Mul(float64(i) / float64(samples))))
		if onBoard {
			h.Game.Push(cell)
		}
	}
}

// PassOver notes where the pointer is, and slides nothing.
func (h *Hand) PassOver(at layout.Point) {
	h.hoveredAt = at
}

// IsOverGap reports whether a point is in the empty cell.
func (h *Hand) IsOverGap(at layout.Point) bool {
	cell, onBoard := h.grid.CellAt(at)
	return onBoard && cell == h.Motion.Board.GapCell()
}
