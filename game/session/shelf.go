package session

import (
	"slices"
	"sync/atomic"
	"time"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/mode"
	"slidepuzzle/game/record"
)

// Unfinished is a game that can be continued.
type Unfinished struct {
	record.Record
	Board game.Board // as it stands
}

// Unfinished lists the current player's games, latest first, with the one in play.
func (s *Session) Unfinished() []Unfinished {
	var own []Unfinished
	if s.current != nil && s.current.canBeContinued() {
		own = append(own, s.current.unfinished())
	}
	for _, u := range s.shelf {
		if s.profile.Player().Played(u.Record) {
			own = append(own, u)
		}
	}
	return own
}

func (g *Game) unfinished() Unfinished {
	return Unfinished{Record: g.Record(), Board: g.Board()}
}

func (s *Session) isCurrent(id string) bool {
	return s.current != nil && s.current.id() == id
}

// LookAtShelf reads the saved games in the background, to see what other
// copies of the program have left there or taken.
func (s *Session) LookAtShelf() {
	changesBefore := s.shelfChanges
	s.disk.Loop.QueueOn(saveQueue, func() func() {
		records, passedOver := record.SavedGames(s.disk.Store)
		found := make([]Unfinished, len(records))
		for i, r := range records {
			play, _ := r.Play() // reading the record has checked its moves
			found[i] = Unfinished{Record: r, Board: play.Board()}
		}

		return func() {
			for _, err := range passedOver {
				s.disk.Report(err)
			}
			if s.shelfChanges != changesBefore {
				s.LookAtShelf()
				return
			}
			// Where files cannot be locked, the game in play is found too.
			s.shelf = slices.DeleteFunc(found, func(u Unfinished) bool { return s.isCurrent(u.ID) })
		}
	})
}

func (s *Session) shelve(u Unfinished) {
	s.shelfChanges++
	s.shelf = slices.Insert(s.shelf, 0, u)
}

func (s *Session) unshelve(id string) {
	s.shelfChanges++
	s.shelf = slices.DeleteFunc(s.shelf, func(u Unfinished) bool { return u.ID == id })
}

// Continue takes up an unfinished game and calls then with it, or with nil if
// it has gone, as when another copy of the program is playing it.
func (s *Session) Continue(id string, then func(*Game)) {
	if s.isCurrent(id) {
		s.current.Enter()
		then(s.current)
		return
	}

	asker := s.profile.Player()
	s.unshelve(id)
	s.disk.Loop.QueueOn(saveQueue, func() func() {
		slot, saved, err := record.Claim(s.disk.Store, id)
		return func() {
			s.disk.Report(err)
			switch {
			case slot == nil && s.closed: // no one is left to tell
			case slot == nil:
				then(nil)
			case s.closed || s.profile.Player() != asker: // it is no longer wanted
				slot.Release()
				s.LookAtShelf()
			default:
				s.PutAway()
				s.current = s.savedGame(saved, slot)
				s.current.begin()
				then(s.current)
			}
		}
	})
}

// Remove puts an unfinished game in the bin under a name, and returns what brings it back.
func (s *Session) Remove(id, name string) (undo func()) {
	if s.isCurrent(id) {
		s.shelveCurrent()
	}
	s.unshelve(id)

	binID := datadir.NewID()
	var undone atomic.Bool // perhaps before the disk has taken the removal
	s.disk.Save(gameWrite(id, func() error {
		if undone.Load() {
			return nil
		}
		return s.moveToBin(id, binID, name)
	}))

	return func() {
		undone.Store(true)
		restore := gameWrite(id, func() error {
			if !s.disk.Store.InBin(binID) {
				return nil
			}
			return s.disk.Store.RestoreFromBin(binID)
		})
		restore.Done = func(error) { s.LookAtShelf() }
		s.disk.Save(restore)
	}
}

// moveToBin leaves a game alone if another copy of the program is playing it.
func (s *Session) moveToBin(id, binID, name string) error {
	slot, _, err := record.Claim(s.disk.Store, id)
	if slot == nil {
		return err
	}
	defer slot.Release()
	return slot.MoveToBin(binID, name)
}

// discard deletes a saved game, unless another copy of the program has played on in it.
func (s *Session) discard(u Unfinished) error {
	slot, saved, err := record.Claim(s.disk.Store, u.ID)
	if slot == nil {
		return err
	}
	if len(saved.Steps) != len(u.Steps) {
		slot.Release()
		return nil
	}
	return slot.Discard()
}

// dropBarelyBegun clears the shelf of games that were kept only for being the last one played.
func (s *Session) dropBarelyBegun() {
	for _, u := range s.Unfinished() {
		keep := mode.Of(s.profile, u.Record).Saving().Keep
		if !s.isCurrent(u.ID) && !isWorthKeeping(u.Record, keep) {
			s.unshelve(u.ID)
			s.disk.Save(gameWrite(u.ID, func() error { return s.discard(u) }))
		}
	}
}

// isWorthKeeping reports whether a game stays on the shelf once another is begun.
func isWorthKeeping(r record.Record, keep mode.Keep) bool {
	const leastMoves, leastTime = 10, 30 * time.Second
	switch {
	case keep == mode.Always || r.From10:
		return true
	case keep == mode.WhenWellUnderWay:
		return len(r.Steps) >= leastMoves || r.Elapsed >= leastTime
	default:
		return false
	}
}
