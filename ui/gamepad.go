package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"slidepuzzle/game/settings"
	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// padState is the buttons and the left stick of a gamepad in the standard layout.
type padState struct {
	pressed [ebiten.StandardGamepadButtonMax + 1]bool
	stick   layout.Point
}

// padKeys has the key or the action that each button stands for. The stick works the arrows too.
var padKeys = map[ebiten.StandardGamepadButton]input.Event{
	ebiten.StandardGamepadButtonLeftTop:          {Key: input.Up},
	ebiten.StandardGamepadButtonLeftBottom:       {Key: input.Down},
	ebiten.StandardGamepadButtonLeftLeft:         {Key: input.Left},
	ebiten.StandardGamepadButtonLeftRight:        {Key: input.Right},
	ebiten.StandardGamepadButtonRightBottom:      {Key: input.Enter},
	ebiten.StandardGamepadButtonRightRight:       {Key: input.Escape},
	ebiten.StandardGamepadButtonRightLeft:        {Action: string(settings.Undo)},
	ebiten.StandardGamepadButtonRightTop:         {Action: string(settings.Hint)},
	ebiten.StandardGamepadButtonFrontTopLeft:     {Key: input.Tab, Shift: true},
	ebiten.StandardGamepadButtonFrontTopRight:    {Key: input.Tab},
	ebiten.StandardGamepadButtonFrontBottomLeft:  {Action: string(settings.Peek)},
	ebiten.StandardGamepadButtonFrontBottomRight: {Action: string(settings.Peek)},
	ebiten.StandardGamepadButtonCenterLeft:       {Action: string(settings.NewDeal)},
	ebiten.StandardGamepadButtonCenterRight:      {Action: string(settings.Pause)},
}

// gamepads treats every gamepad that is plugged in as one.
type gamepads struct {
	pluggedIn bool
	down      [ebiten.StandardGamepadButtonMax + 1]bool
	repeater  repeater
}

func (g *gamepads) appendEvents(events []input.Event) []input.Event {
	var state padState
	g.pluggedIn = false
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		g.pluggedIn = true
		for button := range padKeys {
			if ebiten.IsStandardGamepadButtonPressed(id, button) {
				state.pressed[button] = true
			}
		}
		state.stick.X += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
		state.stick.Y += ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	}
	return g.appendChanges(events, state)
}

func (g *gamepads) appendChanges(events []input.Event, state padState) []input.Event {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		event, isUsed := padKeys[button]
		down := state.pressed[button] || isLeaning(state.stick, event, g.down[button])
		if !isUsed || down == g.down[button] {
			continue
		}
		g.down[button] = down
		event.Kind = input.KeyUp
		if down {
			event.Kind = input.KeyDown
			g.repeater.start(event, func() bool { return g.down[button] })
		}
		events = append(events, event)
	}
	return g.repeater.appendDue(events)
}

// isLeaning reports whether the stick presses a key. It lets go well inside
// where it takes hold, so that a tremor is one push.
func isLeaning(stick layout.Point, key input.Event, wasDown bool) bool {
	const takesHold, letsGo = 0.72, 0.4
	way, _ := key.Arrow()
	if wasDown {
		return stick.Dot(way) > letsGo
	}
	return stick.Dot(way) > takesHold
}
