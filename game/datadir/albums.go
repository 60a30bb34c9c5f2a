package datadir

import (
	"io/fs"
	"slices"
	"strings"
)

// Album is a named list of the gallery's pictures. A picture may be in several.
type Album struct {
	ID       string
	Name     string
	Pictures []string // their IDs, in order; some may have left the gallery
}

func (s *Store) albumFile(id string) File { return s.File("albums", id+".txt").WithHeading("album", 1) }

// Albums lists the albums, last changed first, and why any were passed over.
func (s *Store) Albums() (albums []Album, passedOver []error) {
	for _, file := range s.List("albums") {
		id, isText := strings.CutSuffix(file.Name(), ".txt")
		if !isText || !IsID(id) {
			continue
		}
		if text, err := s.albumFile(id).Read(); err != nil {
			passedOver = append(passedOver, err)
		} else {
			albums = append(albums, parseAlbum(id, text))
		}
	}
	return albums, passedOver
}

func parseAlbum(id string, text *Text) Album {
	album, listed := Album{ID: id}, map[string]bool{}
	for _, p := range text.Pairs() {
		switch value := strings.ToLower(p.Value); {
		case p.Key == "name":
			album.Name = p.Value
		case p.Key == "picture" && IsID(value) && !listed[value]:
			album.Pictures, listed[value] = append(album.Pictures, value), true
		}
	}
	return album
}

func (s *Store) editAlbum(id string, change func(*Text) error) error {
	if !IsID(id) {
		return NewError(Writing, id, fs.ErrInvalid)
	}
	return s.albumFile(id).Edit(change)
}

// AddToAlbum puts a picture at the end of an album, unless it is in it already.
// An album that is new is given the name.
func (s *Store) AddToAlbum(id, name, pictureID string) error {
	return s.editAlbum(id, func(text *Text) error {
		if text.Value("name") == "" {
			text.SetPair("name", name)
		}
		text.AddPair("picture", pictureID)
		return nil
	})
}

// RenameAlbum gives an album another name.
func (s *Store) RenameAlbum(id, name string) error {
	return s.editAlbum(id, func(text *Text) error {
		text.SetPair("name", name)
		return nil
	})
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
	return s.albumFile(id).Remove()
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
