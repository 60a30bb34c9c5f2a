package datadir

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Picture is one of the player's own pictures in the gallery.
type Picture struct {
	ID        string
	Title     string
	Path      string // the stored copy
	Thumbnail string // a small JPEG, which may be missing
	Frame     Frame  // as last chosen
}

var pictureExtensions = []string{".jpg", ".png"}

func (s *Store) notePath(id string) string      { return s.path("pictures", id+".txt") }
func (s *Store) thumbnailPath(id string) string { return s.path("thumbnails", id+".jpg") }

// Pictures lists the gallery, latest first.
func (s *Store) Pictures() []Picture {
	var pictures []Picture
	for _, file := range newestFirst(s.path("pictures")) {
		ext := filepath.Ext(file.Name())
		if id := strings.TrimSuffix(file.Name(), ext); isID(id) && slices.Contains(pictureExtensions, ext) {
			pictures = append(pictures, s.describe(id, ext))
		}
	}
	return pictures
}

// Picture finds a picture of the gallery by its ID.
func (s *Store) Picture(id string) (Picture, bool) {
	for _, ext := range pictureExtensions {
		if _, err := os.Stat(s.path("pictures", id+ext)); isID(id) && err == nil {
			return s.describe(id, ext), true
		}
	}
	return Picture{}, false
}

// describe reads a picture's note. Without one the picture still plays.
func (s *Store) describe(id, ext string) Picture {
	p := Picture{ID: id, Path: s.path("pictures", id+ext), Thumbnail: s.thumbnailPath(id)}
	note, err := readText(s.notePath(id))
	if err != nil {
		return p
	}
	for _, pair := range parsePairs(note.Lines()) {
		switch pair.key {
		case "title":
			p.Title = pair.value
		case "frame":
			p.Frame, _ = parseFrame(pair.value)
		}
	}
	return p
}

// AddPicture stores an encoded picture, whose ext is ".jpg" or ".png", and its thumbnail.
func (s *Store) AddPicture(id, title, ext string, picture, thumbnail []byte) (Picture, error) {
	if !isID(id) || !slices.Contains(pictureExtensions, ext) {
		return Picture{}, failed(Writing, id+ext, fs.ErrInvalid)
	}
	path := s.path("pictures", id+ext)
	// The picture itself comes last: the gallery lists it only once it is whole.
	err := s.setPair(s.notePath(id), "title", title)
	if err == nil {
		err = s.locked(s.thumbnailPath(id), func() error {
			if err := replace(s.thumbnailPath(id), thumbnail); err != nil {
				return err
			}
			return replace(path, picture)
		})
	}
	if err != nil {
		return Picture{}, err
	}
	return s.describe(id, ext), nil
}

// SetFrame remembers how a picture of the gallery is framed.
func (s *Store) SetFrame(id string, frame Frame) error {
	if !isID(id) {
		return failed(Writing, id, fs.ErrInvalid)
	}
	return s.setPair(s.notePath(id), "frame", frame.text())
}

// RemovePicture deletes the gallery's copy of a picture.
func (s *Store) RemovePicture(id string) error {
	p, ok := s.Picture(id)
	if !ok {
		return nil
	}
	return cmp.Or(remove(p.Path), remove(p.Thumbnail), remove(s.notePath(id)))
}

// RenamePicture gives a picture of the gallery another title.
func (s *Store) RenamePicture(id, title string) error {
	if !isID(id) {
		return failed(Writing, id, fs.ErrInvalid)
	}
	return s.setPair(s.notePath(id), "title", title)
}
