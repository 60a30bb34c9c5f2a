package player

import (
	"errors"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/settings"
)

// ErrNoSuchPlayer means that another program has removed a player, or merged them into another.
var ErrNoSuchPlayer = errors.New("that player is no longer there")

// Player is the one who is playing.
func (p *Profile) Player() *Player { return p.current }

// Players lists the household by name. Once the results are read, that includes everyone on the leaderboard.
func (p *Profile) Players() []*Player {
	if p.cache.players == nil {
		p.Entries() // this sets hasResults, which decides who is listed
		p.cache.players = p.household.listed(p.current)
	}
	return slices.Clone(p.cache.players)
}

// Named finds the player who has a name, or returns nil.
func (p *Profile) Named(name string) *Player { return p.household.named(name) }

// WithID finds a player by their own ID or by that of one who was merged into them, or returns nil.
func (p *Profile) WithID(id string) *Player {
	player := p.household.find(id)
	if player == nil {
		return nil
	}
	return p.household.heir(player)
}

// FreeColour is a colour that as few players as possible have.
func (p *Profile) FreeColour() int { return p.household.freeColour() }

// CheckName says why a player, or a new one if nil, cannot have a name.
func (p *Profile) CheckName(player *Player, name string) error {
	if err := CheckSpelling(name); err != nil {
		return err
	}
	if player == nil && p.Named(name) != nil {
		return ErrNameTaken
	}
	if player != nil && !p.household.mayRename(player, name) {
		return ErrNameTaken
	}
	return nil
}

// mayRename lets a player respell their own name, even if version 1.1 left another with the same.
func (h *household) mayRename(player *Player, name string) bool {
	return fold(name) == fold(player.storedName()) || !h.isTaken(name, player.ID)
}

// Enrol returns the player who has a name that [CheckSpelling] accepts, and
// makes one if there is none. It reads the folder first, since another program may have added them.
func (p *Profile) Enrol(name string) *Player {
	p.disk.Report(p.Reload())
	if player := p.Named(name); player != nil {
		return player
	}

	player := p.household.add(p.household.freeID(name), name)
	p.ensureFile(player)
	// A nameless player who had this ID may have a file already.
	p.change(change{
		subject: subjectOf(player),
		apply:   func() { p.include(player) },
		write:   func(store *datadir.Store) error { return nameIfNameless(store, player.ID, tidy(name)) },
	})
	return player
}

func nameIfNameless(store *datadir.Store, id, name string) error {
	return playerFile(store, id).Edit(func(text *datadir.Text) error {
		if text.Value(settings.Name.Key) == "" {
			text.SetPair(settings.Name.Key, name)
		}
		return nil
	})
}

// Keep makes sure that a player is listed from now on, even with no name and nothing won.
func (p *Profile) Keep(player *Player) {
	p.ensureFile(player)
	p.setFor(player, settings.Colour.To(player.Colour()+1))
	p.recompute()
}

// Switch makes another player the current one. Front ends call it through the
// session, which first puts the game in play away.
func (p *Profile) Switch(player *Player) {
	if player == p.current {
		return
	}
	if p.household.isActive(p.current) && p.current.hasOwnSettings() {
		p.Keep(p.current)
	}
	p.current = player
	p.Keep(player)
	p.Set(settings.Player.To(player.ID))
}

func (pl *Player) hasOwnSettings() bool {
	for key := range pl.own {
		if isOnlyPersonal(key) {
			return true
		}
	}
	return false
}

// Describe sets a player's colour, and whether they are young.
func (p *Profile) Describe(player *Player, colour int, young bool) {
	changes := []settings.Change{settings.Colour.To(colour + 1)}
	if young != player.Young() {
		changes = append(changes, settings.Young.To(young))
	}
	p.setFor(player, changes...)
	p.recompute()
}

// Rename gives a player a name that [Profile.CheckName] accepts, in one write. Their results follow.
// If another program has taken the name meanwhile, [ErrNameTaken] is reported and the old name returns.
func (p *Profile) Rename(player *Player, name string) {
	name = tidy(name)
	if name == player.storedName() {
		return
	}

	p.ensureFile(player)
	p.changeAndRead(change{
		subject: subjectOf(player),
		what:    "the name " + name,
		apply: func() {
			player.oldNames = p.household.namesToKeep(player)
			player.setOwn(settings.Name.To(name))
		},
		write: func(store *datadir.Store) error {
			return editPlayer(store, player.ID, func(h *household, text *datadir.Text) error {
				if !h.mayRename(h.find(player.ID), name) {
					return ErrNameTaken
				}
				text.SetPair(settings.Name.Key, name)
				return nil
			})
		},
	})
}

// Merge hands all that is a player's to another, in one write. [Profile.Unmerge] takes that back.
// If the player is the current one, the session must first switch to the other.
func (p *Profile) Merge(player, into *Player) {
	p.Keep(into)
	p.ensureFile(player)
	p.changeAndRead(change{
		subject: subjectOf(player),
		what:    "the merging of two players",
		apply: func() {
			player.oldNames = p.household.namesToKeep(player)
			player.mergedInto = into.ID
		},
		write: func(store *datadir.Store) error {
			return editPlayer(store, player.ID, func(h *household, text *datadir.Text) error {
				heir := h.find(into.ID)
				// Another program may have removed or merged either of them.
				if heir == nil || !h.isActive(heir) || !h.isActive(h.find(player.ID)) {
					return ErrNoSuchPlayer
				}
				text.SetPair(mergedIntoKey, into.ID)
				return nil
			})
		},
	})
}

// Unmerge gives a merged player back all that was theirs.
func (p *Profile) Unmerge(player *Player) {
	p.changeAndRead(change{
		subject: subjectOf(player),
		what:    "the parting of two players",
		apply:   func() { player.mergedInto = "" },
		write: func(store *datadir.Store) error {
			return playerFile(store, player.ID).Edit(func(text *datadir.Text) error {
				text.DeletePairs(mergedIntoKey)
				return nil
			})
		},
	})
}

// editPlayer changes a player's file in view of the household as it is on the
// disk. The same write ties to them the results that are theirs only by name.
func editPlayer(store *datadir.Store, id string, edit func(*household, *datadir.Text) error) error {
	return store.Lock(func(store *datadir.Store) error {
		h := readHousehold(store)
		player := h.find(id)
		if player == nil {
			return ErrNoSuchPlayer
		}
		return playerFile(store, id).Edit(func(text *datadir.Text) error {
			addOldNames(text, h.namesToKeep(player))
			return edit(h, text)
		})
	})
}

// tieResultsTo notes a player's name as an old one, if any result is theirs only by that name.
func tieResultsTo(store *datadir.Store, id string) error {
	return editPlayer(store, id, func(*household, *datadir.Text) error { return nil })
}
