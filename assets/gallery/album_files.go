package gallery

import (
	"crypto/sha256"
	"encoding/hex"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/gallery/sharing"
	"slidepuzzle/game/datadir"
)

// Album is a named list of pictures. A picture may be in several.
type Album struct {
	ID       string
	Name     string
	Folder   string   // the one that it follows, or ""
	Pictures []string // their IDs, oldest first, and those without a day last
	NoDaily  bool     // the daily puzzle takes no photo from it

	FolderState // as the last look showed it

	sharedWith []string // the IDs of young players
	imported   []string // the pictures that the album's own file names
	listing    []entry  // the files of its folder; a [Gallery] does not keep these
}

// FolderState is what a look at an album's folder shows, besides its photos.
type FolderState struct {
	Away    bool // the folder is unplugged, or another has taken its place
	LeftOut folder.LeftOut
}

// The keys of an album's file, besides dailyKey and sharedKey.
const (
	nameKey    = "name"
	folderKey  = "folder"
	pictureKey = "picture"
)

const albumsFolder = sharing.AlbumsFolder

func (l *Library) albumFile(id string) datadir.File {
	return sharing.AlbumFile(l.store.File(albumsFolder, id+textExtension))
}

// readAlbum reads an album's file and its listing.
func (l *Library) readAlbum(id string) (album *Album, warnings []error, err error) {
	album = &Album{ID: id}
	warnings, err = readPairs(l.albumFile(id), album.accept)
	if err == nil && album.Folder != "" {
		album.listing, err = l.readListing(id)
	}
	return album, warnings, err
}

func (a *Album) accept(key, value string) (err error) {
	switch key {
	case nameKey:
		a.Name = value
	case folderKey:
		a.Folder = value
	case dailyKey:
		a.NoDaily, err = isNo(value)
	case sharedKey:
		a.sharedWith = sharing.Players(value)
	case pictureKey:
		var id string
		id, err = parseID(value)
		a.imported = append(a.imported, id)
	default:
		err = datadir.ErrUnknownKey
	}
	return err
}

// setInAlbum changes one line. It does not bring back an album that another copy of the game has removed.
func (l *Library) setInAlbum(id, key, value string) error {
	file := l.albumFile(id)
	if !file.Exists() {
		return nil
	}
	return file.Edit(func(text *datadir.Text) error {
		text.SetPair(key, value)
		return nil
	})
}

// addToAlbum puts a stored picture in an album, which it makes if need be.
func (l *Library) addToAlbum(album *Album, pictureID string) error {
	return l.albumFile(album.ID).Edit(func(text *datadir.Text) error {
		nameIfNew(text, album)
		text.AddPair(pictureKey, pictureID)
		return nil
	})
}

// writeFolder makes an album follow its folder, and makes the album if need be.
func (l *Library) writeFolder(album *Album) error {
	return l.albumFile(album.ID).Edit(func(text *datadir.Text) error {
		nameIfNew(text, album)
		text.SetPair(folderKey, album.Folder)
		return nil
	})
}

func nameIfNew(text *datadir.Text, album *Album) {
	if text.Value(nameKey) == "" {
		text.SetPair(nameKey, album.Name)
	}
}

// hashID makes an ID of 16 hex digits from a text.
func hashID(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
