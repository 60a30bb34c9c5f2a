// Package sharing knows the line that shares an album or a picture with young players.
// It stands apart from the gallery so that deleting a player can use it too.
package sharing

import (
	"slices"
	"strings"

	"slidepuzzle/game/datadir"
)

// Key begins the line, in an album's file or a picture's note.
const Key = "shared_with"

// The folders whose text files may have the line.
const (
	AlbumsFolder   = "albums"
	PicturesFolder = "pictures"
)

// AlbumFile gives a file the heading of an album.
func AlbumFile(file datadir.File) datadir.File { return file.WithHeading("album", 1) }

// Players returns the IDs in the line's value.
func Players(value string) []string { return strings.Fields(strings.ToLower(value)) }

// Revoke takes a player off every album and picture, even those in the bin.
func Revoke(store *datadir.Store, playerID string) error {
	files := store.TextFilesWithBinned(PicturesFolder)
	for _, file := range store.TextFilesWithBinned(AlbumsFolder) {
		files = append(files, AlbumFile(file))
	}

	for _, file := range files {
		err := revokeIn(file, playerID)
		if err != nil {
			return err
		}
	}
	return nil
}

func revokeIn(file datadir.File, playerID string) error {
	if !isSharedWith(file, playerID) {
		return nil
	}
	return file.Edit(func(text *datadir.Text) error {
		others := slices.DeleteFunc(Players(text.Value(Key)), func(id string) bool { return id == playerID })
		text.SetPair(Key, strings.Join(others, " "))
		return nil
	})
}

// isSharedWith is false for a file that cannot be read, which shares nothing. The gallery reports it.
func isSharedWith(file datadir.File, playerID string) bool {
	text, err := file.Read()
	return err == nil && slices.Contains(Players(text.Value(Key)), playerID)
}
