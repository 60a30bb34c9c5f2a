package session

import (
	"time"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
)

// stopwatch is a value, so a copy runs on by itself.
type stopwatch struct {
	banked time.Duration
	since  time.Time // zero while stopped
}

func (w stopwatch) running() bool {
	return !w.since.IsZero()
}

func (w stopwatch) read(now time.Time) time.Duration {
	if w.running() {
		return w.banked + now.Sub(w.since)
	}
	return w.banked
}

// set starts or stops the stopwatch.
func (w *stopwatch) set(run bool, now time.Time) {
	*w = stopwatch{banked: w.read(now)}
	if run {
		w.since = now
	}
}

// Started reports whether the clock has begun.
func (g *Game) Started() bool {
	return g.Moves() > 0 || g.grading.Clock == mode.AlreadyRunning
}

// Elapsed is the time on the game's clock.
func (g *Game) Elapsed() time.Duration {
	return g.elapsedAt(g.now())
}

func (g *Game) elapsedAt(now time.Time) time.Duration {
	return g.stopwatch.read(now).Truncate(time.Millisecond)
}

// Paused reports whether the board is locked, and should be hidden.
func (g *Game) Paused() bool {
	return (g.paused || g.away) && !g.Won()
}

// SetPaused is the player's own pause. A speed solve has none.
func (g *Game) SetPaused(paused bool) {
	now := g.tickNow()
	g.paused = paused && g.grading.Clock.CanStop()
	g.settle(now)
}

// SetAway pauses the game while the player cannot see or reach it. Where there
// is no clock to stop, as before the first move, there is nothing to hide either.
func (g *Game) SetAway(away bool) {
	away = away && g.Started() && g.grading.Clock == mode.Pausable
	if away == g.away {
		return
	}
	now := g.tickNow()
	g.away = away
	g.settle(now)
}

// settle runs the clock if and only if the game is being played, and saves.
func (g *Game) settle(now time.Time) {
	g.stillSince = now
	timed := g.Started() && g.grading.Clock != mode.NoClock
	g.stopwatch.set(timed && g.isInPlay(), now)
	if timed && g.paused && g.boardStaysInView && !g.Won() {
		g.makePractice(player.Paused)
	}
	g.save()
}

// tickNow returns the time. A running clock is ticked every second, so a much
// longer silence means that the program has stood still, as in a laptop's
// sleep. That time does not count, and the game comes back paused.
func (g *Game) tickNow() time.Time {
	const longestSilence = 4 * time.Second
	now := g.now()
	last := g.tickedAt
	g.tickedAt = now

	// In a sleep, some systems stop the monotonic clock and leave only the wall's running.
	silence := max(now.Sub(last), now.Round(0).Sub(last.Round(0)))
	switch {
	case !g.stopwatch.running() || silence <= longestSilence:
	case g.grading.Clock.CanStop():
		g.paused = true
		g.settle(last)
	default:
		g.stopwatch.banked += silence - now.Sub(last) // or a sleep would be a pause
	}
	return now
}

// Tick does what has fallen due, and returns when it should next be called
// for the clock or the solver to move on: the zero time if neither will.
func (g *Game) Tick() time.Time {
	now := g.tickNow()
	next := earliest(g.playSolution(now), g.offerHint(now))
	if g.stopwatch.running() {
		untilNextSecond := time.Second - g.stopwatch.read(now)%time.Second
		next = earliest(next, now.Add(untilNextSecond))
	}
	return next
}

// earliest passes over the zero time, which stands for never.
func earliest(a, b time.Time) time.Time {
	switch {
	case a.IsZero():
		return b
	case b.IsZero() || a.Before(b):
		return a
	default:
		return b
	}
}
