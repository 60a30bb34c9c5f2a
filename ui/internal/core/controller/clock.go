package controller

import "time"

// clock is a stopwatch. It is a value, so a copy runs on by itself.
type clock struct {
	banked time.Duration
	since  time.Time // zero while stopped
}

func (c clock) running() bool { return !c.since.IsZero() }

func (c clock) read(now time.Time) time.Duration {
	if c.running() {
		return c.banked + now.Sub(c.since)
	}
	return c.banked
}

// set starts or stops the clock.
func (c *clock) set(run bool, now time.Time) {
	*c = clock{banked: c.read(now)}
	if run {
		c.since = now
	}
}
