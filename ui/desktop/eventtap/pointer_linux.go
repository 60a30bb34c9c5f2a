package eventtap

import (
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"slidepuzzle/ui/input"
	"slidepuzzle/ui/layout"
)

// X reports the wheel as two more buttons.
const (
	leftButton = 1
	wheelUp    = 4
	wheelDown  = 5
)

func appendPointer(events []Event, event xgb.Event) []Event {
	switch e := event.(type) {
	case xproto.MotionNotifyEvent:
		return appendMove(events, pointerEvent(input.PointerMove, e.EventX, e.EventY, e.State))
	case xproto.EnterNotifyEvent:
		return appendCrossing(events, e)
	case xproto.LeaveNotifyEvent:
		return appendCrossing(events, xproto.EnterNotifyEvent(e))
	case xproto.ButtonPressEvent:
		return appendPress(events, e)
	case xproto.ButtonReleaseEvent:
		if e.Detail == leftButton {
			return append(events, pointerEvent(input.PointerUp, e.EventX, e.EventY, e.State))
		}
	}
	return events
}

func pointerEvent(kind input.Kind, x, y int16, state uint16) Event {
	const anyButton = xproto.KeyButMaskButton1 | xproto.KeyButMaskButton2 | xproto.KeyButMaskButton3
	return Event{Event: input.Event{
		Kind:     kind,
		At:       layout.Point{X: float64(x), Y: float64(y)},
		Ctrl:     state&ctrlMask != 0,
		Dragging: state&anyButton != 0,
	}}
}

// appendMove keeps only the latest step of a drag. A mouse can report a thousand
// a second, and it is only for hovering that the way taken matters.
func appendMove(events []Event, move Event) []Event {
	last := len(events) - 1
	if move.Dragging && last >= 0 && events[last].Kind == input.PointerMove && events[last].Dragging {
		events = events[:last]
	}
	return append(events, move)
}

func appendCrossing(events []Event, e xproto.EnterNotifyEvent) []Event {
	if e.Mode != xproto.NotifyModeNormal { // the window manager has only borrowed the pointer
		return events
	}
	return appendMove(events, pointerEvent(input.PointerMove, e.EventX, e.EventY, e.State))
}

func appendPress(events []Event, e xproto.ButtonPressEvent) []Event {
	press := pointerEvent(input.Wheel, e.EventX, e.EventY, e.State)
	switch e.Detail {
	case leftButton:
		press.Kind = input.PointerDown
	case wheelUp:
		press.Scroll = 1
	case wheelDown:
		press.Scroll = -1
	default:
		return events
	}
	return append(events, press)
}
