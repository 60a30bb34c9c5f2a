package datadir

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"slidepuzzle/assets/picture"
)

// Frame is the part of a picture in play.
type Frame = picture.Frame

// Picture is one of the player's own pictures in the gallery.
type Picture struct {
	ID        string
	Title     string
	Path      string // the stored copy
	Thumbnail string // a small JPEG, which may be missing
	Frame     Frame  // as last chosen
}

var pictureExtensions = []string{".jpg", ".png"}

func (s *Store) thumbnailPath(id string) string { return s.File("thumbnails", id+".jpg").Path() }

// Pictures lists the gallery, latest first.
func (s *Store) Pictures() []Picture {
	var pictures []Picture
	for _, file := range s.List("pictures") {
		ext := filepath.Ext(file.Name())
		if id := strings.TrimSuffix(file.Name(), ext); IsID(id) && slices.Contains(pictureExtensions, ext) {
			pictures = append(pictures, s.describe(id, ext))
		}
	}
	return pictures
}

// Picture finds a picture of the gallery by its ID.
func (s *Store) Picture(id string) (Picture, bool) {
	for _, ext := range pictureExtensions {
		if _, err := os.Stat(s.File("pictures", id+ext).Path()); IsID(id) && err == nil {
			return s.describe(id, ext), true
		}
	}
	return Picture{}, false
}

// describe reads a picture's note. Without one the picture still plays.
func (s *Store) describe(id, ext string) Picture {
	p := Picture{ID: id, Path: s.File("pictures", id+ext).Path(), Thumbnail: s.thumbnailPath(id)}
	note, err := s.File("pictures", id+".txt").Read()
	if err != nil {
		return p
	}
	for _, pair := range note.Pairs() {
		switch pair.Key {
		case "title":
			p.Title = pair.Value
		case "frame":
			p.Frame, _ = picture.ParseFrame(pair.Value)
		}
	}
	return p
}

// AddPicture stores an encoded picture, whose ext is ".jpg" or ".png", and its thumbnail.
func (s *Store) AddPicture(id, title, ext string, data, thumbnail []byte) (Picture, error) {
	if !IsID(id) || !slices.Contains(pictureExtensions, ext) {
		return Picture{}, NewError(Writing, id+ext, fs.ErrInvalid)
	}
	// The picture itself comes last: the gallery lists it only once it is whole.
	err := s.setNote(id, "title", title)
	if err == nil {
		err = cmp.Or(s.File("thumbnails", id+".jpg").Write(thumbnail), s.File("pictures", id+ext).Write(data))
	}
	if err != nil {
		return Picture{}, err
	}
	return s.describe(id, ext), nil
}

// SetFrame remembers how a picture of the gallery is framed.
func (s *Store) SetFrame(id string, frame Frame) error {
	if !IsID(id) {
		return NewError(Writing, id, fs.ErrInvalid)
	}
	return s.setNote(id, "frame", frame.String())
}

// RemovePicture deletes the gallery's copy of a picture.
func (s *Store) RemovePicture(id string) error {
	p, ok := s.Picture(id)
	if !ok {
		return nil
	}
	return cmp.Or(
		s.File("pictures", filepath.Base(p.Path)).Remove(),
		s.File("thumbnails", id+".jpg").Remove(),
		s.File("pictures", id+".txt").Remove(),
	)
}

// RenamePicture gives a picture of the gallery another title.
func (s *Store) RenamePicture(id, title string) error {
	if !IsID(id) {
		return NewError(Writing, id, fs.ErrInvalid)
	}
	return s.setNote(id, "title", title)
}

func (s *Store) setNote(id, key, value string) error {
	return s.File("pictures", id+".txt").Edit(func(text *Text) error {
		text.SetPair(key, value)
		return nil
	})
}
