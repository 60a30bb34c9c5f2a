package player

import (
	"maps"
	"slices"

	"slidepuzzle/game/datadir"
	"slidepuzzle/game/record"
	"slidepuzzle/game/settings"
	"slidepuzzle/scores"
)

const playersFolder = "players"

// The keys of a player's file that are not settings.
const (
	oldNameKey    = "old_name"
	mergedIntoKey = "merged_into"
)

// playerFile holds a player's name and settings. The first player's are in one
// file with the household's, as they were in version 1.0.
func playerFile(store *datadir.Store, id string) datadir.File {
	if id == record.FirstPlayer {
		return store.File("settings.txt")
	}
	return store.File(playersFolder, id, "player.txt").WithHeading("player", 1)
}

// readDescription returns what a player's file says, and what should be reported of it.
func readDescription(store *datadir.Store, id string) (description, []error) {
	d := description{own: settings.Values{}}
	file := playerFile(store, id)
	if !file.Exists() {
		return d, nil
	}
	text, err := file.Read()
	if err != nil {
		return d, []error{err}
	}

	d.stored = true
	bad := text.AcceptPairs(d.accept)
	return d, slices.Concat(text.Warnings(bad), file.CheckForCopies())
}

func (d *description) accept(key, value string) error {
	switch key {
	case oldNameKey:
		d.oldNames = append(d.oldNames, value)
		return nil
	case mergedIntoKey:
		d.mergedInto = value
		return nil
	case settings.Name.Key:
		if err := scores.CheckName(value); err != nil {
			return err
		}
	}
	return d.own.Accept(key, value)
}

// createPlayerFile writes a player's file, unless it is there: they may be new, or it may have been lost.
func createPlayerFile(store *datadir.Store, id string, d description) error {
	if id == record.FirstPlayer || playerFile(store, id).Exists() {
		return nil
	}

	return store.Lock(func(store *datadir.Store) error {
		file := playerFile(store, id)
		if file.Exists() {
			return nil
		}
		// Another program may have given the name to someone else since it was checked.
		name := readPlayers(store).freeName(settings.Name.In(d.own), id)

		return file.Edit(func(text *datadir.Text) error {
			text.SetPair(settings.Name.Key, name)
			for _, key := range slices.Sorted(maps.Keys(d.own)) {
				if key != settings.Name.Key {
					text.SetPair(key, d.own[key])
				}
			}
			addOldNames(text, d.oldNames)
			return nil
		})
	})
}

func addOldNames(text *datadir.Text, names []string) {
	for _, name := range names {
		text.AddPair(oldNameKey, name)
	}
}

// writeSettings changes one line for each, so that two copies of the game keep each other's changes.
func writeSettings(store *datadir.Store, id string, changes ...settings.Change) error {
	return playerFile(store, id).Edit(func(text *datadir.Text) error {
		for _, change := range changes {
			text.SetPair(change.Key, change.Value)
		}
		return nil
	})
}

// clearFirstPlayer leaves only the household's lines in settings.txt.
func clearFirstPlayer(store *datadir.Store) error {
	return playerFile(store, record.FirstPlayer).Edit(func(text *datadir.Text) error {
		for _, pair := range text.Pairs() {
			if isOnlyPersonal(pair.Key) || pair.Key == oldNameKey || pair.Key == mergedIntoKey {
				text.DeletePairs(pair.Key)
			}
		}
		return nil
	})
}

// isOnlyPersonal reports whether a setting of the first player's means nothing to the others.
func isOnlyPersonal(key string) bool {
	return settings.IsPersonal(key) && !settings.IsInherited(key)
}
