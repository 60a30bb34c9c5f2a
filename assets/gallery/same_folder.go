package gallery

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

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
		if exists && l.isFolderOf(ctx, c, album, dir) {
			return album
		}
		if !exists && fresh.ID == "" && !l.albumFile(id).Exists() {
			fresh = &Album{ID: id, Name: name}
		}
	}
	return fresh
}

// isFolderOf reports whether a folder is the one that an album was made from: it is if any of the
// album's photos is in it. An empty mount point is not, and nor is another memory card.
func (l *Library) isFolderOf(ctx context.Context, c *catalogue, album *Album, dir string) bool {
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
