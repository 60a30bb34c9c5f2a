package player

import (
	"slices"
	"strings"

	"slidepuzzle/assets/gallery/sharing"
	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/scores"
	"slidepuzzle/scores/speed"
)

// deleteForGood deletes a thing in the bin. Of a player, the bin holds only a
// note, which goes last so that a deletion that is cut short can be finished.
func deleteForGood(store *datadir.Store, binID string) error {
	return store.Lock(func(store *datadir.Store) error {
		id, isPlayer := strings.CutPrefix(binID, binPrefix)
		if isPlayer && store.InBin(binID) {
			if err := deletePlayer(store, id); err != nil {
				return err
			}
		}
		return store.DeleteFromBin(binID)
	})
}

func deletePlayer(store *datadir.Store, id string) error {
	h := readHousehold(store)
	if h.resultsErr != nil {
		return h.resultsErr
	}
	player := h.find(id)
	if player == nil {
		return nil
	}

	if err := deleteResults(store, h, player); err != nil {
		return err
	}
	if err := deleteSavedGames(store, player); err != nil {
		return err
	}
	if err := deleteBinnedThings(store, player); err != nil {
		return err
	}
	if err := deleteMentions(store, player); err != nil {
		return err
	}
	// Those who were merged into the player go first, or they would come back on their own.
	for _, part := range slices.Backward(player.withMerged()) {
		if err := deleteOwnFiles(store, part); err != nil {
			return err
		}
	}
	return nil
}

func deleteResults(store *datadir.Store, h *household, player *Player) error {
	ownerOf := h.owners()
	isTheirs := func(e scores.Entry) bool { return ownerOf(&e) == player }

	var replays []string
	for _, e := range h.results {
		if isTheirs(e) {
			replays = append(replays, e.Replay)
		}
	}
	if err := deleteReplays(store, replays); err != nil {
		return err
	}
	return scores.Delete(store, isTheirs)
}

func deleteReplays(store *datadir.Store, ids []string) error {
	for _, file := range replayFiles(store, ids) {
		if err := file.Remove(); err != nil {
			return err
		}
	}
	return nil
}

// replayFiles passes over IDs that are unfit for a file's name, since they come from files that may be edited.
func replayFiles(store *datadir.Store, ids []string) []datadir.File {
	var files []datadir.File
	for _, id := range ids {
		if datadir.IsID(id) {
			files = append(files, record.ReplayFile(store, id))
		}
	}
	return files
}

func deleteSavedGames(store *datadir.Store, player *Player) error {
	saved, _ := record.SavedGames(store) // one that cannot be read is not known to be theirs
	for _, game := range saved {
		if !player.Played(game) {
			continue
		}
		slot, _, err := record.Claim(store, game.ID)
		if slot != nil {
			err = slot.Discard()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func deleteBinnedThings(store *datadir.Store, player *Player) error {
	removed, _ := store.Bin()
	for _, thing := range removed {
		if !player.HasID(thing.Owner) {
			continue
		}
		if err := store.DeleteFromBin(thing.ID); err != nil {
			return err
		}
	}
	return nil
}

// deleteMentions takes a player's IDs out of the household's files. A new player
// of the same name gets the same ID, and must inherit nothing with it.
func deleteMentions(store *datadir.Store, player *Player) error {
	for _, id := range player.ids() {
		if err := sharing.Revoke(store, id); err != nil {
			return err
		}
	}
	return deleteSightings(store, player)
}

func deleteOwnFiles(store *datadir.Store, player *Player) error {
	solves, _, _ := speed.Read(speed.File(store, player.ID)) // the file goes even if it cannot be read
	for _, solve := range solves {
		if err := deleteReplays(store, solve.Replays()); err != nil {
			return err
		}
	}

	if player.isFirst() {
		if err := clearFirstPlayer(store); err != nil {
			return err
		}
	}
	return store.File(playersFolder, player.ID).Remove()
}
