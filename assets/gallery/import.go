// Package gallery is the pictures that a player can choose from, built in and
// their own: importing, keeping, and making them ready for a board.
package gallery

import (
	"bytes"
	"context"
	"errors"
	"image/jpeg"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"slidepuzzle/assets/picture"
	"slidepuzzle/game/datadir"
)

const thumbnailSide = 256

// titleOf names a picture after its file.
func titleOf(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// load reads a picture. The gallery's own copy keeps its ID, although
// compression has changed the pixels that the ID came from.
func load(ctx context.Context, s *datadir.Store, f File) (picture.Picture, error) {
	if f.empty {
		return picture.Picture{}, &picture.Error{Problem: picture.NoPictures}
	}
	pic, err := picture.Open(ctx, f.Path)
	if kept, ok := s.Picture(titleOf(f.Path)); ok && sameFile(kept.Path, f.Path) {
		pic.ID = kept.ID
	}
	return pic, err
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// A copyToKeep is a picture encoded for the store. It has no bytes if the
// gallery has the picture already.
type copyToKeep struct {
	id, ext     string
	full, small []byte
}

func encode(s *datadir.Store, pic picture.Picture) (copyToKeep, error) {
	if _, ok := s.Picture(pic.ID); ok {
		return copyToKeep{id: pic.ID}, nil
	}
	var full, small bytes.Buffer
	var smallErr error
	var thumbnail sync.WaitGroup
	thumbnail.Go(func() {
		smallErr = jpeg.Encode(&small, picture.Thumbnail(pic.Image, thumbnailSide), &jpeg.Options{Quality: 88})
	})
	ext, err := pic.Ext(), pic.Encode(&full)
	thumbnail.Wait()
	return copyToKeep{pic.ID, ext, full.Bytes(), small.Bytes()}, errors.Join(err, smallErr)
}

// keep stores the copy, unless the gallery has the picture already.
func (c copyToKeep) keep(s *datadir.Store, title string) (datadir.Picture, error) {
	if kept, ok := s.Picture(c.id); ok {
		return kept, nil
	}
	return s.AddPicture(c.id, title, c.ext, c.full, c.small)
}

func (f File) joinAlbum(s *datadir.Store, pictureID string) error {
	if f.Album.ID == "" {
		return nil
	}
	return s.AddToAlbum(f.Album.ID, f.Album.Name, pictureID)
}

// Outcome is what came of importing a file.
type Outcome struct {
	File
	Picture datadir.Picture
	Partial bool // the end of the file is missing
	Err     error
}

// Import keeps a copy of each file, and yields what came of them in order. It
// decodes on every core, a little ahead of the writing, and stops when ctx ends.
func Import(ctx context.Context, s *datadir.Store, files []File) iter.Seq[Outcome] {
	type prepared struct {
		Outcome
		copy copyToKeep
	}
	prepare := func(ctx context.Context, f File) (p prepared) {
		pic, err := load(ctx, s, f)
		if err == nil {
			p.copy, err = encode(s, pic)
		}
		p.Outcome = Outcome{File: f, Partial: pic.Partial, Err: err}
		return p
	}
	return func(yield func(Outcome) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		results, started := make([]chan prepared, len(files)), 0
		for i := range files {
			for ; started < min(i+runtime.GOMAXPROCS(0)+1, len(files)); started++ {
				f, result := files[started], make(chan prepared, 1)
				results[started] = result
				go func() { result <- prepare(ctx, f) }()
			}
			p := <-results[i]
			if ctx.Err() != nil {
				return
			}
			if p.Err == nil {
				p.Picture, p.Err = p.copy.keep(s, titleOf(p.Path))
			}
			if p.Err == nil {
				p.Err = p.joinAlbum(s, p.Picture.ID)
			}
			if !yield(p.Outcome) {
				return
			}
		}
	}
}
