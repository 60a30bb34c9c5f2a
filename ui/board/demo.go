package board

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

// Demo plays some moves slowly and then takes them back. It is only a show:
// the game's own board stays as it is.
type Demo struct {
	boards []game.Board
	advice []*method.Advice // for each board from which the move made is the method's
	since  time.Time
	pace   time.Duration
}

const demoPause, rewindTime = 900 * time.Millisecond, 600 * time.Millisecond

// NewDemo starts to show moves on a board, one at each interval of pace.
func NewDemo(start game.Board, goal method.Goal, moves []game.Move, pace time.Duration, now time.Time) *Demo {
	d, coach := &Demo{boards: []game.Board{start}, advice: make([]*method.Advice, len(moves)+1), since: now, pace: pace}, method.NewCoach(goal)
	isMethod := true
	for i, m := range moves {
		advice, ok := coach.Advise(d.boards[i])
		d.advice[i], isMethod = &advice, isMethod && ok && advice.Move == m
		next, _ := d.boards[i].Slide(m)
		d.boards = append(d.boards, next)
	}
	if !isMethod {
		clear(d.advice)
	}
	return d
}

// Snapshot is a demo at one moment.
type Snapshot struct {
	Board  game.Board
	Advice *method.Advice // or nil
	Slide  time.Duration  // how long a tile should take to get here
	Next   time.Time      // when it changes; zero once the demo is over
}

// At returns the demo as it is at a time.
func (d *Demo) At(now time.Time) Snapshot {
	last := len(d.boards) - 1
	if made := int(now.Sub(d.since) / d.pace); made < last {
		return Snapshot{d.boards[made], d.advice[made], d.pace / 2, d.since.Add(time.Duration(made+1) * d.pace)}
	}
	rewindAt, step := d.since.Add(time.Duration(last)*d.pace+demoPause), rewindTime/time.Duration(max(8, last))
	if now.Before(rewindAt) {
		return Snapshot{d.boards[last], nil, d.pace / 2, rewindAt}
	}
	if undone := int(now.Sub(rewindAt)/step) + 1; undone < last {
		return Snapshot{d.boards[last-undone], nil, step, rewindAt.Add(time.Duration(undone) * step)}
	}
	return Snapshot{Board: d.boards[0], Slide: step}
}
