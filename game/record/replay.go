package record

import (
	"io/fs"

	"slidepuzzle/game/datadir"
)

// ReplayFile is where a finished game is kept.
func ReplayFile(store *datadir.Store, id string) datadir.File {
	return store.File("replays", id+".txt")
}

// SaveReplay keeps a finished game under its ID.
func SaveReplay(store *datadir.Store, r Record) error {
	return ReplayFile(store, r.ID).WriteText(r.encode())
}

// ReadReplay reads a finished game.
func ReadReplay(store *datadir.Store, id string) (Record, error) {
	if !datadir.IsID(id) {
		return Record{}, datadir.NewError(datadir.Reading, id, fs.ErrNotExist)
	}
	r, err := read(ReplayFile(store, id), id)
	if r.From10 {
		// Version 1.0 noted neither who won nor where the board came from.
		r.Player = Everyone
		r.Given = true
	}
	return r, err
}
