package player

import (
	"cmp"
	"fmt"
	"slices"

	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

type leaderboard struct {
	entries  []scores.Entry
	loaded   bool
	revision int
	own      []*scores.Entry
	ownAsOf  int
	edits    int
	sorted   map[sorting][]*scores.Entry

	// unsaved holds scores that the disk has refused so far. Only queued jobs touch it.
	unsaved []unsavedWin
}

type unsavedWin struct {
	entry  scores.Entry
	replay datadir.Record
	kept   func()
}

type sorting struct {
	size  game.Size
	order scores.Order
}

// Entries returns every finished game, oldest first. The caller must not change them.
func (p *Profile) Entries() []scores.Entry { return p.entries }

// Own returns the current player's games, oldest first.
// The caller must not change the list.
func (p *Profile) Own() []*scores.Entry {
	if p.ownAsOf != p.revision {
		p.own, p.ownAsOf = scores.Select(p.entries, p.current.Won()), p.revision
	}
	return p.own
}

// Loaded reports whether the scores have been read.
func (p *Profile) Loaded() bool { return p.loaded }

// Revision changes whenever the results do, or whose they are.
func (p *Profile) Revision() int { return p.revision }

// LoadReplay reads a finished game in the background, after any write of it.
func (p *Profile) LoadReplay(id string, then func(datadir.Record, error)) {
	p.disk.Loop.Queue(func() func() {
		record, err := p.disk.Store.Replay(id)
		return func() { then(p.withOwner(record), err) }
	})
}

// withOwner completes a replay from version 1.0, which noted neither its player
// nor where its board came from. Otherwise it would pass for the first player's.
func (p *Profile) withOwner(r datadir.Record) datadir.Record {
	if r.Player != "" || r.ID == "" {
		return r
	}
	r.Player, r.Given = datadir.Everyone, true
	if i := slices.IndexFunc(p.entries, func(e scores.Entry) bool { return e.Replay == r.ID }); i >= 0 {
		if winner := p.Named(p.entries[i].Name); winner != nil {
			r.Player = winner.ID
		}
	}
	return r
}

// Order is what the player ranks games by.
func (p *Profile) Order() scores.Order {
	if settings.RankBy.In(p.Settings) == "time" {
		return scores.ByTime
	}
	return scores.ByMoves
}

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

// AddScore records a finished game and its replay. Once the score is on the
// disk, kept is called, off the loop.
func (p *Profile) AddScore(entry scores.Entry, replay datadir.Record, kept func()) {
	p.setEntries(append(slices.Clip(p.entries), entry))
	p.editScores(func() error {
		p.unsaved = append(p.unsaved, unsavedWin{entry, replay, kept})
		return p.saveUnsaved()
	})
}

// AmendScore completes the record of a game, if it has been added.
func (p *Profile) AmendScore(added, amended scores.Entry) {
	if !slices.Contains(p.entries, added) {
		return
	}
	p.setEntries(replaced(p.entries, added, amended))
	p.editScores(func() error {
		if i := slices.Index(p.unsavedEntries(), added); i >= 0 {
			p.unsaved[i].entry = amended
		}
		err := p.disk.Store.AmendScore(added, amended)
		if err != nil && len(p.unsaved) == 0 {
			_ = p.disk.Store.AddWaitingScore(amended) // in case that is where it is
		}
		return err
	})
}

// RemoveScore takes a game off the leaderboard for good.
func (p *Profile) RemoveScore(entry scores.Entry) {
	p.setEntries(replaced(p.entries, entry))
	p.editScores(func() error {
		p.unsaved = slices.DeleteFunc(p.unsaved, func(won unsavedWin) bool { return won.entry == entry })
		return p.disk.Store.RemoveScore(entry)
	})
}

func (p *Profile) renameScores(chosen func(*scores.Entry) bool, name string) {
	entries := slices.Clone(p.entries)
	for _, e := range scores.Select(entries, chosen) {
		e.Name = name
	}
	p.setEntries(entries)
	p.editScores(func() error { return p.disk.Store.RenameScores(chosen, name) })
}

func (p *Profile) removeScores(chosen func(*scores.Entry) bool) {
	p.setEntries(slices.DeleteFunc(slices.Clone(p.entries), func(e scores.Entry) bool { return chosen(&e) }))
	p.editScores(func() error { return p.disk.Store.RemoveScores(chosen) })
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
	p.disk.Loop.Queue(func() func() {
		writeErr := write()
		entries, bad, readErr := p.disk.Store.Scores()
		entries = append(entries, p.unsavedEntries()...)
		names := scores.Players(scores.Select(entries, func(*scores.Entry) bool { return true }))
		return func() {
			p.disk.Report(cmp.Or(writeErr, readErr))
			p.disk.ReportLines(p.disk.Store.ScoresPath(), bad)
			if edit == p.edits && (readErr == nil || !p.loaded) {
				p.loaded = true
				p.setEntries(entries)
				p.meetWinners(names)
				p.gradeOldResults()
			}
		}
	})
}

// saveUnsaved puts scores in scores.txt, or beside it while that cannot be
// written. It returns the first trouble, even if the score is safe.
func (p *Profile) saveUnsaved() (trouble error) {
	s := p.disk.Store
	for ; len(p.unsaved) > 0; p.unsaved = p.unsaved[1:] {
		won := p.unsaved[0]
		if err := s.AddScore(won.entry); err != nil {
			if trouble = cmp.Or(trouble, err); s.AddWaitingScore(won.entry) != nil {
				return trouble
			}
		}
		trouble = cmp.Or(trouble, s.SaveReplay(won.replay))
		won.kept()
	}
	return trouble
}

func (p *Profile) rescueUnsaved() error {
	if _ = p.saveUnsaved(); len(p.unsaved) == 0 {
		return nil
	}
	return fmt.Errorf("could not add to %s: %v", p.disk.Store.ScoresPath(), p.unsavedEntries())
}

func (p *Profile) unsavedEntries() []scores.Entry {
	entries := make([]scores.Entry, len(p.unsaved))
	for i, won := range p.unsaved {
		entries[i] = won.entry
	}
	return entries
}
