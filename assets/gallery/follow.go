package gallery

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

// ErrNotAFolder says that something other than a folder was given to follow.
var ErrNotAFolder = errors.New("it is not a folder")

// Follow makes an album that follows a folder, or brings the folder's album up to date.
// It copies nothing. If it fails because there are no pictures, the album still tells what was left out.
func (l *Library) Follow(ctx context.Context, dir string) (*Album, error) {
	return l.follow(ctx, dir, func(string) {})
}

// follow calls listed with the album's ID whenever more of the album can be read from the data folder.
func (l *Library) follow(ctx context.Context, dir string, listed func(albumID string)) (*Album, error) {
	dir, err := existingFolder(dir)
	if err != nil {
		return &Album{}, err
	}
	c := l.readCatalogue()
	album := l.albumFor(ctx, c, dir)
	if ctx.Err() != nil {
		return album, ctx.Err()
	}
	album.Folder = dir
	_, exists := c.album(album.ID)
	if exists {
		err = l.writeFolder(album)
		if err != nil {
			return album, err
		}
		listed(album.ID)
	}

	s := newScan(l, c, album)
	s.isNew = !exists
	s.saved = func() { listed(album.ID) }
	err = s.run(ctx)
	if err == nil && s.isNew { // the scan found nothing to write
		err = &picture.Error{Problem: picture.NoPictures}
	}
	return s.result(), err
}

func existingFolder(dir string) (string, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", &picture.Error{Problem: picture.Missing, Cause: err}
	case err != nil:
		return "", &picture.Error{Problem: picture.Unreadable, Cause: err}
	case !info.IsDir():
		return "", ErrNotAFolder
	}
	return filepath.Abs(dir)
}

// Rescan looks at each album's folder again, and lists the albums.
func (l *Library) Rescan(ctx context.Context) ([]*Album, []error) {
	albums, _, troubles := l.rescan(ctx)
	return albums, troubles
}

func (l *Library) rescan(ctx context.Context) (albums []*Album, changed bool, troubles []error) {
	c := l.readCatalogue()
	troubles = c.troubles
	for _, album := range c.albums {
		switch {
		case album.Folder == "" && len(album.Pictures) == 0: // all its pictures have been removed
		case album.Folder == "":
			albums = append(albums, album)
		case !l.isFolderOf(ctx, c, album, album.Folder):
			album.Away = true
			albums = append(albums, album)
		default:
			s := newScan(l, c, album)
			s.saved = func() { changed = true }
			err := s.run(ctx)
			if err != nil {
				troubles = append(troubles, err)
			}
			albums = append(albums, s.result())
		}
	}
	return albums, changed, troubles
}

func stampOf(f folder.File) stamp { return stamp{bytes: f.Bytes, modified: f.Modified} }

// Count tells how many pictures some files, folders and zips hold. It opens no picture.
func (l *Library) Count(ctx context.Context, paths []string) int {
	count := 0
	for _, path := range paths {
		switch {
		case folder.Exists(path):
			folder.Walk(ctx, path, l.store.Dir(), func(folder.File) { count++ })
		case folder.IsZip(path):
			archive, err := folder.OpenArchive(path)
			if err == nil {
				count += len(archive.Photos)
				archive.Close()
			}
		default:
			count++
		}
	}
	return count
}
