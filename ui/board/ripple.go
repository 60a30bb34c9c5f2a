package board

import (
	"slices"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/ui/widget"
)

// The pace of a carry. A short one takes its time, and a long one hurries.
const (
	longestCarry = 850 * time.Millisecond
	// Each tile sets off before the one in front has arrived, which makes the slides one wave.
	stepsPerGlide = 2
	shortestGlide = 90 * time.Millisecond
	// catchUpTime is what is left to a carry once the next has been asked for.
	catchUpTime = 100 * time.Millisecond
	// litTime is how long a carried tile stays lit at home.
	litTime = 450 * time.Millisecond
)

// ripple is the slides of carries that the game has made, and the screen has yet to show.
type ripple struct {
	steps    []rippleStep
	carried  int // the tile of the step last shown
	litUntil time.Time
}

type rippleStep struct {
	move    game.Move
	due     time.Time
	glide   time.Duration
	carried int
	slide   RippleSlide
}

// RippleSlide is one of a carry's slides.
type RippleSlide struct {
	Index int
	Count int // of all the carry's slides
}

// Carry shows the slides that take a tile home, after any that are still to be shown.
// A short carry goes at the pace of the player's [SlideTime], and if that is 0,
// only the outcome is shown. Call [Motion.Advance] on each frame.
func (m *Motion) Carry(tile int, moves []game.Move, now time.Time, slideTime time.Duration) {
	m.EndScatter()
	start := m.ripple.hurry(now)
	pace := min(slideTime*2/3, longestCarry/time.Duration(len(moves)))
	glide := max(min(shortestGlide, slideTime), stepsPerGlide*pace)

	for i, move := range moves {
		m.ripple.steps = append(m.ripple.steps, rippleStep{
			move:    move,
			due:     start.Add(time.Duration(i) * pace),
			glide:   glide,
			carried: tile,
			slide:   RippleSlide{Index: i, Count: len(moves)},
		})
	}
}

// hurry makes the waiting steps fall due soon, and returns when they will be over.
func (r *ripple) hurry(now time.Time) time.Time {
	r.steps = slices.Clone(r.steps) // a copy of the motion may share them
	end := now
	for i := range r.steps {
		latest := now.Add(catchUpTime * time.Duration(i+1) / time.Duration(len(r.steps)))
		if r.steps[i].due.After(latest) {
			r.steps[i].due = latest
		}
		if r.steps[i].due.After(end) {
			end = r.steps[i].due
		}
	}
	return end
}

// Advance shows the slides of a carry that have fallen due, and returns them.
func (m *Motion) Advance(now time.Time) []RippleSlide {
	var shown []RippleSlide
	r := &m.ripple
	for len(r.steps) > 0 && !r.steps[0].due.After(now) {
		step := r.steps[0]
		r.steps = r.steps[1:]
		m.Follow(m.Board.After(step.move), step.due, step.glide)

		// Other tiles only pass through their homes.
		for tile := range m.glides {
			m.glides[tile].flashes = m.glides[tile].flashes && tile == step.carried
		}
		r.carried = step.carried
		r.litUntil = step.due.Add(step.glide + litTime)
		shown = append(shown, step.slide)
	}
	return shown
}

// Rippling reports whether any slide of a carry is still to be shown.
func (m *Motion) Rippling() bool {
	return len(m.ripple.steps) > 0
}

// Destination is the board that will be shown once every carry has been.
func (m *Motion) Destination() game.Board {
	b := m.Board
	for _, step := range m.ripple.steps {
		b = b.After(step.move)
	}
	return b
}

// Carried is the tile that is being carried or has just arrived, or [game.Gap] if there is none.
func (m *Motion) Carried(now time.Time) int {
	if now.Before(m.ripple.litUntil) {
		return m.ripple.carried
	}
	return game.Gap
}

// RingCarried keeps the carried tile lit, so that the eye can follow it.
func (v View) RingCarried(p *widget.Page, m *Motion) {
	tile := m.Carried(p.Now)
	if tile != game.Gap {
		v.Ring(p, m, tile)
		p.ChangesAt(m.ripple.litUntil)
	}
}
