package player

import (
	"fmt"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// speedRecord is one player's speed solving.
type speedRecord struct {
	readFor []string // the IDs whose solves have been asked for; nil until they are wanted
	all     []Timed  // oldest first
	tallies map[speed.Event]*speed.Tally
}

// Timed is a solve, and what it meant when it was made.
type Timed struct {
	speed.Solve
	Beaten []int // the spans in which it set a new best
}

func (r *speedRecord) indexOf(solve speed.Solve) int {
	return slices.IndexFunc(r.all, func(other Timed) bool { return other.Same(solve) })
}

func (r *speedRecord) add(solve speed.Solve) {
	if r.tallies == nil {
		r.tallies = map[speed.Event]*speed.Tally{}
	}
	if r.tallies[solve.Event] == nil {
		r.tallies[solve.Event] = &speed.Tally{}
	}
	beaten := r.tallies[solve.Event].Add(solve.Result(), solve.Splits)
	r.all = append(r.all, Timed{Solve: solve, Beaten: beaten})
}

// drop works out all the figures again, since the solve may have counted in any.
func (r *speedRecord) drop(index int) {
	rest := slices.Delete(slices.Clone(r.all), index, index+1)
	r.all = nil
	r.tallies = nil
	for _, timed := range rest {
		r.add(timed.Solve)
	}
}

// ReadSolves returns a player's speed solves, oldest first, straight from the
// disk. Anything wrong with their lines is reported to the disk.
func (p *Profile) ReadSolves(player *Player) ([]speed.Solve, error) {
	solves, warnings, err := readSolves(p.disk.Store, player.ids())
	p.disk.Report(warnings...)
	return solves, err
}

func readSolves(store *datadir.Store, ids []string) (all []speed.Solve, allWarnings []error, err error) {
	for _, id := range ids {
		solves, warnings, err := speed.Read(speed.File(store, id))
		if err != nil {
			return nil, nil, err
		}
		all = append(all, solves...)
		allWarnings = append(allWarnings, warnings...)
	}

	if len(ids) > 1 {
		slices.SortStableFunc(all, func(a, b speed.Solve) int { return a.Date.Compare(b.Date) })
	}
	return all, allWarnings, nil
}

// currentSolves starts to read the current player's solves, the first time that they are wanted.
func (p *Profile) currentSolves() *speedRecord {
	solves := &p.current.solves
	ids := p.current.ids()
	if slices.Equal(ids, solves.readFor) {
		return solves
	}
	solves.readFor = ids

	p.disk.Loop.Queue(func() func() {
		stored, warnings, err := readSolves(p.disk.Store, ids)
		var read speedRecord
		for _, solve := range stored {
			read.add(solve)
		}
		return func() {
			p.disk.Report(append(warnings, err)...)
			solves.all = read.all
			solves.tallies = read.tallies
			p.applyUnwritten()
		}
	})
	return solves
}

// forgetSolves has the solves read again when they are next wanted.
func (p *Profile) forgetSolves() {
	for _, player := range p.household.players {
		player.solves.readFor = nil
	}
}

// Tally returns the current player's figures in an event. They are empty until
// their solves have been read, which the first call starts.
func (p *Profile) Tally(event speed.Event) *speed.Tally {
	if tally := p.currentSolves().tallies[event]; tally != nil {
		return tally
	}
	return &speed.Tally{}
}

// Solves lists all of the current player's solves in an event, oldest first. Like
// [Profile.Tally], it is empty until they have been read. [Profile.Revision] tells when to ask again.
func (p *Profile) Solves(event speed.Event) []Timed {
	var solves []Timed
	for _, timed := range p.currentSolves().all {
		if timed.Event == event {
			solves = append(solves, timed)
		}
	}
	return solves
}

func subjectOfSolves(player *Player) string { return "solves of " + player.ID }

// AddSolve records one of the current player's, with the replay of each of its boards.
func (p *Profile) AddSolve(solve speed.Solve, replays []record.Record) {
	player := p.current
	solves := p.currentSolves()

	p.changeProgress(change{
		subject: subjectOfSolves(player),
		what:    "the speed solve " + solve.String(),
		apply: func() {
			player.hasSolves = true
			if solves.indexOf(solve) < 0 {
				solves.add(solve)
			}
		},
		write: func(store *datadir.Store) error {
			for _, replay := range replays {
				if err := record.SaveReplay(store, replay); err != nil {
					return err
				}
			}
			return speed.Add(speed.File(store, player.ID), solve)
		},
	})
}

// RemoveSolve puts one of the current player's solves in the bin with its replays, and returns its ID there.
func (p *Profile) RemoveSolve(solve speed.Solve) (binID string) {
	player := p.current
	solves := p.currentSolves()

	result := scores.Seconds(solve.Time)
	if solve.DNF {
		result = "DNF"
	}
	removal := datadir.Removal{
		ID:    datadir.NewID(),
		Kind:  KindSolve,
		Name:  fmt.Sprintf("%v · %s", solve.Size, result),
		Owner: player.ID,
		Files: replayFiles(p.disk.Store, solve.Replays()),
	}
	for _, id := range player.ids() {
		removal.Lines = append(removal.Lines, speed.LinesOf(speed.File(p.disk.Store, id), solve))
	}

	p.remove(removal.ID, change{
		subject: subjectOfSolves(player),
		what:    "the removal of a speed solve",
		apply: func() {
			if index := solves.indexOf(solve); index >= 0 {
				solves.drop(index)
			}
		},
		write: func(store *datadir.Store) error { return store.PutInBin(removal) },
		done:  func(error) { p.forgetSolves() },
	})
	return removal.ID
}
