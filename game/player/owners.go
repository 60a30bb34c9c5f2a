package player

import (
	"slices"

	"slidepuzzle/scores"
)

// owners returns a function that tells whose a stored result is, or gives nil.
// It remembers its answers, since folding a name is slow and names are few.
func (h *household) owners() func(*scores.Entry) *Player {
	type signature struct{ id, name string }
	known := map[signature]*Player{}

	return func(e *scores.Entry) *Player {
		key := signature{id: e.Player, name: e.Name}
		owner, asked := known[key]
		if !asked {
			owner = h.ownerOf(e)
			known[key] = owner
		}
		return owner
	}
}

func (h *household) ownerOf(e *scores.Entry) *Player {
	owner := h.ownerByID(e)
	if owner == nil {
		owner = h.ownerOfName(e.Name)
	}
	if owner == nil {
		return nil
	}
	return h.heir(owner)
}

// ownerByID returns the player whose ID is on a result, or nil. Every household's first
// player has the same ID, so among shared results that one needs their name as well.
func (h *household) ownerByID(e *scores.Entry) *Player {
	owner := h.find(e.Player)
	if owner != h.first() || !h.sharesResults {
		return owner
	}
	if fold(e.Name) == fold(owner.storedName()) || owner.wasNamed(e.Name) {
		return owner
	}
	return nil
}

// ownerOfName tells whose the results are that have a name and no known ID.
func (h *household) ownerOfName(name string) *Player {
	if fold(name) == "" {
		return h.first()
	}
	for _, player := range h.players {
		if player.wasNamed(name) {
			return player
		}
	}
	return h.named(name)
}

func (pl *Player) wasNamed(name string) bool {
	return slices.ContainsFunc(pl.oldNames, func(old string) bool { return fold(old) == fold(name) })
}

// namesToKeep returns a player's old names, with their present one if any result
// is theirs by that name. It is noted before they part with the name, or
// with such a result, so that the result stays theirs.
func (h *household) namesToKeep(player *Player) []string {
	name := player.storedName()
	if name == "" || player.wasNamed(name) || !h.ownsResultsByName(player) {
		return player.oldNames
	}
	return append(slices.Clone(player.oldNames), name)
}

// ownsResultsByName reports whether any result is a player's, or may be, by their present name and not by an ID.
func (h *household) ownsResultsByName(player *Player) bool {
	name := player.storedName()
	switch {
	case player.isFirst() && h.sharesResults:
		return true
	case h.ownerOfName(name) != player:
		return false
	case h.resultsErr != nil:
		return true
	}

	// Folding a name is slow, so each is folded only once.
	namesWithNoID := map[string]bool{}
	for i := range h.results {
		e := &h.results[i]
		if !namesWithNoID[e.Name] && h.ownerByID(e) == nil {
			namesWithNoID[e.Name] = true
		}
	}
	for other := range namesWithNoID {
		if fold(other) == fold(name) {
			return true
		}
	}
	return false
}

// labeller returns a function that puts on a stored result the ID of its owner,
// and the name that they go by now. It returns that owner, or nil.
func (h *household) labeller() func(*scores.Entry) *Player {
	ownerOf := h.owners()

	return func(e *scores.Entry) *Player {
		owner := ownerOf(e)
		if owner == nil {
			e.Player = ""
			e.Name = readable(e.Name)
			return nil
		}

		// A line that has only a name keeps its own spelling, until its player is renamed.
		isOnlyNamed := e.Player == "" && len(owner.oldNames) == 0 && len(owner.merged) == 0
		if isOnlyNamed {
			e.Name = readable(e.Name)
		} else {
			e.Name = owner.Name()
		}
		e.Player = owner.ID
		return owner
	}
}
