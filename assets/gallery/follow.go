package gallery

import (
	"context"
	"errors"
	"fmt"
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
	if err == nil && s.isNew {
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
		case album.Folder == "" && len(album.Pictures) == 0:
		case album.Folder == "":
			albums = append(albums, album)
		case !l.isAt(ctx, c, album, album.Folder):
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

// albumFor returns the album of a folder, which may be new and not yet written.
// Memory cards take turns at one path, and each has an album of its own.
func (l *Library) albumFor(ctx context.Context, c *catalogue, dir string) *Album {
	const mostCards = 1000
	fresh := &Album{Name: filepath.Base(dir)}
	for card := 1; card <= mostCards; card++ {
		id := hashID(dir)
		name := filepath.Base(dir)
		if card > 1 {
			id = hashID(fmt.Sprintf("%s\n%d", dir, card))
			name = fmt.Sprintf("%s (%d)", name, card)
		}
		album, exists := c.album(id)
		if exists && l.isAt(ctx, c, album, dir) {
			return album
		}
		if !exists && fresh.ID == "" && !l.albumFile(id).Exists() {
			fresh = &Album{ID: id, Name: name}
		}
	}
	return fresh
}

// isAt reports whether a folder is the one that an album was made from: it is if any of the
// album's photos is in it. An empty mount point is not, and nor is another memory card.
func (l *Library) isAt(ctx context.Context, c *catalogue, album *Album, dir string) bool {
	switch {
	case !folder.Exists(dir):
		return false
	case len(album.listing) > 0:
		return l.holdsListedFile(ctx, album, dir)
	case len(album.Pictures) > 0:
		return l.holdsImportedPicture(ctx, c, album, dir)
	default:
		return true
	}
}

func (l *Library) holdsListedFile(ctx context.Context, album *Album, dir string) bool {
	stamps := map[stamp]bool{}
	takenAt := map[string]string{}
	for _, e := range album.listing {
		info, err := os.Stat(folder.PathOf(dir, e.path))
		if err == nil && info.Size() == e.stamp.bytes {
			return true
		}
		stamps[e.stamp] = true
		takenAt[e.path] = e.taken
	}

	// Every file may have been moved, or given a caption.
	return l.anyFile(ctx, dir, func(f folder.File) bool {
		if stamps[stampOf(f)] {
			return true
		}
		if takenAt[f.Path] == "" || f.InCloud {
			return false
		}
		info, err := picture.Describe(folder.PathOf(dir, f.Path))
		return err == nil && dayOf(info.Taken, f.Path) == takenAt[f.Path]
	})
}

func (l *Library) holdsImportedPicture(ctx context.Context, c *catalogue, album *Album, dir string) bool {
	var pictures []*Picture
	for _, id := range album.Pictures {
		pictures = append(pictures, c.pictures[id])
	}
	copies := l.newMatcher(pictures)
	sameTitle := func(f folder.File) bool {
		_, found := copies.byTitle(ctx, newCandidate(dir, f), album.holds)
		return found
	}
	samePixels := func(f folder.File) bool {
		_, found := copies.byPixels(ctx, newCandidate(dir, f), copies.all)
		return found
	}
	return l.anyFile(ctx, dir, sameTitle) || l.anyFile(ctx, dir, samePixels)
}

// anyFile reports whether some photo of a folder passes a test.
func (l *Library) anyFile(ctx context.Context, dir string, test func(folder.File) bool) bool {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	passed := false
	folder.Walk(ctx, dir, l.store.Dir(), func(f folder.File) {
		if test(f) {
			passed = true
			stop()
		}
	})
	return passed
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
