package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// pointer follows the mouse. A desktop reports a finger as the mouse too.
type pointer struct {
	at   layout.Point
	seen bool
	down bool
}

// pointAt gives the middle of a pixel in points.
func pointAt(x, y, scale float64) layout.Point {
	return layout.Point{X: x + 0.5, Y: y + 0.5}.Mul(1 / scale)
}

func (p *pointer) appendEvents(events []input.Event, scale float64) []input.Event {
	x, y := ebiten.CursorPositionF()
	at := pointAt(x, y, scale)
	dragging := p.down ||
		ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) ||
		ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle)
	add := func(kind input.Kind) {
		events = append(events, input.Event{Kind: kind, At: at, Ctrl: isCtrlDown(), Dragging: dragging})
	}
	if p.seen && at != p.at {
		add(input.PointerMove)
	}
	p.at = at
	p.seen = true

	// One frame can hold the end of one click, and the start or the whole of the next.
	pressed := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	released := inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonLeft)
	if p.down && (pressed || released || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)) {
		add(input.PointerUp)
		p.down = false
		released = false // it belonged to the click that has just ended
	}
	if pressed {
		add(input.PointerDown)
		p.down = !released
		if released {
			add(input.PointerUp)
		}
	}

	if _, notches := ebiten.Wheel(); notches != 0 {
		events = append(events, input.Event{Kind: input.Wheel, At: at, Scroll: notches})
	}
	return events
}
