package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
)

// padState is the buttons and the left stick of a gamepad in the standard layout.
type padState struct {
	pressed [ebiten.StandardGamepadButtonMax + 1]bool
	x, y    float64
}

// padControl is a button, or a way to lean the stick, and the key that it stands for.
type padControl struct {
	button ebiten.StandardGamepadButton
	x, y   float64
	event  input.Event
}

var padControls = []padControl{
	{ebiten.StandardGamepadButtonLeftTop, 0, -1, input.Event{Key: input.Up}},
	{ebiten.StandardGamepadButtonLeftBottom, 0, 1, input.Event{Key: input.Down}},
	{ebiten.StandardGamepadButtonLeftLeft, -1, 0, input.Event{Key: input.Left}},
	{ebiten.StandardGamepadButtonLeftRight, 1, 0, input.Event{Key: input.Right}},
	{button: ebiten.StandardGamepadButtonRightBottom, event: input.Event{Key: input.Enter}},
	{button: ebiten.StandardGamepadButtonRightRight, event: input.Event{Key: input.Escape}},
	{button: ebiten.StandardGamepadButtonRightLeft, event: input.Event{Action: string(settings.Undo)}},
	{button: ebiten.StandardGamepadButtonRightTop, event: input.Event{Action: string(settings.Hint)}},
	{button: ebiten.StandardGamepadButtonFrontTopLeft, event: input.Event{Key: input.Tab, Shift: true}},
	{button: ebiten.StandardGamepadButtonFrontTopRight, event: input.Event{Key: input.Tab}},
	{button: ebiten.StandardGamepadButtonFrontBottomLeft, event: input.Event{Action: string(settings.Peek)}},
	{button: ebiten.StandardGamepadButtonFrontBottomRight, event: input.Event{Action: string(settings.Peek)}},
	{button: ebiten.StandardGamepadButtonCenterLeft, event: input.Event{Action: string(settings.NewDeal)}},
	{button: ebiten.StandardGamepadButtonCenterRight, event: input.Event{Action: string(settings.Pause)}},
}

// gamepads treats every gamepad that is plugged in as one.
type gamepads struct {
	ids    []ebiten.GamepadID
	down   map[int]bool // by index in padControls
	repeat repeater
}

func (g *gamepads) hasGamepad() bool { return len(g.ids) > 0 }

func (g *gamepads) appendGamepads(events []input.Event) []input.Event {
	g.ids = slices.DeleteFunc(ebiten.AppendGamepadIDs(g.ids[:0]), func(id ebiten.GamepadID) bool {
		return !ebiten.IsStandardGamepadLayoutAvailable(id)
	})
	var state padState
	for _, id := range g.ids {
		for _, c := range padControls {
			state.pressed[c.button] = state.pressed[c.button] || ebiten.IsStandardGamepadButtonPressed(id, c.button)
		}
		state.x += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		state.y += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	return g.appendChanges(events, state)
}

func (g *gamepads) appendChanges(events []input.Event, state padState) []input.Event {
	// The stick lets go well inside where it takes hold, so that a tremor is one push.
	const takesHold, letsGo = 0.72, 0.4
	if g.down == nil {
		g.down = map[int]bool{}
	}
	for i, c := range padControls {
		lean := state.x*c.x + state.y*c.y
		down := state.pressed[c.button] || lean > takesHold || g.down[i] && lean > letsGo
		if down == g.down[i] {
			continue
		}
		g.down[i], c.event.Kind = down, input.KeyUp
		if down {
			c.event.Kind = input.KeyDown
			g.repeat.start(c.event, func() bool { return g.down[i] })
		}
		events = append(events, c.event)
	}
	return g.repeat.appendDue(events)
}
