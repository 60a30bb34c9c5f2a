package ui

import (
	"context"
	"slices"

	"slidepuzzle/game/work"
	"slidepuzzle/ui/desktop/eventtap"
	"slidepuzzle/ui/input"
)

// exactInput corrects a frame's polled events from a tap, on the systems that have one.
type exactInput struct {
	loop *work.Loop
	wake func()
	// offerKey shows a key to the screen reader, and reports whether that took it.
	offerKey func(input.X11Key) bool
	keyAt    func(place string) string

	tap     *eventtap.Tap
	opening bool
	// trusted lets the tap's keys replace Ebitengine's. It is set after a frame with no keys.
	// Until then, Ebitengine may yet report a key from before the tap was open.
	trusted bool
	// withCtrl tells, by place, whether Ctrl was down when a key was last pressed.
	withCtrl map[string]bool
	// handled has the places of presses that have been dealt with, but which
	// Ebitengine has yet to report. It can be a frame behind the tap.
	handled []string
}

// correct returns a frame's events. Typing says that a text field has the focus.
func (x *exactInput) correct(polled []input.Event, typing bool, scale float64) []input.Event {
	if x.tap == nil {
		x.openOnFocus(polled)
		return polled
	}
	heard, err := x.tap.Take()
	if err != nil {
		x.tap = nil
		x.trusted = false
		return polled
	}
	return x.merge(polled, heard, typing, scale)
}

func (x *exactInput) openOnFocus(events []input.Event) {
	gainedFocus := slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.FocusGained })
	if x.opening || !gainedFocus {
		return
	}
	x.opening = true
	x.loop.Go(context.Background(), func() func() {
		tap, _ := eventtap.Open(x.wake) // the game plays without one
		return func() {
			x.tap = tap
			x.opening = false
		}
	})
}

// merge takes the pointer from the tap, and the keys too, except in a text field.
// There, only Ebitengine knows which keys the input method has used.
func (x *exactInput) merge(polled []input.Event, heard []eventtap.Event, typing bool, scale float64) []input.Event {
	keysFromTap := x.trusted && !typing
	if !slices.ContainsFunc(polled, isKey) && !slices.ContainsFunc(heard, eventtap.Event.IsKey) {
		x.trusted = true
	}

	fromLastFrame := len(x.handled)
	exact := x.takeHeard(heard, keysFromTap, scale)
	others := x.keepPolled(polled, keysFromTap)
	x.handled = x.handled[fromLastFrame:] // Ebitengine is never two frames behind
	return append(others, exact...)
}

// takeHeard returns those of the tap's events that are for the game.
func (x *exactInput) takeHeard(heard []eventtap.Event, keysFromTap bool, scale float64) []input.Event {
	var events []input.Event
	for _, e := range heard {
		if !e.IsKey() {
			e.At = pointAt(e.At.X, e.At.Y, scale)
			events = append(events, e.Event)
			continue
		}
		key, isForGame := x.takeKey(e, keysFromTap)
		if isForGame {
			events = append(events, key)
		}
	}
	return events
}

// keepPolled returns those of Ebitengine's events that the tap has not replaced.
func (x *exactInput) keepPolled(polled []input.Event, keysFromTap bool) []input.Event {
	var events []input.Event
	for _, e := range polled {
		if e.Kind == input.KeyDown && !e.Repeat {
			at := slices.Index(x.handled, e.Place)
			if at >= 0 {
				x.handled[at] = "" // crossed off and not deleted, as merge drops the old ones by their count
				continue
			}
		}
		// A polled drag began before the tap was open, and so stays with Ebitengine.
		isHover := e.Kind == input.PointerMove && !e.Dragging
		if isHover || isKey(e) && keysFromTap {
			continue
		}
		if ctrl, known := x.withCtrl[e.Place]; known {
			e.Ctrl = ctrl
		}
		events = append(events, e)
	}
	return events
}

// takeKey offers a key to the screen reader, and otherwise names it for the game.
func (x *exactInput) takeKey(e eventtap.Event, keysFromTap bool) (key input.Event, isForGame bool) {
	taken := x.offerKey(e.Raw)
	if e.Place == "" {
		return input.Event{}, false
	}
	key = e.Event
	key.Key = x.keyAt(e.Place)
	if e.Kind == input.KeyUp {
		return key, keysFromTap
	}

	if x.withCtrl == nil {
		x.withCtrl = map[string]bool{}
	}
	x.withCtrl[e.Place] = e.Ctrl
	if (taken || keysFromTap) && !e.Repeat {
		x.handled = append(x.handled, e.Place)
	}
	if e.Raw.Text == input.Question {
		key.Key = input.Question
	}
	return key, keysFromTap && !taken && !e.Alt // Alt+Tab and the like are the desktop's
}

func isKey(e input.Event) bool {
	return e.Kind == input.KeyDown || e.Kind == input.KeyUp
}
