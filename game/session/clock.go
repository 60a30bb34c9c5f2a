package session

import (
	"time"

	"slidepuzzle/game/mode"
	"slidepuzzle/game/player"
)

// stopwatch adds up the time that it has run. A copy of it keeps running, which
// lets the saver read the time without asking the game.
type stopwatch struct {
	banked time.Duration // before it was last started
	since  time.Time     // zero while stopped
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
	now := g.checkTime()
	g.paused = paused && g.grading.Clock.CanStop()
	g.updateClock(now)
}

// SetAway pauses the game while the player cannot see or reach it. Where there
// is no clock to stop, as before the first move, there is nothing to hide either.
func (g *Game) SetAway(away bool) {
	away = away && g.Started() && g.grading.Clock == mode.Pausable
	if away == g.away {
		return
	}
	now := g.checkTime()
	g.away = away
	g.updateClock(now)
}

// updateClock runs the clock if and only if the game is being played, and saves.
func (g *Game) updateClock(now time.Time) {
	g.stillSince = now
	timed := g.Started() && g.grading.Clock != mode.NoClock
	g.stopwatch.set(timed && g.isInPlay(), now)
	if timed && g.paused && g.boardStaysInView && !g.Won() {
		g.makePractice(player.Paused)
	}
	g.save()
}

// checkTime returns the time, after dealing with any sleep since it was last called.
// That is every second while the clock runs, so a much longer silence means that the
// program has stood still. That time does not count, and the game comes back paused.
// A clock that cannot be stopped counts it all.
func (g *Game) checkTime() time.Time {
	const longestSilence = 4 * time.Second
	now := g.now()
	last := g.checkedAt
	g.checkedAt = now

	// In a sleep, some systems stop the monotonic clock, which the stopwatch goes by.
	monotonic := now.Sub(last)
	wall := now.Round(0).Sub(last.Round(0)) // rounding strips the monotonic reading
	silence := max(monotonic, wall)
	if !g.stopwatch.running() || silence <= longestSilence {
		return now
	}

	if g.grading.Clock.CanStop() {
		g.paused = true
		g.updateClock(last)
	} else {
		g.stopwatch.banked += silence - monotonic
	}
	return now
}

// Tick does what has fallen due, and returns when it should next be called
// for the clock or the solver to move on: the zero time if neither will.
func (g *Game) Tick() time.Time {
	now := g.checkTime()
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
