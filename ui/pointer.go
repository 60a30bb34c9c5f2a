package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// pointer follows the mouse. A desktop reports a finger as the mouse too.
type pointer struct {
	mouse      layout.Point
	mouseKnown bool
	mouseDown  bool
}

func (p *pointer) appendMouse(events []input.Event, ctrl bool, scale float64) []input.Event {
	x, y := ebiten.CursorPositionF()
	at := layout.Point{X: x + 0.5, Y: y + 0.5}.Mul(1 / scale) // the middle of the pixel
	dragging := p.mouseDown || ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) || ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
	add := func(kind input.Kind) {
		events = append(events, input.Event{Kind: kind, At: at, Ctrl: ctrl, Dragging: dragging})
	}
	if at != p.mouse && p.mouseKnown {
		add(input.PointerMove)
	}
	p.mouse, p.mouseKnown = at, true

	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	// One frame can hold the end of one click and the whole or the start of the next.
	if p.mouseDown && (pressed || released || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)) {
		add(input.PointerUp)
		p.mouseDown, released = false, false
	}
	if pressed {
		add(input.PointerDown)
		p.mouseDown = !released
		if released {
			add(input.PointerUp)
		}
	}
	if _, notches := ebiten.Wheel(); notches != 0 {
		events = append(events, input.Event{Kind: input.Wheel, At: at, Scroll: notches})
	}
	return events
}
