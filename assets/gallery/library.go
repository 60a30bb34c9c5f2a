// Package gallery is the pictures that a player can choose from, built in and their own.
//
// A [Library] reads and writes the data folder's pictures and albums, and waits for the disk as
// a command may. A [Gallery] is the same for the window: it answers from memory, shows each
// player only what they may see, and has a Library do the slow work in the background.
//
// An own picture is a stored copy, a file in a folder that an album follows, or both.
// Its ID never changes.
package gallery

import (
	"errors"
	"slices"
	"sync/atomic"

	"slidepuzzle/assets"
	"slidepuzzle/game/datadir"
)

// Numbers is the ID of the plain set, which has no picture.
const Numbers = "numbers"

// ErrGone says that a picture is no longer in the gallery, or is not for this player to see.
var ErrGone = errors.New("the picture is no longer in the gallery")

// BuiltIn lists the IDs that every player has, in the order shown.
func BuiltIn() []string { return append(assets.PictureIDs(), Numbers) }

// IsBuiltIn reports whether an ID is one of those, or one of the Journey's.
func IsBuiltIn(id string) bool {
	return id == Numbers || slices.Contains(assets.PictureIDs(), id) || slices.Contains(assets.JourneyPictureIDs(), id)
}

// Library is the pictures and albums of a data folder. Any goroutine may use it.
type Library struct {
	store            *datadir.Store
	thumbnailsCached atomic.Int64
}

// NewLibrary returns the library of a data folder.
func NewLibrary(store *datadir.Store) *Library { return &Library{store: store} }

// Title returns the title of a picture that has been stored, or "" if it has none.
func (l *Library) Title(id string) string {
	stored, _ := l.storedPicture(id)
	return stored.Title
}
