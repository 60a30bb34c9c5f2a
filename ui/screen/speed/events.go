package speed

import (
	"slidepuzzle/game"
	"slidepuzzle/scores/speed"
	"slidepuzzle/ui/screen"
	"slidepuzzle/ui/view"
)

// The kinds of event, in the order of their buttons.
const (
	single = iota
	relay
	marathon
)

const marathonStep = 5

// eventControls choose the size, the kind of event, and the length of a marathon.
func (s *Screen) eventControls(p screen.Page) []view.Element {
	choose := func(event speed.Event) {
		if event != s.event { // starting it afresh would give up the solve
			s.chooseEvent(event)
		}
		if !s.browsing {
			p.Router.Blur(p.Page) // or the control just clicked would take the arrows from the board
		}
	}
	kinds := view.Options(p.Say("speed.single"), p.Say("speed.relay"), p.Say("speed.marathon"))
	controls := []view.Element{
		view.Stepper("size", p.Say("shared.size"), p.Size(s.event.Size), func(step int) {
			choose(withSizeStepped(s.event, step))
		}),
		view.Choice("event", p.Say("speed.event"), kinds, kindOf(s.event), func(kind int) {
			choose(withKind(s.event, kind))
		}),
	}
	if s.event.Marathon > 0 {
		boards := view.Stepper("boards", p.Say("speed.boards"), p.Number(s.event.Marathon), func(step int) {
			choose(withLengthStepped(s.event, step))
		})
		controls = append(controls, boards)
	}
	return controls
}

func kindOf(event speed.Event) int {
	switch {
	case event.Relay:
		return relay
	case event.Marathon > 0:
		return marathon
	default:
		return single
	}
}

func withKind(event speed.Event, kind int) speed.Event {
	if kind == kindOf(event) {
		return event
	}
	event = speed.Event{Size: event.Size, Relay: kind == relay}
	if kind == marathon {
		event.Marathon = marathonStep
	}
	return event
}

func withSizeStepped(event speed.Event, step int) speed.Event {
	side := event.Size.Cols + step
	event.Size = game.Square(min(game.MaxSide, max(game.MinSide, side)))
	return event
}

// withLengthStepped goes to the next multiple of marathonStep: up for a step of 1, and down for -1.
func withLengthStepped(event speed.Event, step int) speed.Event {
	length := event.Marathon + step
	for length%marathonStep != 0 {
		length += step
	}
	event.Marathon = min(speed.LongestMarathon, max(speed.ShortestMarathon, length))
	return event
}
