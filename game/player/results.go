package player

import (
	"slidepuzzle/game"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

// cache holds what has been worked out since the household last changed. Each part is nil until it is asked for.
type cache struct {
	entries        []scores.Entry
	own            []*scores.Entry
	players        []*Player
	rankings       map[ranking][]*scores.Entry
	solvedPictures map[string]bool
}

type ranking struct {
	size  game.Size
	order scores.Order
}

// Entries returns every finished game, oldest first, with the ID of its player
// and the name that they have now. The caller must not change them.
func (p *Profile) Entries() []scores.Entry {
	if p.cache.entries != nil {
		return p.cache.entries
	}
	for _, player := range p.household.players {
		player.hasResults = false
	}

	label := p.household.labeller()
	entries := make([]scores.Entry, 0, len(p.household.results))
	for _, stored := range p.household.results {
		// It is labelled in its place in the slice, since a copy of each would cost an allocation.
		entries = append(entries, stored)
		last := len(entries) - 1
		owner := label(&entries[last])
		if owner == nil {
			continue
		}
		owner.hasResults = true
		if owner.removed && owner != p.current {
			entries = entries[:last]
		}
	}
	p.cache.entries = entries
	return entries
}

// Own returns the current player's games, oldest first. The caller must not change them.
func (p *Profile) Own() []*scores.Entry {
	if p.cache.own == nil {
		// An empty slice, unlike nil, shows that the answer is known.
		p.cache.own = append([]*scores.Entry{}, scores.Select(p.Entries(), p.current.Won)...)
	}
	return p.cache.own
}

// Order is what the player ranks games by.
func (p *Profile) Order() scores.Order {
	switch settings.RankBy.In(p.Settings) {
	case settings.ByTime:
		return scores.ByTime
	case settings.ByPar:
		return scores.ByPar
	default:
		return scores.ByMoves
	}
}

// Ranking returns a size's leaderboard, best first. The caller must not change it.
func (p *Profile) Ranking(size game.Size, order scores.Order) []*scores.Entry {
	if p.cache.rankings == nil {
		p.cache.rankings = map[ranking][]*scores.Entry{}
	}
	key := ranking{size: size, order: order}
	if p.cache.rankings[key] == nil {
		p.cache.rankings[key] = order.Sorted(scores.Ranked(p.Entries(), size))
	}
	return p.cache.rankings[key]
}

// LoadReplay reads a finished game in the background, after any write of it.
func (p *Profile) LoadReplay(id string, then func(record.Record, error)) {
	p.disk.Loop.Queue(func() func() {
		replay, err := record.ReadReplay(p.disk.Store, id)
		return func() {
			// A replay that names no player is theirs who has its result.
			index := p.indexOfResult(id)
			if replay.Player == record.Everyone && index >= 0 {
				if owner := p.household.ownerOf(&p.household.results[index]); owner != nil {
					replay.Player = owner.ID
				}
			}
			then(replay, err)
		}
	})
}

// indexOfResult finds a stored result by its replay's ID, or gives -1.
func (p *Profile) indexOfResult(replay string) int {
	for i := len(p.household.results) - 1; i >= 0 && replay != ""; i-- {
		if p.household.results[i].Replay == replay {
			return i
		}
	}
	return -1
}

// subjectOfResult keeps the writes about one game in their order.
func subjectOfResult(entry scores.Entry) string { return "result " + entry.Replay }

// AddScore records a game that the current player has finished, and its replay,
// whose ID the entry must have. Once both are on the disk, kept is called, off the loop.
func (p *Profile) AddScore(entry scores.Entry, replay record.Record, kept func()) {
	entry.Player = p.current.ID
	p.ensureCurrentHasFile()

	p.changeAndRead(change{
		subject: subjectOfResult(entry),
		what:    entry.String(),
		apply: func() {
			if p.indexOfResult(entry.Replay) < 0 {
				p.household.results = append(p.household.results, entry)
			}
		},
		write: func(store *datadir.Store) error {
			if err := p.writeScore(store, entry); err != nil {
				return err
			}
			if err := record.SaveReplay(store, replay); err != nil {
				return err
			}
			kept()
			return nil
		},
	})
}

// writeScore puts a score in scores.txt, or beside it while that cannot be written.
func (p *Profile) writeScore(store *datadir.Store, entry scores.Entry) error {
	err := scores.Add(store, entry)
	if err != nil && scores.AddWaiting(store, entry) == nil {
		p.disk.Report(err)
		return nil
	}
	return err
}

// AmendScore completes the result of a game, if it has been added.
func (p *Profile) AmendScore(added, amended scores.Entry) {
	index := p.indexOfResult(added.Replay)
	if index < 0 {
		return
	}
	added.Player = p.household.results[index].Player
	amended.Player = added.Player

	p.change(change{
		subject: subjectOfResult(added),
		what:    amended.String(),
		apply: func() {
			if index := p.indexOfResult(added.Replay); index >= 0 {
				p.household.results[index] = amended
			}
		},
		write: func(store *datadir.Store) error { return scores.Amend(store, added, amended) },
	})
}
