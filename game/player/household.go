package player

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

// household is the players and their results, as one reading of the data folder found them.
type household struct {
	// players starts with the first player, and has the removed and the merged ones too.
	players  []*Player
	results  []scores.Entry // as they are stored, oldest first
	troubles []error

	resultsErr    error // why the results could not be read
	sharesResults bool  // scores.txt is a link, and may hold the results of other households too
}

// readPlayers reads everything but the results, which may be many.
func readPlayers(store *datadir.Store) *household {
	removed := removedPlayers(store)
	ids := slices.Concat([]string{record.FirstPlayer}, store.Names(playersFolder), removed)

	h := &household{}
	for _, id := range ids {
		if !datadir.IsID(id) || h.find(id) != nil {
			continue
		}
		described, descriptionTroubles := readDescription(store, id)
		progressed, progressTroubles := readProgress(store, id)
		h.players = append(h.players, &Player{
			ID:          id,
			description: described,
			progress:    progressed,
			removed:     slices.Contains(removed, id),
		})
		h.troubles = slices.Concat(h.troubles, descriptionTroubles, progressTroubles)
	}
	h.linkMerged()
	return h
}

// readHousehold reads the players and the results.
func readHousehold(store *datadir.Store) *household {
	// A player is written before their results, so in this order every result's player is found.
	results, warnings, err := scores.Read(store)

	h := readPlayers(store)
	h.results = results
	h.resultsErr = err
	h.sharesResults = scores.File(store).IsLink()
	h.troubles = slices.Concat(h.troubles, warnings, []error{err})

	h.recoverLostPlayers()
	h.addWinnersByName()
	h.guessNames()
	return h
}

// mostPlayers limits those who are made from results. A leaderboard with more is not a household's.
const mostPlayers = 100

// recoverLostPlayers finds the players whose file has gone by the ID and name on their latest result.
func (h *household) recoverLostPlayers() {
	seen := map[string]bool{}
	for i := len(h.results) - 1; i >= 0; i-- {
		id := h.results[i].Player
		name := h.results[i].Name
		if seen[id] || name == "" || !datadir.IsID(id) {
			continue
		}
		seen[id] = true

		player := h.find(id)
		switch {
		case player == nil && h.named(name) == nil && len(h.players) < mostPlayers:
			h.add(id, name)
		case player != nil && !player.isFirst() && player.storedName() == "":
			player.setOwn(settings.Name.To(name))
		}
	}
}

// addWinnersByName makes a player of each name on the leaderboard that is no one's yet.
func (h *household) addWinnersByName() {
	ownerOf := h.owners()
	for i := range h.results {
		e := &h.results[i]
		if len(h.players) < mostPlayers && ownerOf(e) == nil {
			h.add(h.freeID(e.Name), e.Name)
			ownerOf = h.owners()
		}
	}
}

// guessNames is the last resort for a player who has progress, but neither a name nor a result.
func (h *household) guessNames() {
	for _, player := range h.players {
		name := nameIn(player.ID)
		if player.storedName() == "" && name != "" && !player.isEmpty() && h.named(name) == nil {
			player.setOwn(settings.Name.To(name))
		}
	}
}

// add gives a name to the player with an ID, and makes one if there is none. It writes nothing.
func (h *household) add(id, name string) *Player {
	player := h.find(id)
	if player == nil {
		player = newPlayer(id)
		player.setOwn(settings.Colour.To(h.freeColour() + 1))
		h.players = append(h.players, player)
	}
	player.setOwn(settings.Name.To(tidy(name)))
	return player
}

// freeID is the ID for a new player. A nameless player who has it is taken to be the same one.
func (h *household) freeID(name string) string {
	id := idOf(name)
	for {
		holder := h.find(id)
		if holder == nil || (holder.storedName() == "" && h.isActive(holder)) {
			return id
		}
		id += "x"
	}
}

// freeName puts a number after a name, if a player other than the one with an ID has it.
func (h *household) freeName(name, id string) string {
	free := name
	for number := 2; h.isTaken(free, id); number++ {
		free = name + " " + strconv.Itoa(number)
	}
	return free
}

// isTaken reports whether a player other than the one with an ID has a name.
func (h *household) isTaken(name, id string) bool {
	return slices.ContainsFunc(h.players, func(other *Player) bool {
		return other.ID != id && h.answersTo(other, name)
	})
}

func (h *household) freeColour() int {
	var uses [settings.Colours]int
	for _, player := range h.players {
		if h.isActive(player) {
			uses[player.Colour()]++
		}
	}
	return slices.Index(uses[:], slices.Min(uses[:]))
}

func (h *household) first() *Player { return h.players[0] }

// find returns the player with an ID, even if they are removed or merged, or nil.
func (h *household) find(id string) *Player {
	for _, player := range h.players {
		if player.ID == id {
			return player
		}
	}
	return nil
}

// named returns the active player with a name, or nil.
func (h *household) named(name string) *Player {
	for _, player := range h.players {
		if h.answersTo(player, name) {
			return player
		}
	}
	return nil
}

func (h *household) answersTo(player *Player, name string) bool {
	return player.storedName() != "" && fold(player.storedName()) == fold(name) && h.isActive(player)
}

// isActive reports whether a player is neither removed nor merged into another.
func (h *household) isActive(player *Player) bool {
	return !player.removed && !h.isMerged(player)
}

func (h *household) isMerged(player *Player) bool { return h.heir(player) != player }

// heir returns the player whom one has been merged into, or else the same one.
func (h *household) heir(player *Player) *Player {
	heir := player
	for range h.players {
		next := h.find(heir.mergedInto)
		if next == nil {
			return heir
		}
		heir = next
	}
	return player // the files have been edited into a circle
}

// linkMerged gives each player the list of those who have been merged into them.
func (h *household) linkMerged() {
	for _, player := range h.players {
		player.merged = nil
	}
	for _, player := range h.players {
		if heir := h.heir(player); heir != player {
			heir.merged = append(heir.merged, player)
		}
	}
}

// listed returns the players to choose among, by name. One with no name and
// nothing to show is left out, unless they are the current one.
func (h *household) listed(current *Player) []*Player {
	var listed []*Player
	for _, player := range h.players {
		isKnown := player.storedName() != "" || settings.Colour.In(player.own) > 0
		hasPlayed := player.hasResults || !player.isEmpty() || len(player.merged) > 0
		if h.isActive(player) && (isKnown || hasPlayed || player == current) {
			listed = append(listed, player)
		}
	}

	slices.SortFunc(listed, func(a, b *Player) int {
		return cmp.Or(strings.Compare(fold(a.Name()), fold(b.Name())), strings.Compare(a.ID, b.ID))
	})
	return listed
}

// chosen is who plays when the program starts.
func (h *household) chosen() *Player {
	player := h.find(settings.Player.In(h.first().own))
	if player == nil {
		player = h.first()
	}
	if h.heir(player).removed {
		return h.successor()
	}
	return player
}

// successor is who plays once the current player has been removed. With no one left, that is a nameless player.
func (h *household) successor() *Player {
	if listed := h.listed(nil); len(listed) > 0 {
		return listed[0]
	}
	if h.isActive(h.first()) {
		return h.first()
	}
	return h.add(h.freeID(""), "")
}
