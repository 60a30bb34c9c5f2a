package player

import (
	"cmp"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// speedRecord is one player's speed solving.
type speedRecord struct {
	tallies map[scores.Event]*speed.Tally // of all time; nil until they are read
	asked   bool                          // for them
	sitting []Timed                       // since the program started
}

// Timed is a solve of this sitting.
type Timed struct {
	scores.Solve
	Beaten []int // the spans in which it set a new best
}

type unsavedSolve struct {
	player  string
	solve   scores.Solve
	replays []datadir.Record
}

// ResultOf is a solve's time, or DNF.
func ResultOf(s scores.Solve) speed.Result {
	if s.DNF {
		return speed.DNF
	}
	return speed.Result(s.Time)
}

// Tallies sums up solves, which come oldest first, by event.
func Tallies(solves []scores.Solve) map[scores.Event]*speed.Tally {
	record := speedRecord{tallies: map[scores.Event]*speed.Tally{}}
	for _, s := range solves {
		record.count(s)
	}
	return record.tallies
}

func (r *speedRecord) count(s scores.Solve) (beaten []int) {
	if r.tallies[s.Event] == nil {
		r.tallies[s.Event] = &speed.Tally{}
	}
	return r.tallies[s.Event].Add(ResultOf(s), s.Splits)
}

// Tally returns the current player's figures in an event. They are empty until
// their solves have been read, which the first call starts.
func (p *Profile) Tally(event scores.Event) *speed.Tally {
	p.loadSolves()
	return cmp.Or(p.current.speed.tallies[event], &speed.Tally{})
}

func (p *Profile) loadSolves() {
	record, id := &p.current.speed, p.current.ID
	if record.asked {
		return
	}
	record.asked = true
	p.disk.Loop.Queue(func() func() { // before any of this sitting's are written
		solves, bad, err := p.disk.Store.Solves(id)
		tallies := Tallies(solves)
		return func() {
			p.disk.Report(err)
			p.disk.ReportLines(p.disk.Store.SpeedPath(id), bad)
			record.tallies = tallies
			for i, timed := range record.sitting {
				record.sitting[i].Beaten = record.count(timed.Solve)
			}
		}
	})
}

// Sitting lists the current player's solves in an event since the program started, oldest first.
func (p *Profile) Sitting(event scores.Event) []Timed {
	return slices.DeleteFunc(slices.Clone(p.current.speed.sitting), func(t Timed) bool { return t.Event != event })
}

// AddSolve records one of the current player's, with the replay of each of its boards.
func (p *Profile) AddSolve(solve scores.Solve, replays []datadir.Record) {
	p.loadSolves()
	record, timed := &p.current.speed, Timed{Solve: solve}
	if record.tallies != nil {
		timed.Beaten = record.count(solve)
	}
	record.sitting = append(record.sitting, timed)
	unsaved := unsavedSolve{p.current.ID, solve, replays}
	p.disk.Write(func() error {
		p.unsavedSolves = append(p.unsavedSolves, unsaved)
		return p.saveSolves()
	})
}

// saveSolves runs on the queue. What the disk refuses waits for the next try.
func (p *Profile) saveSolves() (err error) {
	for ; len(p.unsavedSolves) > 0; p.unsavedSolves = p.unsavedSolves[1:] {
		u := p.unsavedSolves[0]
		if err := p.disk.Store.AddSolve(u.player, u.solve); err != nil {
			return err
		}
		for _, replay := range u.replays {
			err = cmp.Or(err, p.disk.Store.SaveReplay(replay))
		}
	}
	return err
}

func (u unsavedSolve) String() string { return u.solve.String() }
