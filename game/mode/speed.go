package mode

import (
	"strconv"
	"time"

	"slidepuzzle/assets/gallery"
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/player"
	"slidepuzzle/game/words"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// sprint is one board of an attempt at a speed event. A single solve is a series of one.
type sprint struct {
	*attempt
	index   int
	carried time.Duration // on the clock from the boards before
}

// attempt is what the boards of a series share.
type attempt struct {
	dealer  *game.Dealer
	seeded  bool
	boards  []game.Board
	solve   scores.Solve
	replays []datadir.Record // of the boards solved so far
	retried bool             // a deal was known already, so the attempt does not count
	over    bool
}

// Speed is an attempt at an event, with the dealer's next boards. If its seed
// was chosen, the deals may be ones that the player knows.
func Speed(event scores.Event, dealer *game.Dealer, seeded bool) Mode {
	a := &attempt{dealer: dealer, seeded: seeded, solve: scores.Solve{Event: event}}
	for _, size := range event.Sizes() {
		a.boards = append(a.boards, dealer.Shuffle(size, size.LastCell()))
	}
	return sprint{attempt: a}
}

func (s sprint) Setup() Setup {
	// An attempt that is over can only be started again as a retry.
	return Setup{Board: s.boards[s.index], Picture: gallery.Numbers, Practice: s.over}
}

func (s sprint) Rules() Rules {
	const fewDeals = 6 // a board of so few cells soon comes round again by itself
	rules := Rules{Hints: Withheld, Sprint: true, Fresh: !s.seeded || s.boards[s.index].Size().Cells() <= fewDeals}
	if !s.over {
		rules.Carried, rules.Running, rules.Continues = s.carried, s.index > 0, s.index+1 < len(s.boards)
	}
	return rules
}

func (s sprint) Describe(l words.Language) Description {
	d := Description{Title: l.Event(s.solve.Event)}
	if len(s.boards) > 1 {
		d.Kind = l.Say("speed.board", strconv.Itoa(s.index+1), strconv.Itoa(len(s.boards)))
	}
	return d
}

func (s sprint) Record(p *player.Profile, won Result, kept func()) scores.Entry {
	defer kept() // no game was saved
	if s.over {
		return won.Entry
	}
	s.add(won)
	if len(s.boards) > 1 {
		s.solve.Splits = append(s.solve.Splits, won.Replay.Elapsed)
	} else {
		for _, split := range speed.Splits(won.Replay.Start, won.Replay.Steps) {
			s.solve.Splits = append(s.solve.Splits, split.Time)
		}
	}
	if len(s.replays) == len(s.boards) {
		s.finish(p)
	}
	return won.Entry
}

// GiveUp records a DNF.
func (s sprint) GiveUp(p *player.Profile, sofar Result) {
	if !s.over {
		s.add(sofar)
		s.solve.DNF, s.solve.Splits = true, nil
		s.finish(p)
	}
}

func (a *attempt) add(r Result) {
	if a.replays == nil {
		a.solve.Replay = r.Replay.ID
	}
	r.Replay.ID = a.solve.ReplayOf(len(a.replays))
	a.replays, a.retried = append(a.replays, r.Replay), a.retried || r.Practice != ""
	a.solve.Moves, a.solve.Time = a.solve.Moves+len(r.Replay.Steps), a.solve.Time+r.Replay.Elapsed
	a.solve.Date = r.Now.UTC().Truncate(time.Second)
}

func (a *attempt) finish(p *player.Profile) {
	if a.over = true; !a.retried {
		p.AddSolve(a.solve, a.replays)
	}
}

func (sprint) Summarise(words.Language, *player.Profile, Result) Summary { return Summary{} }

// Next is the series' next board once this one is solved, and otherwise a new attempt.
func (s sprint) Next(*player.Profile) Mode {
	if !s.over && len(s.replays) > s.index {
		return sprint{s.attempt, s.index + 1, s.solve.Time}
	}
	return Speed(s.solve.Event, s.dealer, s.seeded)
}
