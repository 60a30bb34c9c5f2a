package gallery

import (
	"slices"
	"strings"

	"slidepuzzle/game/datadir"
)

// The game never touches a followed photo's file, so removing the photo adds its ID to a list.
// Restoring from the bin only moves files back, and cannot take the ID off that list. So a photo on
// the list counts as removed only while it has no note. It is given a note just before it goes, the
// note goes to the bin, and when the note comes back so does the photo.

func (l *Library) removedFile() datadir.File {
	return l.store.File("removed-photos"+textExtension).WithHeading("removed-photos", 1)
}

func (l *Library) readRemoved(c *catalogue) {
	warnings, err := readPairs(l.removedFile(), func(key, value string) error {
		if key != pictureKey {
			return datadir.ErrUnknownKey
		}
		id, err := parseID(value)
		c.removed[id] = err == nil
		return err
	})
	c.report(append(warnings, err)...)
}

func (c *catalogue) isRemoved(id string) bool {
	return c.removed[id] && c.pictures[id] == nil
}

// unusedID returns the ID for a picture that is coming in, which as a rule is that of its pixels.
// A folder's listing may know a removed photo by that ID. A new note under it would pass for one
// that is back from the bin, and put the photo back in its album, which may be shared.
func (c *catalogue) unusedID(pixels string) string {
	id := pixels
	for c.isRemoved(id) {
		id = hashID(id)
	}
	return id
}

// isFollowed reports whether a look at a folder may find the picture's file, even if it is not there now.
func (p *Picture) isFollowed() bool {
	return slices.ContainsFunc(p.albums, func(album *Album) bool { return album.Folder != "" })
}

func (l *Library) listAsRemoved(id string) error {
	return l.removedFile().Edit(func(text *datadir.Text) error {
		text.AddPair(pictureKey, id)
		return nil
	})
}

// binPicture puts a picture in the bin, under a name for the bin's list.
func (l *Library) binPicture(p Picture, name, binID string) error {
	err := l.writeNote(p)
	if err != nil {
		return err
	}
	if p.isFollowed() {
		err = l.listAsRemoved(p.ID)
	}
	if err != nil {
		return err
	}
	l.dropCachedThumbnails(p.ID)
	return l.store.PutInBin(datadir.Removal{ID: binID, Kind: "picture", Name: name, Files: l.filesOf(p.ID)})
}

// deletePicture deletes all that the data folder has of a picture.
func (l *Library) deletePicture(p Picture) error {
	if p.isFollowed() {
		err := l.listAsRemoved(p.ID)
		if err != nil {
			return err
		}
	}
	l.dropCachedThumbnails(p.ID)
	for _, file := range l.filesOf(p.ID) {
		err := file.Remove()
		if err != nil {
			return err
		}
	}
	return nil
}

// binAlbum puts an album in the bin, with the pictures that are in no other and were not added singly.
func (l *Library) binAlbum(id, name, binID string) error {
	c := l.readCatalogue()
	album, exists := c.album(id)
	if !exists {
		return nil
	}
	err := l.markOldSingles(c, album)
	if err != nil {
		return err
	}

	files := []datadir.File{l.albumFile(id), l.listingFile(id)}
	var leaving []string
	for _, p := range c.onlyIn(album) {
		leaving = append(leaving, p.ID)
		// An album that cannot be read may hold the picture too. If so it stays, as a loose one.
		if p.hasNote && c.albumsAreWhole {
			files = append(files, l.filesOf(p.ID)...)
		}
	}
	l.dropCachedThumbnails(leaving...)

	// A photo that came back from the bin would count as removed again once its note had left.
	restored := slices.DeleteFunc(leaving, func(id string) bool { return !c.removed[id] })
	err = deletePictureLines(l.removedFile(), restored...)
	if err != nil {
		return err
	}
	return l.store.PutInBin(datadir.Removal{ID: binID, Kind: "album", Name: name, Files: files})
}

// deletePictureLines takes some pictures out of a file that lists them.
func deletePictureLines(file datadir.File, ids ...string) error {
	if len(ids) == 0 || !file.Exists() {
		return nil
	}
	return file.Edit(func(text *datadir.Text) error {
		for _, pair := range slices.Backward(text.Pairs()) {
			if pair.Key == pictureKey && slices.Contains(ids, strings.ToLower(pair.Value)) {
				text.Delete(pair.Index)
			}
		}
		return nil
	})
}
