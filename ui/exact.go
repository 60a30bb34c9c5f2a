package ui

import (
	"context"
	"slices"

	"slidepuzzle/game/work"
	"slidepuzzle/ui/desktop/eventtap"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// exactInput corrects a frame's events from a tap, on the systems that have one.
type exactInput struct {
	loop    *work.Loop
	wake    func()
	tap     *eventtap.Tap
	opening bool
	// trusted is set after a frame with no input. Until then, Ebitengine may yet
	// report something from before the tap was open.
	trusted bool
}

func (x *exactInput) correct(events []input.Event, held input.Event, arrowsToo bool, scale float64) []input.Event {
	if x.tap == nil {
		x.openOnFocus(events)
		return events
	}
	heard, err := x.tap.Take()
	if err != nil {
		x.tap, x.trusted = nil, false
		return events
	}
	if !x.trusted {
		x.trusted = len(events)+len(heard.Arrows)+len(heard.Path) == 0
		return events
	}
	if arrowsToo {
		events = withArrows(events, heard.Arrows, held)
	}
	var path []input.Event
	for _, p := range heard.Path {
		path = append(path, input.Event{Kind: input.PointerMove, Ctrl: held.Ctrl, At: layout.Point{X: float64(p.X) + 0.5, Y: float64(p.Y) + 0.5}.Mul(1 / scale)})
	}
	return withPath(events, path)
}

func (x *exactInput) openOnFocus(events []input.Event) {
	if x.opening || !slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.FocusGained }) {
		return
	}
	x.opening = true
	x.loop.Go(context.Background(), func() func() {
		tap, _ := eventtap.Open(x.wake) // the game plays without one
		return func() { x.tap, x.opening = tap, false }
	})
}

// withArrows puts the arrows heard in the place of those polled. Held has the modifiers.
func withArrows(events []input.Event, arrows []string, held input.Event) []input.Event {
	isPolled := func(e input.Event) bool {
		_, isArrow := e.Arrow()
		return isArrow && e.Kind == input.KeyDown && !e.Repeat
	}
	at := slices.IndexFunc(events, isPolled)
	if events = slices.DeleteFunc(events, isPolled); at < 0 {
		at = len(events)
	}
	for i, arrow := range arrows {
		held.Key, held.Place = arrow, arrow
		events = slices.Insert(events, at+i, held)
	}
	return events
}

// withPath puts the pointer's path in the place of its polled position, unless it is dragging.
func withPath(events, path []input.Event) []input.Event {
	events = slices.DeleteFunc(events, func(e input.Event) bool { return e.Kind == input.PointerMove && !e.Dragging })
	if slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.PointerUp }) {
		return append(events, path...)
	}
	return append(path, events...)
}
