package player

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
)

// What the household's things are called in the bin.
const (
	KindPlayer = "player"
	KindResult = "result"
	KindSolve  = "solve"
)

// A removed player's ID in the bin is this prefix and their own. Their files and
// results stay where they are, and are hidden for as long as the bin has that ID.
const binPrefix = KindPlayer + "-"

func removedPlayers(store *datadir.Store) []string {
	var ids []string
	for _, binID := range store.BinIDs() {
		id, isPlayer := strings.CutPrefix(binID, binPrefix)
		if isPlayer && store.InBin(binID) {
			ids = append(ids, id)
		}
	}
	return ids
}

// undoableRemoval lets Undo call off a removal that has yet to be written, as on a full disk.
type undoableRemoval struct {
	subject string
	undone  atomic.Bool
}

// remove makes a change that puts something in the bin, unless [Profile.Restore] calls it off first.
func (p *Profile) remove(binID string, c change) {
	r := &undoableRemoval{subject: c.subject}
	p.removals[binID] = r

	apply, write := c.apply, c.write
	c.apply = func() {
		if !r.undone.Load() {
			apply()
		}
	}
	c.write = func(store *datadir.Store) error {
		if r.undone.Load() {
			return nil
		}
		return write(store)
	}
	p.changeAndRead(c)
}

// Remove puts a player in the bin with all that is theirs, in one write, and
// returns their ID there. If they were the current player, another takes over.
func (p *Profile) Remove(player *Player) (binID string) {
	removal := datadir.Removal{ID: binPrefix + player.ID, Kind: KindPlayer, Name: player.Name()}

	p.ensureFile(player)
	p.remove(removal.ID, change{
		subject: subjectOf(player),
		what:    "the removal of the player " + player.Name(),
		apply: func() {
			player.oldNames = p.household.namesToKeep(player)
			player.removed = true
		},
		write: func(store *datadir.Store) error { return movePlayerToBin(store, player.ID, removal) },
	})

	if player == p.current {
		p.handOver()
	}
	return removal.ID
}

// movePlayerToBin refuses a player whom another program has merged meanwhile. Their
// stars and solves are now another's, who would lose them when the bin is emptied.
func movePlayerToBin(store *datadir.Store, id string, removal datadir.Removal) error {
	return store.Lock(func(store *datadir.Store) error {
		err := editPlayer(store, id, func(h *household, _ *datadir.Text) error {
			if h.isMerged(h.find(id)) {
				return ErrNoSuchPlayer
			}
			return nil
		})
		if err != nil {
			return err
		}
		return store.PutInBin(removal)
	})
}

// handOver finds someone to play in place of a removed player. With no one left, a
// nameless player stands in, who is not kept unless they play.
func (p *Profile) handOver() {
	isAnyoneLeft := len(p.household.listed(nil)) > 0
	successor := p.household.successor()
	if isAnyoneLeft {
		p.Switch(successor)
		return
	}
	p.current = successor
	p.recompute()
}

// Restore puts back anything that is in the bin, and then calls done, which may be nil. Its error
// is [datadir.ErrNotInBin] if the thing is not there. While the disk refuses, done is not called.
func (p *Profile) Restore(binID string, done func(error)) {
	subject := "bin " + binID
	removal := p.removals[binID] // nil unless this program made it
	if removal != nil {
		subject = removal.subject
		removal.undone.Store(true)
		delete(p.removals, binID)
	}

	p.changeAndRead(change{
		subject: subject,
		what:    "the restoring of " + binID,
		write: func(store *datadir.Store) error {
			if removal != nil && !store.InBin(binID) {
				return nil // it never got there, or is back already
			}
			return restore(store, binID)
		},
		done: func(err error) {
			p.forgetSolves()
			if done != nil {
				done(err)
			}
		},
	})
	// A removal that was called off shows at the next reading, even if the disk still refuses writes.
	p.read()
}

func restore(store *datadir.Store, binID string) error {
	id, isPlayer := strings.CutPrefix(binID, binPrefix)
	if !isPlayer || !store.InBin(binID) {
		return store.RestoreFromBin(binID)
	}

	return store.Lock(func(store *datadir.Store) error {
		// A new player may have taken the name. The one who comes back gets a number after it.
		err := editPlayer(store, id, func(h *household, text *datadir.Text) error {
			name := h.find(id).storedName()
			if free := h.freeName(name, id); free != name {
				text.SetPair(settings.Name.Key, free)
			}
			return nil
		})
		if err != nil && !errors.Is(err, ErrNoSuchPlayer) {
			return err
		}
		return store.RestoreFromBin(binID)
	})
}

// ReadBin lists what can be restored, latest first, in the background and after any write to the bin.
func (p *Profile) ReadBin(then func([]datadir.Removed)) {
	p.disk.Loop.Queue(func() func() {
		deleteExpired(p.disk.Store)
		removed, warnings := p.disk.Store.Bin()
		return func() {
			p.disk.Report(warnings...)
			then(slices.DeleteFunc(removed, hasExpired))
		}
	})
}

func hasExpired(thing datadir.Removed) bool { return time.Now().After(thing.Expires()) }

// deleteExpired is only tidying: what cannot be deleted now is left for the next time.
func deleteExpired(store *datadir.Store) {
	removed, _ := store.Bin()
	for _, thing := range removed {
		if hasExpired(thing) {
			_ = deleteForGood(store.Impatient(), thing.ID)
		}
	}
}

// DeleteForGood deletes things that are in the bin.
func (p *Profile) DeleteForGood(binIDs ...string) {
	for _, binID := range binIDs {
		delete(p.removals, binID)
		id, isPlayer := strings.CutPrefix(binID, binPrefix)
		player := p.household.find(id)
		if isPlayer && player != nil {
			p.forgetSightings(player)
		}
		p.save(change{
			subject: "bin " + binID,
			what:    "the emptying of the bin",
			write:   func(store *datadir.Store) error { return deleteForGood(store, binID) },
		})
	}
	p.read()
}
