package ui

import (
	"time"

	"slidepuzzle/ui/input"
)

const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 60 * time.Millisecond
)

// repeater repeats the last key pressed for as long as it is held.
type repeater struct {
	event  input.Event
	isHeld func() bool // nil once the key is up
	due    time.Time
}

func (r *repeater) start(press input.Event, isHeld func() bool) {
	press.Repeat = true
	press.Tied = false
	*r = repeater{event: press, isHeld: isHeld, due: time.Now().Add(repeatDelay)}
}

func (r *repeater) appendDue(events []input.Event) []input.Event {
	if r.isHeld == nil || !r.isHeld() {
		r.isHeld = nil
		return events
	}
	if time.Now().Before(r.due) {
		return events
	}
	r.due = time.Now().Add(repeatInterval)
	return append(events, r.event)
}

// soonerOf returns a time, or when the held key repeats if that is sooner. Zero is never.
func (r *repeater) soonerOf(next time.Time) time.Time {
	if r.isHeld != nil && (next.IsZero() || r.due.Before(next)) {
		return r.due
	}
	return next
}
