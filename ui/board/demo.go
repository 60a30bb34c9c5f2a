package board

import (
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/method"
)

const (
	demoPause  = 900 * time.Millisecond // on the last board
	rewindTime = 600 * time.Millisecond
)

// Demo plays some moves slowly and then takes them back. It is only a show:
// the game's own board stays as it is.
type Demo struct {
	boards []game.Board     // the start, and the board after each move
	advice []*method.Advice // for each move; all nil unless every move is the method's
	since  time.Time
	pace   time.Duration
}

// NewDemo starts to show moves on a board, one at each interval of pace.
func NewDemo(start game.Board, goal method.Goal, moves []game.Move, pace time.Duration, now time.Time) *Demo {
	d := &Demo{
		boards: []game.Board{start},
		advice: make([]*method.Advice, len(moves)),
		since:  now,
		pace:   pace,
	}
	adviser := method.NewAdviser(goal)
	followsMethod := true
	for i, move := range moves {
		advice, ok := adviser.Advise(d.boards[i])
		followsMethod = followsMethod && ok && advice.Move == move
		d.advice[i] = &advice
		d.boards = append(d.boards, d.boards[i].After(move))
	}
	if !followsMethod {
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
	moves := len(d.boards) - 1
	made := int(now.Sub(d.since) / d.pace)
	if made < moves {
		return Snapshot{
			Board:  d.boards[made],
			Advice: d.advice[made],
			Slide:  d.pace / 2,
			Next:   d.since.Add(time.Duration(made+1) * d.pace),
		}
	}

	rewindAt := d.since.Add(time.Duration(moves)*d.pace + demoPause)
	if now.Before(rewindAt) {
		return Snapshot{Board: d.boards[moves], Slide: d.pace / 2, Next: rewindAt}
	}
	return d.rewinding(rewindAt, now)
}

func (d *Demo) rewinding(since, now time.Time) Snapshot {
	const slowestStep = rewindTime / 8
	moves := len(d.boards) - 1
	step := min(slowestStep, rewindTime/time.Duration(max(1, moves)))
	undone := int(now.Sub(since)/step) + 1
	if undone >= moves {
		return Snapshot{Board: d.boards[0], Slide: step}
	}
	return Snapshot{
		Board: d.boards[moves-undone],
		Slide: step,
		Next:  since.Add(time.Duration(undone) * step),
	}
}
