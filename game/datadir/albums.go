package datadir

import (
	"io/fs"
	"slices"
	"strings"

	"slidepuzzle/game/datadir/textfile"
)

// Album is a named list of the gallery's pictures. A picture may be in several.
type Album struct {
	ID       string
	Name     string
	Pictures []string // their IDs, in order; some may have left the gallery
}

func (s *Store) albumLedger(id string) ledger { return ledger{s, s.path("albums", id+".txt"), "album"} }

// Albums lists the albums, last changed first, and why any were passed over.
func (s *Store) Albums() (albums []Album, passedOver []error) {
	for _, file := range newestFirst(s.path("albums")) {
		id, isText := strings.CutSuffix(file.Name(), ".txt")
		if !isText || !isID(id) {
			continue
		}
		if lines, err := s.albumLedger(id).read(); err != nil {
			passedOver = append(passedOver, err)
		} else {
			albums = append(albums, parseAlbum(id, lines))
		}
	}
	return albums, passedOver
}

func parseAlbum(id string, lines []string) Album {
	album, listed := Album{ID: id}, map[string]bool{}
	for _, p := range parsePairs(lines) {
		switch value := strings.ToLower(p.value); {
		case p.key == "name":
			album.Name = p.value
		case p.key == "picture" && isID(value) && !listed[value]:
			album.Pictures, listed[value] = append(album.Pictures, value), true
		}
	}
	return album
}

func (s *Store) editAlbum(id string, change func(*textfile.File) []byte) error {
	if !isID(id) {
		return failed(Writing, id, fs.ErrInvalid)
	}
	return s.albumLedger(id).edit(change)
}

// AddToAlbum puts a picture at the end of an album, unless it is in it already.
// An album that is new is given the name.
func (s *Store) AddToAlbum(id, name, pictureID string) error {
	return s.editAlbum(id, func(file *textfile.File) []byte {
		switch album := parseAlbum(id, file.Lines()); {
		case slices.Contains(album.Pictures, pictureID):
			return nil
		case album.Name == "":
			return file.Append(formatPair("name", name), formatPair("picture", pictureID))
		}
		return file.Append(formatPair("picture", pictureID))
	})
}

// RenameAlbum gives an album another name.
func (s *Store) RenameAlbum(id, name string) error {
	return s.editAlbum(id, func(file *textfile.File) []byte { return withPair(file, "name", name) })
}

// RemoveAlbum deletes an album, and those of its pictures that no other album holds.
func (s *Store) RemoveAlbum(id string) error {
	albums, passedOver := s.Albums()
	i := slices.IndexFunc(albums, func(a Album) bool { return a.ID == id })
	if len(passedOver) > 0 {
		return passedOver[0] // it may hold some of the same pictures
	} else if i < 0 {
		return nil
	}
	// The album goes last, so that a removal that fails can be tried again.
	for _, picture := range OnlyIn(albums, id) {
		if err := s.RemovePicture(picture); err != nil {
			return err
		}
	}
	return remove(s.albumLedger(id).path)
}

// OnlyIn returns the pictures that one of the albums holds and no other does.
func OnlyIn(albums []Album, id string) (pictures []string) {
	elsewhere := map[string]bool{}
	for _, album := range albums {
		if album.ID == id {
			pictures = slices.Clone(album.Pictures)
			continue
		}
		for _, picture := range album.Pictures {
			elsewhere[picture] = true
		}
	}
	return slices.DeleteFunc(pictures, func(picture string) bool { return elsewhere[picture] })
}
