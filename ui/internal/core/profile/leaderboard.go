package profile

import (
	"cmp"
	"fmt"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/scores"
)

type leaderboard struct {
	entries  []scores.Entry
	revision int
	edits    int
	sorted   map[sorting][]*scores.Entry

	// unsaved holds scores that the disk has refused so far. Only queued jobs touch it.
	unsaved []scores.Entry
}

type sorting struct {
	size  game.Size
	order scores.Order
}

// Entries returns every finished game, oldest first. The caller must not change them.
func (p *Profile) Entries() []scores.Entry { return p.entries }

// Revision changes whenever Entries does. It is 0 until the scores are read.
func (p *Profile) Revision() int { return p.revision }

// Ranking returns a size's leaderboard, best first.
func (p *Profile) Ranking(size game.Size, order scores.Order) []*scores.Entry {
	key := sorting{size, order}
	if _, known := p.sorted[key]; !known && p.sorted != nil {
		p.sorted[key] = order.Sorted(scores.Ranked(p.entries, size))
	}
	return p.sorted[key]
}

// LoadScores reads scores.txt in the background, to see what other copies of
// the game and the player's editor have done to it.
func (p *Profile) LoadScores() { p.editScores(func() error { return nil }) }

// AddScore records a finished game.
func (p *Profile) AddScore(entry scores.Entry) {
	p.setEntries(append(slices.Clip(p.entries), entry))
	p.editScores(func() error {
		p.unsaved = append(p.unsaved, entry)
		return p.saveUnsaved(p.Store.AddScore)
	})
}

// AmendScore completes the record of a game that has just been added.
func (p *Profile) AmendScore(added, amended scores.Entry) {
	p.setEntries(replaced(p.entries, added, amended))
	p.editScores(func() error {
		p.unsaved = replaced(p.unsaved, added, amended)
		return p.Store.AmendScore(added, amended)
	})
}

// RemoveScore takes a game off the leaderboard for good.
func (p *Profile) RemoveScore(entry scores.Entry) {
	p.setEntries(replaced(p.entries, entry))
	p.editScores(func() error {
		p.unsaved = replaced(p.unsaved, entry)
		return p.Store.RemoveScore(entry)
	})
}

func replaced(entries []scores.Entry, old scores.Entry, with ...scores.Entry) []scores.Entry {
	if i := slices.Index(entries, old); i >= 0 {
		return slices.Concat(entries[:i], with, entries[i+1:])
	}
	return entries
}

func (p *Profile) setEntries(entries []scores.Entry) {
	p.entries, p.sorted = entries, map[sorting][]*scores.Entry{}
	p.revision++
}

// editScores writes and then reads the file back. The reading is dropped if a
// later edit is on its way, since it would hide that edit for a moment.
func (p *Profile) editScores(write func() error) {
	p.edits++
	edit := p.edits
	p.Loop.Queue(func() func() {
		writeErr := write()
		entries, bad, readErr := p.Store.Scores()
		entries = append(entries, p.unsaved...)
		return func() {
			p.Report(cmp.Or(writeErr, readErr))
			p.reportLines(p.Store.ScoresPath(), bad)
			if edit == p.edits && (readErr == nil || p.revision == 0) {
				p.setEntries(entries)
			}
		}
	})
}

func (p *Profile) saveUnsaved(add func(scores.Entry) error) error {
	for ; len(p.unsaved) > 0; p.unsaved = p.unsaved[1:] {
		if err := add(p.unsaved[0]); err != nil {
			return err
		}
	}
	return nil
}

func (p *Profile) rescueUnsaved() error {
	if p.saveUnsaved(p.Store.AddScore) == nil || p.saveUnsaved(p.Store.AddWaitingScore) == nil {
		return nil
	}
	return fmt.Errorf("could not add to %s: %v", p.Store.ScoresPath(), p.unsaved)
}

// Standing is how a finished game compares with the others of its size.
type Standing struct {
	Rank, Of int // Rank is 0 for a game that is not ranked
	// The bests are the player's own, and need an earlier game to beat.
	FewestMoves, LeastTime bool
	First                  bool // the player's first of this size
}

// StandingOf places a game that has been added.
func (p *Profile) StandingOf(entry scores.Entry, order scores.Order) Standing {
	ranking := p.Ranking(entry.Size, order)
	s := Standing{Of: len(ranking), Rank: 1 + slices.IndexFunc(ranking, func(e *scores.Entry) bool { return *e == entry })}
	if s.Rank == 0 {
		return s
	}
	s.First, s.FewestMoves, s.LeastTime = true, true, true
	for i, other := range ranking {
		if other.Name == entry.Name && i != s.Rank-1 {
			s.First = false
			s.FewestMoves = s.FewestMoves && entry.Moves < other.Moves
			s.LeastTime = s.LeastTime && entry.Time < other.Time
		}
	}
	s.FewestMoves, s.LeastTime = s.FewestMoves && !s.First, s.LeastTime && !s.First
	return s
}
