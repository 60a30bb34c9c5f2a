package board

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/words"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
	"slidepuzzle/ui/theme"
	"slidepuzzle/ui/widget"
)

// Picker is the pointer and the cursor on a board whose tiles are picked, as in
// Relaxed play. A tile slides only if it is dragged into the gap.
type Picker struct {
	Game   Pusher
	Motion *Motion
	Now    func() time.Time

	// Begin is called at each press, which is dropped unless it returns true.
	Begin func() bool
	// Pick is given the tile that was pressed. While tiles are moving, the player
	// may as well have meant the one that is about to arrive there, so both are given.
	Pick func(shown, arriving int)

	grid Grid // as last shown
	drag drag
}

// Offer makes each tile a named control that the arrows lead to. Call it after drawing the tiles.
func (k *Picker) Offer(p *widget.Page, v View, l words.Language) {
	k.grid = v.Grid
	v.markRefused(p, k.Motion)
	whole := boardControl(v, l)
	whole.PointerOnly = true // the focus is on a tile
	p.Control(whole)

	// The controls do not ripple, or a screen reader would hear of each slide.
	b := k.Motion.Destination()
	// An outline under a pointer at rest would be taken for a second cursor.
	showsHover := !p.StateOf(p.Router.Focused()).Focused && !k.Motion.Moving(p.Now)
	p.Within(ID, func() {
		for cell := range v.Grid.Size.Cells() {
			number := b.Tile(cell)
			control := tileControl(v, l, b, cell)
			control.Group = ID
			control.Pointer = func(e input.Event) { k.touch(e, k.Now()) }
			control.Press = func() { k.press(number) }

			state := p.Control(control)
			if state.Hovered && showsHover && number != game.Gap {
				v.outlineHovered(p, k.Motion, number)
			}
			if state.Focused {
				v.drawCursor(p, control.Rect)
			}
		}
	})
}

// drawCursor draws a white line between two dark ones, which shows on any picture.
func (v View) drawCursor(p *widget.Page, cell layout.Rect) {
	thickness := v.lineThickness() + 1
	p.Outline(cell, v.radius()+theme.Border, thickness+2*theme.Border, theme.OnAccent)
	p.Outline(cell.Inset(theme.Border, theme.Border), v.radius(), thickness, theme.White)
}

// press is Enter on a tile, or a screen reader's click.
func (k *Picker) press(number int) {
	if k.Begin() {
		k.Pick(number, number)
	}
}

func (k *Picker) touch(e input.Event, now time.Time) {
	if e.Kind == input.PointerDown {
		k.takeHold(e.At, now)
		return
	}
	if !k.drag.active {
		return
	}
	k.drag.follow(e.At, k.Motion)
	if e.Kind == input.PointerUp {
		k.release(now)
	}
}

// takeHold picks a tile at once, unless it could be dragged.
func (k *Picker) takeHold(at layout.Point, now time.Time) {
	k.LetGo(now)
	cell, onBoard := k.grid.CellAt(at)
	if !onBoard || !k.Begin() {
		return
	}
	move, count := k.Game.CanPush(cell)
	if count > 0 && !k.Motion.Rippling() {
		k.drag = startDrag(k.grid, cell, move, at)
		return
	}
	k.Pick(k.Motion.Board.Tile(cell), k.Motion.Destination().Tile(cell))
}

func (k *Picker) release(now time.Time) {
	released := k.drag
	if released.isInGap() {
		k.drag.push(k.Game, k.Motion, now)
		return
	}
	k.LetGo(now)
	if !released.isTakenBack() {
		number := k.Motion.Board.Tile(released.cell)
		k.Pick(number, number)
	}
}

// LetGo lets a held tile spring back.
func (k *Picker) LetGo(now time.Time) {
	k.drag.cancel(k.Motion, now)
}
