package gallery

import (
	"archive/zip"
	"cmp"
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"slidepuzzle/assets/gallery/folder"
	"slidepuzzle/assets/picture"
)

// Plan is the files that an import will store a copy of.
type Plan struct {
	LeftOut folder.LeftOut

	catalogue *catalogue
	copies    *matcher
	items     []item
	archives  []*folder.Archive
}

// item is one picture to import.
type item struct {
	path     string
	modified int64     // if it lies in a folder
	member   *zip.File // if it lies in a zip
	album    *Album    // the one that it joins, if any
	err      error     // if it is a folder or a zip that gives no pictures

	hasNamesake bool // another photo of its folder has the same title
}

// Outcome is what came of importing a file.
type Outcome struct {
	Path    string
	Picture Picture
	Partial bool // a part of the file is missing or damaged
	Err     error

	albumID string
}

// Count is how many outcomes the import will have.
func (p *Plan) Count() int { return len(p.items) }

// Plan searches the folders and zips among some paths. Each of those becomes an album.
func (l *Library) Plan(ctx context.Context, paths []string) *Plan {
	plan := &Plan{catalogue: l.readCatalogue()}
	plan.copies = l.newMatcher(plan.catalogue.noted)
	for _, path := range paths {
		before := len(plan.items)
		switch {
		case folder.Exists(path):
			l.planFolder(ctx, plan, path)
		case folder.IsZip(path):
			plan.addZip(path)
		default:
			plan.items = append(plan.items, item{path: path})
		}
		if len(plan.items) == before {
			plan.items = append(plan.items, item{path: path, err: &picture.Error{Problem: picture.NoPictures}})
		}
	}
	return plan
}

func (l *Library) planFolder(ctx context.Context, plan *Plan, dir string) {
	album := l.albumFor(ctx, plan.catalogue, absolute(dir))
	first := len(plan.items)
	filesCalled := map[string]int{}
	report := folder.Walk(ctx, absolute(dir), l.store.Dir(), func(f folder.File) {
		path := filepath.Join(dir, filepath.FromSlash(f.Path))
		plan.items = append(plan.items, item{path: path, modified: f.Modified, album: album})
		filesCalled[titleOf(path)]++
	})
	for i := first; i < len(plan.items); i++ {
		plan.items[i].hasNamesake = filesCalled[titleOf(plan.items[i].path)] > 1
	}
	plan.LeftOut.Include(report.LeftOut...)
}

func (p *Plan) addZip(path string) {
	archive, err := folder.OpenArchive(path)
	if err != nil {
		p.items = append(p.items, item{path: path, err: err})
		return
	}
	p.archives = append(p.archives, archive)
	p.LeftOut.Include(archive.LeftOut...)
	album := &Album{ID: zipAlbumID(archive), Name: titleOf(path)}
	for _, member := range archive.Photos {
		p.items = append(p.items, item{path: path + "/" + member.Name, member: member, album: album})
	}
}

// zipAlbumID goes by a zip's contents. Downloads take turns at a name such as Photos.zip, and the
// next must not join an album that has been shared with a young player.
func zipAlbumID(archive *folder.Archive) string {
	var contents strings.Builder
	for _, member := range archive.Photos {
		fmt.Fprintln(&contents, member.Name, member.UncompressedSize64, member.CRC32)
	}
	return hashID(contents.String())
}

func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return whole
}

// prepared is an item that has been decoded and encoded, and waits for its turn to be written.
type prepared struct {
	Outcome
	encoded encodedCopy // empty if the picture was stored already
}

// Import stores a copy of each picture of a plan, and yields what came of them in order.
// It decodes on every core, a little ahead of the writing, and stops when ctx ends.
func (l *Library) Import(ctx context.Context, plan *Plan) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		defer plan.close()
		ctx, stop := context.WithCancel(ctx)
		defer stop()

		results := make([]chan prepared, len(plan.items))
		started := 0
		for i, next := range plan.items {
			for started < min(i+runtime.GOMAXPROCS(0)+1, len(plan.items)) {
				ahead := plan.items[started]
				result := make(chan prepared, 1)
				results[started] = result
				go func() { result <- plan.prepare(ctx, ahead) }()
				started++
			}
			ready := <-results[i]
			if ctx.Err() != nil {
				return
			}
			if ready.Err == nil {
				ready.Picture.Path, ready.Err = l.write(ready, next.album)
			}
			if !yield(ready.Outcome) {
				return
			}
		}
	}
}

func (p *Plan) close() {
	for _, archive := range p.archives {
		archive.Close()
	}
}

func (p *Plan) prepare(ctx context.Context, it item) prepared {
	ready := prepared{Outcome: Outcome{Path: it.path}}
	if it.album != nil {
		ready.albumID = it.album.ID
	}
	decoded, err := it.decode(ctx)
	if err != nil {
		ready.Err = err
		return ready
	}
	ready.Partial = decoded.Partial
	ready.Picture = p.catalogue.identify(it, decoded)
	if ready.Picture.Path != "" {
		return ready
	}
	old, wasImported := p.oldCopy(ctx, it)
	if wasImported {
		ready.Picture = *old.Picture
		return ready
	}
	ready.encoded, ready.Err = encodeCopy(decoded)
	return ready
}

// oldCopy finds the copy that an earlier version put in a file's album. A better decoder has since
// changed the file's pixels, and so its ID.
func (p *Plan) oldCopy(ctx context.Context, it item) (*storedCopy, bool) {
	if it.album == nil || it.member != nil || len(it.album.Pictures) == 0 {
		return nil, false
	}
	file := newCandidate(filepath.Dir(it.path), folder.File{Path: filepath.Base(it.path), Modified: it.modified})
	stored, found := p.copies.byTitle(ctx, file, it.album.holds)
	if !found && !it.hasNamesake {
		stored, found = unchangedNamesake(file, p.copies.withTitle[titleOf(it.path)])
	}
	return stored, found && stored.isOld() && it.album.holds(stored.Picture) && file.isOlderThan(stored)
}

func (it item) decode(ctx context.Context) (picture.Picture, error) {
	switch {
	case it.err != nil:
		return picture.Picture{}, it.err
	case it.member == nil:
		return picture.Open(ctx, it.path)
	}
	data, err := folder.Unpack(it.member)
	if err != nil {
		return picture.Picture{}, err
	}
	return picture.Decode(ctx, data)
}

// write stores a prepared picture and puts it in its album. It returns the copy's path.
func (l *Library) write(ready prepared, album *Album) (string, error) {
	// It may have come earlier in the same import, under another name.
	stored, isStored := l.storedPicture(ready.Picture.ID)
	path := stored.Path
	var err error
	switch {
	case isStored:
		err = l.writeNote(ready.Picture)
	case ready.encoded.full == nil:
		err = ErrGone // another copy of the game has removed it since the plan was made
	default:
		path, err = l.writeCopy(ready.Picture, ready.encoded)
	}
	if err == nil && album != nil {
		err = l.addToAlbum(album, ready.Picture.ID)
	}
	return path, err
}

// identify returns the picture that a decoded file is, or is about to become.
func (c *catalogue) identify(it item, decoded picture.Picture) Picture {
	p := Picture{ID: decoded.ID, Title: titleOf(it.path)}
	known, isKnown := c.knownAs(it.path, decoded.ID)
	if isKnown {
		p = *known
	} else {
		p.ID = c.unusedID(decoded.ID)
		p.formerAlbums = c.albumsNaming(p.ID)
	}
	p.pixels = cmp.Or(p.pixels, decoded.ID)
	p.Taken = cmp.Or(p.Taken, dayOf(decoded.Taken, it.path))
	wasLoose := isKnown && len(known.albums) == 0
	p.single = p.single || wasLoose || it.album == nil
	return p
}

// knownAs finds the picture that a file is already: its stored copy, its original, or its pixels.
func (c *catalogue) knownAs(path, pixels string) (*Picture, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return c.withPixels(pixels) // it came from a zip or the clipboard
	}
	// Compression has changed the stored copy's pixels, so it would pass for another picture.
	if c.isStored(titleOf(path)) {
		stored := c.pictures[titleOf(path)]
		storedInfo, err := os.Stat(stored.Path)
		if err == nil && os.SameFile(info, storedInfo) {
			return stored, true
		}
	}
	followed, isFollowed := c.withOriginal(absolute(path), info.Size())
	if isFollowed {
		return followed, true
	}
	return c.withPixels(pixels)
}
