package gallery

import (
	"context"
	"image"
	"math"
	"os"
	"slices"
	"sync"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

// matcher finds the stored picture that a file was imported as. Decoding each file would tell
// for certain, but takes hours for a library. So it goes by name and shape, then by a glimpse of
// both, and decodes only where the names differ.
type matcher struct {
	all       []*storedCopy
	byID      map[string]*storedCopy
	withTitle map[string][]*storedCopy
}

// storedCopy is a stored picture, with what is read of it only if a file may be its original.
type storedCopy struct {
	*Picture
	size    func() image.Point
	glimpse func() *image.RGBA
	isOld   func() bool // see [Library.isOldCopy]
}

// candidate is a file that may be a stored picture's original. One goroutine uses it.
type candidate struct {
	folder.File
	fullPath string
	info     picture.Info
	taken    string
	err      error

	glimpsed bool
	glimpse  *image.RGBA
}

func (l *Library) newMatcher(pictures []*Picture) *matcher {
	m := &matcher{byID: map[string]*storedCopy{}, withTitle: map[string][]*storedCopy{}}
	for _, p := range pictures {
		if p.Path == "" {
			continue
		}
		stored := &storedCopy{Picture: p}
		stored.size = sync.OnceValue(func() image.Point {
			info, _ := picture.Describe(p.Path) // a size of zero matches nothing
			return info.Size
		})
		stored.glimpse = sync.OnceValue(func() *image.RGBA {
			return glimpseOf(context.Background(), l.thumbnailFile(p.ID).Path(), p.Path)
		})
		stored.isOld = sync.OnceValue(func() bool { return l.isOldCopy(p.ID) })
		m.all = append(m.all, stored)
		m.byID[p.ID] = stored
		m.withTitle[p.Title] = append(m.withTitle[p.Title], stored)
	}
	return m
}

// newCandidate reads a file's header, unless that would download it.
func newCandidate(dir string, f folder.File) *candidate {
	file := &candidate{File: f, fullPath: folder.PathOf(dir, f.Path)}
	if !f.InCloud {
		file.info, file.err = picture.Describe(file.fullPath)
	}
	file.taken = dayOf(file.info.Taken, f.Path)
	return file
}

// byTitle finds the stored picture that has a file's name and looks like it. It asks less of the
// pictures for which isLikely is true, such as those that were imported from the same folder.
func (m *matcher) byTitle(ctx context.Context, file *candidate, isLikely func(*Picture) bool) (*storedCopy, bool) {
	namesakes := m.withTitle[titleOf(file.Path)]
	for _, stored := range namesakes {
		if file.looksLike(ctx, stored) {
			return stored, true
		}
	}
	for _, stored := range namesakes {
		// A file in the cloud cannot be looked at, so its name and its age must do.
		fitsUnseen := file.InCloud && file.isOlderThan(stored)
		if isLikely(stored.Picture) && (fitsUnseen || file.looksRecoloured(ctx, stored)) {
			return stored, true
		}
	}
	return nil, false
}

// holds reports whether a picture of the same catalogue is in the album.
func (a *Album) holds(p *Picture) bool { return slices.Contains(p.albums, a) }

// lacksFileOf reports whether a picture is in the album, and no file of its folder is known to be
// the picture's original.
func (a *Album) lacksFileOf(p *Picture) bool { return a.holds(p) && p.original == "" }

// byPixels finds, among some stored pictures, the one that was made from exactly a file's pixels.
func (m *matcher) byPixels(ctx context.Context, file *candidate, among []*storedCopy) (*storedCopy, bool) {
	if !slices.ContainsFunc(among, func(stored *storedCopy) bool { return file.looksLike(ctx, stored) }) {
		return nil, false
	}
	decoded, err := picture.Open(ctx, file.fullPath)
	if err != nil {
		return nil, false
	}
	for _, stored := range among {
		if stored.pixels == decoded.ID {
			return stored, true
		}
	}
	return nil, false
}

// couldBe compares what the headers say.
func (file *candidate) couldBe(stored *storedCopy) bool {
	otherDay := file.taken != "" && stored.Taken != "" && file.taken != stored.Taken
	return !file.InCloud && file.err == nil && !otherDay && sameShape(file.info.Size, stored.size())
}

// isOlderThan reports whether a file has stayed as it is since a copy was stored.
func (file *candidate) isOlderThan(stored *storedCopy) bool {
	info, err := os.Stat(stored.Path)
	return err == nil && file.Modified <= info.ModTime().Unix()
}

func (file *candidate) looksLike(ctx context.Context, stored *storedCopy) bool {
	return file.couldBe(stored) && sameGlimpse(file.glimpseOnce(ctx), stored.glimpse())
}

// looksRecoloured allows for a copy whose colours an earlier version got wrong, as it did for HDR.
func (file *candidate) looksRecoloured(ctx context.Context, stored *storedCopy) bool {
	return file.couldBe(stored) && file.isOlderThan(stored) && samePattern(file.glimpseOnce(ctx), stored.glimpse())
}

func (file *candidate) glimpseOnce(ctx context.Context) *image.RGBA {
	if !file.glimpsed {
		file.glimpsed = true
		file.glimpse = glimpseOf(ctx, file.fullPath)
	}
	return file.glimpse
}

func sameShape(a, b image.Point) bool {
	const tolerance = 0.01
	if a.Y == 0 || b.Y == 0 {
		return false
	}
	ratio := float64(a.X) * float64(b.Y) / (float64(a.Y) * float64(b.X))
	return math.Abs(ratio-1) < tolerance
}
