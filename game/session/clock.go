package session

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

// tickNow returns the time. A running clock is ticked every second, so a much
// longer silence means that the program has stood still, as in a laptop's
// sleep. That time does not count, and the game comes back paused.
func (g *Game) tickNow() time.Time {
	const longestSilence = 4 * time.Second
	now, last := g.now(), g.tickedAt
	g.tickedAt = now
	// In a sleep, some systems stop the monotonic clock and leave only the wall's running.
	if silence := max(now.Sub(last), now.Round(0).Sub(last.Round(0))); g.clock.running() && silence > longestSilence {
		g.paused = true
		g.settle(last)
	}
	return now
}

// earliest passes over the zero time, which stands for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
