// Package gallery is the pictures that a player can choose from, built in and
// their own: importing, keeping, and making them ready for a board.
package gallery

import (
	"bytes"
	"context"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"slidepuzzle/assets/picture"
	"slidepuzzle/scores/store"
)

const thumbnailSide = 256

// TitleOf names a picture after its file.
func TitleOf(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// Load reads a picture. The gallery's own copy keeps its ID, although
// compression has changed the pixels that the ID came from.
func Load(ctx context.Context, s *store.Store, path string) (picture.Picture, error) {
	pic, err := picture.Load(ctx, path)
	if kept, ok := s.Picture(TitleOf(path)); ok && sameFile(kept.Path, path) {
		pic.ID = kept.ID
	}
	return pic, err
}

// Import reads a picture and keeps a copy of it.
func Import(ctx context.Context, s *store.Store, path string) (store.Picture, error) {
	pic, err := Load(ctx, s, path)
	if err != nil {
		return store.Picture{}, err
	}
	return keep(s, pic, TitleOf(path))
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// keep stores a picture, unless the gallery has it already.
func keep(s *store.Store, pic picture.Picture, title string) (store.Picture, error) {
	if kept, ok := s.Picture(pic.ID); ok {
		return kept, nil
	}
	var full, small bytes.Buffer
	if err := pic.Encode(&full); err != nil {
		return store.Picture{}, err
	}
	if err := jpeg.Encode(&small, picture.Thumbnail(pic.Image, thumbnailSide), &jpeg.Options{Quality: 88}); err != nil {
		return store.Picture{}, err
	}
	return s.AddPicture(pic.ID, title, pic.Ext(), full.Bytes(), small.Bytes())
}

// Expand replaces each folder among paths by the pictures in it and below it.
// A folder with none stays, so that importing it says what is wrong.
func Expand(ctx context.Context, paths []string) []string {
	var files []string
	for _, path := range paths {
		before := len(files)
		// A file that is given is not walked, and an unreadable branch is passed over.
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case name != "." && strings.HasPrefix(entry.Name(), "."):
				if entry.IsDir() {
					return fs.SkipDir
				}
			case !entry.IsDir() && picture.HasPictureName(name):
				files = append(files, filepath.Join(path, name))
			}
			return ctx.Err()
		})
		if len(files) == before {
			files = append(files, path)
		}
	}
	return files
}
